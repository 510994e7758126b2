"""What the monster may do next, and what that would cost. Costs are in slots of the stamina board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from questwright.games.monster_hunter.model import Attack, Behaviour, Box, Move
from questwright.games.monster_hunter.model.board import SIDE
from questwright.games.monster_hunter.model.symbols import ARCS, FAINTS_TO_FAIL
from questwright.games.monster_hunter.rules import hunters
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter

_HEALTH = 0.3
"""The cost of losing one point."""
_FAINT = (3.5, 5.0)
"""The cost of the first faint and of the second. The third loses the quest."""
_LOSS = 12.0
_AILMENTS = {"stun": 1.0, "sleep": 1.0, "paralysis": 0.3, "blast": 0.3, "poison": 0.0}
"""Poison is counted as its damage."""


class Forecast(NamedTuple):
    """The mean of the behaviours that may come next."""

    farthest: bool
    """Whether it goes for the farthest hunter, and not the closest."""
    as_target: Sequence[float]
    """The chance that its target is hit, by their distance from the monster."""
    as_bystander: Sequence[float]
    damage: int
    element: str | None
    dodge: int


def forecast(hunt: Hunt) -> Forecast:
    """Go by the back of the top card, and by which cards with that back are not yet discarded."""
    monster, deck = hunt.monster, hunt.monster.behaviours
    if monster.coming or not deck.cards:
        return _forecast(tuple(monster.coming[:1] or hunt.box.behaviours_of[hunt.quest.monster]))
    top = deck.cards[-1]
    if top is monster.revealed:
        return _forecast((top,))
    alike = _by_back(hunt.box, hunt.quest.monster).get((top.target, top.part), ())
    return _forecast(tuple([card for card in alike if card not in deck.discards]) or alike or (top,))


@lru_cache(maxsize=16)
def _by_back(box: Box, monster: str) -> Mapping[tuple[str, str | None], tuple[Behaviour, ...]]:
    backs: dict[tuple[str, str | None], tuple[Behaviour, ...]] = {}
    for card in box.behaviours_of[monster]:
        backs[card.target, card.part] = (*backs.get((card.target, card.part), ()), card)
    return backs


@lru_cache(maxsize=512)
def _forecast(cards: tuple[Behaviour, ...]) -> Forecast:
    as_target, as_bystander = [0.0] * SIDE, [0.0] * SIDE
    attacks = [action for card in cards for action in card.actions if isinstance(action, Attack)]
    for card in cards:
        closer = 0
        for action in card.actions:
            if isinstance(action, Move):
                direction, nodes = action.movement
                closer += {"towards": nodes, "away": -nodes}.get(direction, 0)
            elif isinstance(action, Attack):
                for distance in range(SIDE):
                    if distance - closer <= action.range and (not action.arcs or "front" in action.arcs):
                        as_target[distance] += 1 / len(cards)
                    if distance - closer / 2 <= action.range:
                        as_bystander[distance] += len(action.arcs) / len(ARCS) / len(cards)
    worst = max(attacks, key=lambda attack: attack.damage, default=Attack(damage=0, range=0, dodge=0))
    farthest = cards[0].target == "farthest"
    return Forecast(farthest, as_target, as_bystander, worst.damage, worst.element, worst.dodge)


def of_a_hit(hunt: Hunt, hunter: Hunter, damage: int, ailment: str | None = None) -> float:
    """Weigh damage that has got past a hunter's armour, and the ailment that comes with it."""
    if damage <= 0:
        return 0
    if ailment and hunt.abilities.switched(f"immune-{ailment}", hunter):
        ailment = None
    if ailment == "poison":
        damage += 2
    if damage < hunter.health - (2 if "poison" in hunter.ailments else 0):
        return _HEALTH * damage + (_AILMENTS[ailment] if ailment else 0)
    if hunt.faints >= FAINTS_TO_FAIL - 1 or len(hunt.time.deck.cards) <= 2:
        return _LOSS
    return _FAINT[hunt.faints]


def of_the_next_hit(hunt: Hunt, hunter: Hunter, coming: Forecast) -> float:
    """Weigh being hit by what is coming, without dodging."""
    if coming.element:
        protection = hunters.resistance(hunt, hunter, coming.element)
    else:
        protection = hunters.armour(hunt, hunter)
    return of_a_hit(hunt, hunter, hunt.abilities.value("damage", coming.damage, hunter) - protection)


def cards_to_dodge(hunter: Hunter, dodge: int) -> int:
    """Return how many of the cards in hand a dodge takes, or one more than the hand if it cannot be done."""
    count = 0
    for agility in sorted([card.agility for card in hunter.hand], reverse=True):
        count += 1
        dodge -= agility
        if dodge <= 0:
            return count
    return count + 1


def menace(card: Behaviour) -> float:
    """Weigh how much the hunters would like to be rid of a behaviour."""
    attacks = [action for action in card.actions if isinstance(action, Attack)]
    return sum(attack.damage + attack.dodge for attack in attacks) - card.hunter_turns * card.attack_cards
