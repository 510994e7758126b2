"""Playing an attack card."""

from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.board import DISTANCE
from questwright.games.monster_hunter.model.symbols import ELEMENTS
from questwright.games.monster_hunter.rules import hunters, movement, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter

_ANYWHERE = 99


def reach(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    return max(1, hunt.abilities.value("attack-range", card.range, hunter)) if card.range else _ANYWHERE


def reach_with_movement(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    first = card.move_first
    return reach(hunt, hunter, card) + (first.nodes if first and first.direction != "away" else 0)


def playable(hunt: Hunt, turn: Turn) -> list[AttackCard]:
    """Return the cards in hand that the stamina board, the behaviour, the combo and the range allow."""
    hunter = turn.hunter
    room = turn.cards_left > 0 and hunters.usable_slots(hunter) > 0
    face_up, distance = hunter.face_up_cards, DISTANCE[hunter.node][hunt.monster.node]
    return [
        card
        for card in hunter.hand
        if (room or card.stamina == "none")
        and card.combo <= face_up
        and distance <= reach_with_movement(hunt, hunter, card)
    ]


def play_attack(hunt: Hunt, turn: Turn, card: AttackCard) -> None:
    hunter = turn.hunter
    hunter.hand.remove(card)
    hunter.playing = card
    hunt.table.saw(card)
    hunt.abilities.add(card.abilities, hunter, "card")
    hunt.run_as([hunter], card.do)
    hunt.attack_damage = 0
    if card.move_first and hunter.on_board:
        direction, nodes = card.move_first
        movement.move_hunter(hunt, hunter, nodes, direction, within=reach(hunt, hunter, card))
    in_range = hunter.on_board and DISTANCE[hunter.node][hunt.monster.node] <= reach(hunt, hunter, card)
    if in_range and (card.damage or card.break_ or card.inflicts):
        parts = {part.key: part for part in hunt.monster.parts_from(hunter.node)}
        strike(hunt, hunter, card, hunt.table.decide(hunter.seat, "part", parts, hunter))
    if card.move_after and hunter.on_board:
        movement.move_hunter(hunt, hunter, card.move_after.nodes, card.move_after.direction)
    hunter.playing = None
    if card.stamina != "none" and hunter.on_board and hunter.free_slots:
        hunter.stamina.append((card, True))
    else:
        hunter.attack_deck.discard(card)
    turn.cards_left -= card.stamina != "none"
    turn.over = card.stamina == "end"
    if hunt.attack_damage:
        hunt.abilities.fire("monster-attacked", hunter)
    hunt.abilities.end("card")


def strike(hunt: Hunt, hunter: Hunter, card: AttackCard, part: Part) -> None:
    abilities, blunt = hunt.abilities, not hunter.damage_deck
    tokens, damage = card.break_, 0
    if card.damage and not blunt:
        abilities.begin("next-attack")
        drawn = hunter.damage_deck.deal(abilities.value("damage-cards", card.damage, hunter))
        hunter.damage_deck.discard(*drawn)
        total = sum([each.value for each in drawn]) * (
            2 if abilities.switched("double-damage", hunter) else 1
        )
        armour = wounds.part_armour(hunt, part, hunter)
        damage = max(1, abilities.value("attack-damage", total, hunter) - armour) if drawn else 0
        tokens = abilities.value("break", tokens, hunter)
        hunt.table.emit("strike", hunter=hunter, part=part, drawn=drawn, armour=armour)
    elif card.damage:
        hunt.table.emit("blunt", hunter=hunter)
    # The tokens go on before the damage, so that the killing blow can still break a part.
    breaks = wounds.mark_break(hunt, part, tokens)
    hunt.attack_damage = damage
    hunt.table.tally("damage-dealt", hunter.id, min(damage, hunt.monster.health))
    wounds.damage_monster(hunt, damage)
    abilities.end("next-attack")
    if card.inflicts and not (blunt and card.inflicts in ELEMENTS):
        wounds.place_token(hunt, card.inflicts)
    if breaks:
        wounds.resolve_break(hunt, part)
        abilities.fire("hunter-breaks-part", hunter)
