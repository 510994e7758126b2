"""What effects and attack cards are worth in the hunt, in points of damage to the monster."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from questwright.games.monster_hunter.bots import scouting
from questwright.games.monster_hunter.model import AttackCard, Box, Physiology, Weapon
from questwright.games.monster_hunter.model.symbols import ELEMENTS, FULL_HEALTH, MOST_POTIONS, STAMINA_SLOTS
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.verbs.actors import EachHunter, OneHunter, SomeHunters
from questwright.games.monster_hunter.verbs.lasting import During, OwnNextTurn
from questwright.games.monster_hunter.verbs.monster import AfflictMonster
from questwright.rules import Ability, Effect, Effects
from questwright.rules.flow import Branch, Choose, May, Roll

_EFFECTS = {
    "damage-monster": 1.0,
    "heal-monster": -1.0,
    "elemental-damage": 2.0,
    "afflict-monster": 2.0,
    "add-break": 0.5,
    "recover-stamina": 3.0,
    "heal-hunter": 1.0,
    "damage-hunter": -1.0,
    "elemental-harm": -1.0,
    "afflict-hunter": -2.0,
    "cure-hunter": 2.0,
    "sharpen": 2.5,
    "hone": 0.3,
    "dull": -0.3,
    "use-potion": 3.0,
    "gain-potions": 8.0,
    "mix-actions": 2.5,
    "draw-cards": 0.4,
    "discard-cards": -0.4,
    "tire": -0.5,
    "discard-time": -3.0,
    "return-time": 3.0,
}
"""For each unit, when all of it is of use."""
_MODIFIERS = {
    "damage": -1.0,
    "monster-armour": -0.7,
    "attack-damage": 1.0,
    "damage-cards": 1.7,
    "armour": 0.6,
}
_AILMENTS = {"stun": 0.5, "poison": 2.0, "sleep": 3.0, "paralysis": 1.2, "blast": 1.2}
_ELEMENTAL_CARD = 2.0
_ANYTHING_ELSE = 0.3


def _units(effect: Effect[Hunt]) -> int:
    count = getattr(effect, "count", 1)
    return count if isinstance(count, int) else 4


def _of_abilities(abilities: Iterable[Ability]) -> float:
    return sum(
        sum(_MODIFIERS.get(quantity, 0) * amount for quantity, amount in ability.modify.items())
        or _ANYTHING_ELSE
        for ability in abilities
    )


def at_best(effects: Effects) -> float:
    """Weigh effects at the moment that suits them."""
    return sum([_weigh(effect, None, None) for effect in effects])


def now(hunt: Hunt, hunter: Hunter, effects: Effects) -> float:
    """Weigh effects as things stand: healing is nothing to the unhurt, nor poison to the immune."""
    return sum([_weigh(effect, hunt, hunter) for effect in effects])


def of_choice(hunt: Hunt, effects: Effects) -> float:
    return now(hunt, hunt.actors[0], effects) if hunt.hunting else scouting.worth(hunt, effects)


def _weigh(effect: Effect[Hunt], hunt: Hunt | None, hunter: Hunter | None) -> float:
    if effect.verb in _EFFECTS:
        return _EFFECTS[effect.verb] * (_of_use(effect, hunt, hunter) if hunt and hunter else _units(effect))

    def total(effects: Effects, whom: Hunter | None = hunter) -> float:
        return sum([_weigh(each, hunt, whom) for each in effects])

    match effect:
        case EachHunter() | SomeHunters():
            return sum(total(effect.do, each) for each in hunt.standing) if hunt else 2 * total(effect.do)
        case OneHunter() | May():
            return total(effect.do)
        case Roll():
            return fmean(total(row.do) for row in effect.rows)
        case Choose():
            return max(map(total, effect.choices))
        case Branch():
            return (total(effect.then) + total(effect.else_)) / 2
        case During() | OwnNextTurn():
            return _of_abilities(effect.abilities)
    return _ANYTHING_ELSE


def _of_use(effect: Effect[Hunt], hunt: Hunt, hunter: Hunter) -> float:
    """Return how many of an effect's units would do something."""
    units, deck = _units(effect), hunter.damage_deck
    match effect.verb:
        case "recover-stamina":
            return min(units, len(hunter.stamina))
        case "heal-hunter":
            return min(units, FULL_HEALTH - hunter.health)
        case "sharpen":
            return min(1, 1.3 * len(deck.discards) / (len(deck.cards) + len(deck.discards)))
        case "hone":
            return min(units, len(deck.discards))
        case "cure-hunter":
            return len(hunter.ailments)
        case "gain-potions":
            return min(units, MOST_POTIONS - hunt.party.potions)
        case "use-potion":
            return bool(hunt.party.potions) and hunter.health <= FULL_HEALTH / 2
        case "mix-actions":
            drained = bool(hunt.party.potions) and len(hunter.stamina) >= STAMINA_SLOTS - 1
            return (drained or len(deck.cards) < 2) and not (hunt.turn and hunt.turn.mixed)
    if isinstance(effect, AfflictMonster):
        immune = hunt.monster.physiology.resistances[effect.name] == "immune"
        return not immune and effect.name not in hunt.monster.ailments
    return units


class Kit(NamedTuple):
    """What a hunter knows of their own deck against one monster."""

    damage_card: float
    """The mean value of one."""
    armour: float
    """That of the parts which are worth attacking."""
    extras: Mapping[AttackCard, float]
    """What each attack card does besides its damage."""
    in_hand: Mapping[AttackCard, float]
    """What each is worth holding, in slots."""
    slot: float
    """What a slot of the stamina board earns, with one of the deck's better cards. Slots limit all else."""
    combo: int
    """The face-up cards that the deck's combos need."""
    recovering: Collection[AttackCard]
    """The cards that free slots."""


def _inflicting(symbol: str | None, monster: Physiology) -> float:
    if symbol is None or isinstance(resistance := monster.resistances[symbol], str):
        return 0
    return (_ELEMENTAL_CARD if symbol in ELEMENTS else _AILMENTS[symbol]) / resistance


def kit_of(hunt: Hunt, hunter: Hunter) -> Kit:
    return _kit(hunt.box, hunter.weapon, hunt.monster.physiology)


@lru_cache(maxsize=64)
def _kit(box: Box, weapon: Weapon, monster: Physiology) -> Kit:
    values = weapon.damage_deck
    mean = sum(value * count for value, count in values.items()) / sum(values.values())
    armour = (min(part.armour for part in monster.parts) + fmean(part.armour for part in monster.parts)) / 2
    deck = [box.attack_cards[name] for name in box.attack_deck(weapon).elements()]
    extras = {
        card: _inflicting(card.inflicts, monster)
        + 0.2 * card.break_
        + 0.2 * card.armour
        + _of_abilities(card.abilities)
        + at_best(card.do)
        for card in deck
    }
    full = {card: extras[card] + (max(1, card.damage * mean - armour) if card.damage else 0) for card in deck}
    placed = sorted((full[card] for card in deck if card.stamina != "none"), reverse=True)
    slot = max(1, fmean(placed[: len(placed) // 2 + 1] or [0]))
    in_hand = {card: full[card] / slot + (0.3 if card.stamina == "none" else 0) for card in deck}
    combo = min(2, max((card.combo for card in deck), default=0))
    recovering = {card for card in deck if any(effect.verb == "recover-stamina" for effect in card.do)}
    return Kit(mean, armour, extras, in_hand, slot, combo, recovering)
