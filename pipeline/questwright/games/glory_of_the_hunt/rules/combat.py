"""Melee, ranged and thrown attacks, and blocking or dodging them."""

from collections.abc import Sequence
from typing import NamedTuple

from questwright.games.glory_of_the_hunt.model.box import BARE_HANDS, Monster, Weapon
from questwright.games.glory_of_the_hunt.model.dice import Needed, Stat, needed
from questwright.games.glory_of_the_hunt.rules import harm
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Cause, Hunt

DEFENCES: dict[str, Stat] = {"block": "defence", "dodge": "evasion"}


class Strike(NamedTuple):
    weapon: Weapon
    target: Figure
    distance: int


def weapons(figure: Figure) -> Sequence[Weapon]:
    """A weapon must be equipped, but anything that is carried can be thrown."""
    if isinstance(figure.profile, Monster):
        return figure.profile.weapons
    held = [weapon for item in figure.hands for weapon in item.weapons]
    stowed = [weapon for item in figure.inventory for weapon in item.weapons if weapon.mode == "thrown"]
    return [*held, *stowed, BARE_HANDS]


def to_hit(attacker: Figure, weapon: Weapon) -> Needed:
    if weapon.attack.hits_on:
        return Needed(weapon.attack.hits_on)
    return needed(attacker.stat("strength" if weapon.mode == "melee" else "dexterity"))


def in_sight(hunt: Hunt, figure: Figure) -> dict[Figure, int]:
    """Return the distance to each figure in a clear straight line. At 1, the two are in base contact."""
    taken = hunt.taken(figure)
    lines = hunt.board.lines_from(figure.squares, taken)
    seen: dict[Figure, int] = {}
    for square, other in taken.items():
        if square in lines:
            seen[other] = min(lines[square], seen.get(other, lines[square]))
    return seen


def strikes(hunt: Hunt, attacker: Figure) -> dict[str, Strike]:
    """Return the attacks that a figure may declare, the Monster first among the targets."""
    arms = weapons(attacker)
    return {
        f"{weapon.key}:{target.seat + 1}": Strike(weapon, target, distance)
        for target, distance in sorted(in_sight(hunt, attacker).items(), key=lambda seen: seen[0].is_hunter)
        for weapon in arms
        if weapon.mode != "melee" or distance == 1
    }


def attack(hunt: Hunt, attacker: Figure, strike: Strike) -> None:
    weapon, target, distance = strike
    profile, strength, need = weapon.attack, attacker.stat("strength"), to_hit(attacker, weapon)
    if profile.at:
        hunt.table.saw(profile)
    if weapon.mode == "thrown" and weapon.item:
        attacker.give_up(weapon.item)
        hunt.cards.discard(weapon.item)
    if profile.range:
        reach = hunt.roll_dice(profile.range) + strength
        hunt.table.emit("in-range" if reach >= distance else "short", reach=reach, distance=distance)
        if reach < distance:
            return
    if not passes(hunt, attacker, "hit", need) or defends(hunt, target, profile.ignores_defence, weapon.name):
        return
    cause = Cause(weapon.source, attacker)
    harm.wound(hunt, target, hunt.roll_dice(profile.damage), cause)
    if profile.flaming and target.in_play:
        harm.scorch(hunt, target, cause)
    harm.suffer(hunt, target, profile.on_hit, cause)


def defends(hunt: Hunt, figure: Figure, ignores_defence: bool, against: str) -> bool:
    """Have a figure block or dodge, once."""
    ways = {way: way for way in DEFENCES if way == "dodge" or not ignores_defence}
    way = hunt.table.decide(figure.seat, "defend", ways, against)
    return passes(hunt, figure, way, needed(figure.stat(DEFENCES[way])))


def passes(hunt: Hunt, figure: Figure, aim: str, need: Needed) -> bool:
    """Roll for something, and roll again after a failure if the stat allows it."""
    for event, least in (("rolled", need.roll), ("re-rolled", need.again)):
        if least:
            die = hunt.table.roll()
            hunt.table.emit(event, who=figure, aim=aim, die=die, least=least, passed=die >= least)
            if die >= least:
                return True
    return False
