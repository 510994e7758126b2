"""The bot's choices under version 1 of the rules. Saved games depend on each: change nothing."""

import math
from collections.abc import Mapping, Sequence

from questwright.games.monster_hunter.bots import basecamp, scouting
from questwright.games.monster_hunter.bots.answers import Answer, by_score
from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.board import DISTANCE, arcs_holding
from questwright.games.monster_hunter.model.symbols import FAINTS_TO_FAIL, FULL_HEALTH
from questwright.games.monster_hunter.rules import attacks, hunters
from questwright.games.monster_hunter.rules.forge import recipes
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.hunter_turn import Act
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.monster_turn import Blow
from questwright.games.monster_hunter.rules.movement import Stride
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.rules.rewards import Carve

_FRAIL = 4
"""At this health or less, most attacks would make a hunter faint."""


def worth(hunter: Hunter, card: AttackCard) -> float:
    """Weigh a card in hand, as an attack or else as a dodge."""
    attack = (
        card.damage
        + 0.3 * card.break_
        + 0.6 * bool(card.inflicts)
        + 0.7 * (card.stamina == "none" or bool(card.do))
    )
    return max(attack - 0.8 * max(0, card.combo - hunter.face_up_cards), 0.55 * card.agility)


def needs_potion(hunter: Hunter) -> bool:
    return FULL_HEALTH - hunter.health + len(hunter.stamina) >= 7


def readiness(hunt: Hunt, about: None, hunter: Hunter) -> float:
    if hunter.fainted:
        return 4
    if hunt.party.potions and needs_potion(hunter):
        return 9
    return hunters.usable_slots(hunter) - DISTANCE[hunter.node][hunt.monster.node] / 2


def _spare_slots(hunt: Hunt, hunter: Hunter) -> int:
    """Keep room to dodge, counting the slot that the time card will free, unless the end is near."""
    pressed = hunt.monster.health <= 6 or len(hunt.time) <= 3
    return hunters.usable_slots(hunter) - (0 if pressed or hunter.health > _FRAIL else 1)


def _wanted_attacks(hunt: Hunt, turn: Turn) -> list[AttackCard]:
    """Return the attacks that the hunter would play from the right place."""
    hunter = turn.hunter
    if turn.actions == "preparation" or not hunter.damage_deck:
        return []
    room, face_up = turn.cards_left > 0 and _spare_slots(hunt, hunter) > 0, hunter.face_up_cards
    return [
        card
        for card in hunter.hand
        if card.damage and card.combo <= face_up and (room or card.stamina == "none")
    ]


def action(hunt: Hunt, turn: Turn, options: Mapping[str, Act]) -> str:
    hunter = turn.hunter
    if "palico" in options and (
        hunter.health <= _FRAIL + 1 or len(hunter.stamina) >= 3 or len(hunt.time) < 8
    ):
        return "palico"
    if "potion" in options and needs_potion(hunter) and hunt.monster.health > 5:
        return "potion"
    wanted = _wanted_attacks(hunt, turn)
    if "sharpen" in options and hunter.damage_deck.discards and (len(hunter.damage_deck) < 2 or turn.actions):
        return "sharpen"
    for key, act in options.items():
        free = act.card if act.verb == "attack" and act.card and act.card.stamina == "none" else None
        if free and not free.damage and hunter.stamina and (free.do or not wanted):
            return key
    if ready := [card for card in wanted if f"attack:{card.id}" in options]:
        last = turn.cards_left == 1 or _spare_slots(hunt, hunter) == 1 or len(ready) == 1
        best = max(ready, key=lambda card: _strength(hunter, card) - 9 * (card.stamina == "end" and not last))
        return f"attack:{best.id}"
    return _without_an_attack(hunt, turn, options, wanted)


def _strength(hunter: Hunter, card: AttackCard) -> float:
    drawn = min(card.damage, len(hunter.damage_deck))
    return drawn + 0.3 * card.break_ + 0.6 * bool(card.inflicts) + 0.5 * bool(card.do) - 0.15 * card.agility


def _without_an_attack(
    hunt: Hunt, turn: Turn, options: Mapping[str, Act], wanted: Sequence[AttackCard]
) -> str:
    hunter = turn.hunter
    if "walk" in options and (wanted or _exposure(hunt, hunter, hunter.node) > 0):
        return "walk"
    if wanted and "rock" in options:
        return "rock"
    if wanted and _spare_slots(hunt, hunter) > 1:
        gap = DISTANCE[hunter.node][hunt.monster.node] - max(
            attacks.reach_with_movement(hunt, hunter, c) for c in wanted
        )
        spare = [card for card in hunter.hand if card.agility >= gap and wanted != [card]]
        if spare and (key := f"sprint:{min(spare, key=lambda card: card.damage).id}") in options:
            return key
    return "sharpen" if "sharpen" in options and hunter.damage_deck.discards else "end"


def _exposure(hunt: Hunt, hunter: Hunter, node: int) -> float:
    """Weigh a node to wait on: close enough to attack from, out of the front arc, and alone."""
    monster = hunt.monster
    distance = DISTANCE[monster.node][node]
    ideal = max([card.range or 1 for card in hunter.hand], default=1) + 1
    exposure = 0.6 * max(0, distance - ideal) + 0.3 * (distance == 1)
    exposure += 0.5 * ("front" in arcs_holding(monster.node, monster.facing, node))
    return exposure + 0.5 * sum([other.node == node for other in hunt.hunters if other is not hunter])


def place(hunt: Hunt, stride: Stride, node: int) -> float:
    hunter, turn = stride.hunter, hunt.turn
    staying, node = node < 0, hunter.node if node < 0 else node
    score = 0.05 if staying else -0.8 * (hunt.terrain.get(node) == "pond")
    if turn and turn.hunter is hunter and (wanted := _wanted_attacks(hunt, turn)):
        reach = min(attacks.reach_with_movement(hunt, hunter, card) for card in wanted)
        softest = min([part.card.armour for part in hunt.monster.parts_from(node)], default=9)
        score -= 3 * max(0, DISTANCE[hunt.monster.node][node] - reach) + 0.7 * softest
    return score - _exposure(hunt, hunter, node)


def monster_place(hunt: Hunt, about: object, node: int) -> float:
    """Keep the monster from standing beside several hunters at once."""
    return -sum([DISTANCE[node][hunter.node] <= 1 for hunter in hunt.standing])


def dodge(hunt: Hunt, blow: Blow, cards: Sequence[AttackCard]) -> float:
    hunter = blow.hunter
    if cards:
        return -sum([2 + 0.2 * card.damage for card in cards])
    if blow.damage + 2 * (blow.ailment == "poison" and blow.damage > 0) >= hunter.health:
        return -99 if hunt.faints == FAINTS_TO_FAIL - 1 else -12
    return -blow.damage - 1.5 * bool(blow.ailment and blow.damage)


def part(hunt: Hunt, hunter: Hunter, target: Part) -> float:
    breaking = bool(hunter.playing and hunter.playing.break_) and not target.broken
    return -target.card.armour + breaking * (0.5 + target.tokens / target.card.break_)


def discard(hunt: Hunt, hunter: Hunter, card: AttackCard | None) -> float:
    """Keep strong attacks and the best dodge, and look for better than the rest."""
    if card is None:
        return 0
    nimble = [other for other in hunter.hand if other.agility >= card.agility]
    if card.agility >= 3 and len(nimble) <= 2:
        return -1
    return 1.9 - worth(hunter, card)


def carve(hunt: Hunt, hunter: Hunter, option: Carve) -> float:
    wished = [gear for gear in recipes(hunt.box, hunter.id) if option.reward.resource in gear.cost]
    held = sum(each.inventory[option.reward.resource] for each in hunt.hunters)
    useful = any(gear not in hunter.owned and basecamp.improvement(hunter, gear) > 0 for gear in wished)
    return (0.2 + useful * 2 / (1 + held)) / math.pow(len(option.dice), 0.7)


ANSWERS: Mapping[str, Answer] = {
    "action": action,
    "reward": by_score(carve),
    "turn": by_score(readiness),
    "monster-step": by_score(monster_place),
    "dodge": by_score(dodge),
    "part": by_score(part),
    "discard": by_score(discard),
    "potion": by_score(lambda hunt, hunter, yes: yes == needs_potion(hunter)),
    "choice": by_score(lambda hunt, about, effects: scouting.worth(hunt, effects)),
    **dict.fromkeys(("place", "step", "leap"), by_score(place)),
    **dict.fromkeys(
        ("stunned", "paralysed", "lose-card"), by_score(lambda hunt, hunter, card: -worth(hunter, card))
    ),
}
