"""Behaviour and physiology cards."""

from questwright.games.monster_hunter.model import Attack, Behaviour, Physiology
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.drawings import attacked_arcs
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    LARGE,
    Block,
    Emblem,
    Paragraph,
    PrintedCard,
    Stat,
    Table,
)
from questwright.sheets.inline import Icon, Inline, Strong, joined


def behaviour(card: Behaviour, words: HuntWording) -> PrintedCard:
    monster, colour = words.box.monsters[card.monster].name, standard.colour_for(card.monster)
    target = card_parts.labelled(card.target, words)
    part = card.part and card_parts.labelled(card.part, words)
    attack = next((action for action in card.actions if isinstance(action, Attack)), None)
    arcs = attacked_arcs(attack.arcs, words) if attack and attack.arcs else None
    steps = [[Paragraph(card_parts.action(action), 1.12, align="center")] for action in card.actions]
    body: list[Block | Inline] = [Paragraph(joined([target, part], card_parts.GAP), align="center")]
    body += [Table(steps, [1])] if steps else []
    face = standard.face(
        card.name,
        colour=colour,
        subtitle=joined([monster, card_parts.behaviour_role(card, words)], " · "),
        icon="tracking" if card.track else card.part or "monster",
        art=card.art,
        picture=None if card.art else arcs or Emblem("attack-node" if attack else "move"),
        body=[*body, card_parts.behaviour_note(card, words)],
        foot=[Paragraph(card_parts.opening(card.hunter_turns, card.attack_cards), 1.2, bold=True)],
    )
    back = standard.back(part or monster, colour=colour, icon=card.target, subtitle=monster if part else "")
    return PrintedCard.of(card, card.name, face, back, group=card.monster)


def physiology(card: Physiology, words: HuntWording) -> PrintedCard:
    monster, colour = words.box.monsters[card.monster], standard.colour_for(card.monster)
    kind = words.say(f"type-{card.type}")
    resistances = [
        [Paragraph(card_parts.resistances(card, each), 1.2, align="center")] for each in (ELEMENTS, AILMENTS)
    ]
    rows = [card_parts.part_row(part, words) for part in card.parts]
    parts = Table(
        rows,
        (2.6, 2.2, 0.9, 0.9, 6),
        card_parts.part_header(words),
        ("left", "left", "center", "center", "left"),
        0.9,
    )
    face = standard.face(
        monster.name,
        size=LARGE,
        colour=colour,
        subtitle=joined([monster.species, kind], " · "),
        icon=card.type,
        art=card.art or monster.art,
        stats=[Stat(card.health, words.say("icon-health"), "health")],
        body=[Table(resistances, [1]), card_parts.special(card.special, words), parts],
        foot=[Paragraph(words.say("token-stash"), 0.7, italic=True)],
    )
    rewards = [
        [Strong(row.roll), card_parts.reward(row, words), card_parts.break_reward(row)]
        for row in sorted(card.rewards, key=lambda row: row.roll)
    ]
    header: list[Inline] = [Icon("die"), words.say("icon-resource"), Icon("broken")]
    table = Table(rewards, (1, 7, 2), header, ("center", "left", "center"), 1.1)
    body: list[Block] = [table, Paragraph(words.say("rewards-how"), 0.8, italic=True)]
    back = standard.face(
        words.say("rewards"), size=LARGE, colour=colour, subtitle=[monster.name, " · ", kind], body=body
    )
    return PrintedCard.of(card, f"{monster.name}, {kind}", face, back, size=LARGE, group=card.monster)
