"""Behaviour and physiology cards."""

from itertools import chain

from questwright.games.monster_hunter.model import Action, Attack, Behaviour, Move, Physiology
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.drawings import attacked_arcs
from questwright.games.monster_hunter.printing.markers import marker_name, marker_rule, markers_of
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    LARGE,
    Block,
    Paragraph,
    PrintedCard,
    Stat,
    Stats,
    Table,
)
from questwright.sheets.inline import Icon, Inline, Strong, joined

_MOST_ROWS = 4


def behaviour(card: Behaviour, words: HuntWording) -> PrintedCard:
    monster, colour = words.box.monsters[card.monster].name, words.colour(card.monster)
    emblem = words.emblem(card.monster)
    target = card_parts.labelled(card.target, words)
    part = card.part and card_parts.labelled(card.part, words)
    attacks = [action for action in card.actions if isinstance(action, Attack)]
    arcs = attacks[0].arcs if len(attacks) == 1 else ()
    chips = [_chips(action, words, arcs_drawn=bool(arcs)) for action in card.actions]
    # Where there is room, several attacks each have a row, so that no figure is read with the wrong one.
    if len(attacks) < 2 or len(chips) > _MOST_ROWS:
        chips = [list(chain(*chips))]
    wind_up = card_parts.wind_up(card, words)
    face = standard.face(
        card.name,
        colour=colour,
        subtitle=joined([monster, card_parts.behaviour_role(card, words)], " · "),
        icon=emblem,
        art=card.art,
        picture=attacked_arcs(arcs, card.monster, words) if arcs else None,
        body=[
            Paragraph(wind_up, align="center") if wind_up else None,
            Paragraph(joined([target, part], card_parts.GAP), 0.9, align="center"),
            *(Stats(row, columns=4, scale=1.15) for row in chips),
            card_parts.behaviour_note(card, words),
        ],
        foot=[Paragraph(card_parts.opening(card.hunter_turns, card.attack_cards), 1.2, bold=True)],
    )
    subtitle = monster if part else ""
    back = standard.back(part or monster, colour=colour, icon=card.target, subtitle=subtitle, mark=emblem)
    return PrintedCard.of(card, card.name, face, back, group=card.monster)


def _chips(action: Action, words: HuntWording, arcs_drawn: bool) -> list[Stat]:
    """Return an action's figures, in the order in which they are played."""

    def chip(icon: str, value: Inline) -> Stat:
        return Stat(value, words.say(f"icon-{icon}"), icon)

    if isinstance(action, Move):
        return [chip(f"move-{action.movement.direction}", action.movement.nodes)]
    assert isinstance(action, Attack)
    chips = [chip(action.element or "damage", action.damage)]
    if action.ailment:
        chips.append(chip(action.ailment, None))
    if not action.arcs:
        chips.append(chip("attack-node", None))
    elif not arcs_drawn:
        chips.append(Stat(card_parts.arcs(action.arcs), words.say("arcs")))
    return [*chips, chip("range", action.range), chip("dodge", action.dodge)]


def physiology(card: Physiology, words: HuntWording) -> PrintedCard:
    monster, colour = words.box.monsters[card.monster], words.colour(card.monster)
    kind = words.say(f"type-{card.type}")
    resistances = [
        [Paragraph(card_parts.resistances(card, each), 1.2, align="center")] for each in (ELEMENTS, AILMENTS)
    ]
    markers = [
        Paragraph([marker_name(marker, words), ". ", rule], 0.85)
        for marker in markers_of(card.monster, words.box)
        if (rule := marker_rule(marker, words))
    ]
    rows = [card_parts.part_row(part, words) for part in card.parts]
    parts = Table(
        rows,
        (2.9, 1.7, 0.9, 0.9, 7),
        card_parts.part_header(words),
        ("start", "center", "center", "center", "start"),
        0.85,
    )
    face = standard.face(
        monster.name,
        size=LARGE,
        colour=colour,
        subtitle=[Icon(card.type), " ", kind],
        icon=words.emblem(card.monster),
        art=card.art or monster.art,
        corner=[Icon("health"), "\u202f", card.health],
        body=[Table(resistances, [1]), card_parts.special(card.special, words), *markers, parts],
        foot=[Paragraph(words.say("token-stash"), 0.55, italic=True)],
    )
    rewards = [
        [Strong(row.roll), card_parts.reward(row, words), card_parts.break_reward(row)]
        for row in sorted(card.rewards, key=lambda row: row.roll)
    ]
    header: list[Inline] = [Icon("die"), words.say("icon-resource"), Icon("broken")]
    table = Table(rewards, (1, 7, 2.6), header, ("center", "start", "center"), 1.1)
    body: list[Block] = [table, Paragraph(words.say("rewards-how"), 0.8, italic=True)]
    back = standard.face(
        words.say("rewards"),
        size=LARGE,
        colour=colour,
        subtitle=[monster.name, " · ", kind],
        icon=words.emblem(card.monster),
        body=body,
    )
    return PrintedCard.of(card, f"{monster.name}, {kind}", face, back, size=LARGE, group=card.monster)
