"""Melee, ranged and thrown attacks, and blocking or dodging them."""

from collections.abc import Iterable
from typing import NamedTuple

from questwright.games.glory_of_the_hunt.model.box import UNARMED, Attack, Item, Mode, Monster
from questwright.games.glory_of_the_hunt.model.dice import Needed, Stat, needed
from questwright.games.glory_of_the_hunt.rules import harm
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Cause, Hunt

DEFENCES: dict[str, Stat] = {"block": "defence", "dodge": "evasion"}


class Weapon(NamedTuple):
    """One way to attack: with an item, with bare hands, or with one of the Monster's attacks."""

    key: str
    name: str
    mode: Mode
    attack: Attack
    source: str
    """The key under which reports count its damage."""
    item: Item | None = None

    @property
    def card(self) -> Item | Attack | None:
        """What a report credits with the attack. Bare hands are no card."""
        return self.item or (self.attack if self.attack.at else None)

    def to_hit(self, attacker: Figure) -> Needed:
        if self.attack.hits_on:
            return Needed(self.attack.hits_on)
        return needed(attacker.stat("strength" if self.mode == "melee" else "dexterity"))


class Strike(NamedTuple):
    weapon: Weapon
    target: Figure
    distance: int


_BARE_HANDS = Weapon("unarmed", "bare hands", "melee", UNARMED, "unarmed")


def weapons_among(items: Iterable[Item]) -> list[Weapon]:
    return [
        Weapon(f"{mode}:{item.id}", item.name, mode, attack, f"items/{item.id}", item)
        for item in items
        for mode, attack in item.attacks
    ]


def weapons(figure: Figure) -> list[Weapon]:
    """A weapon must be equipped, but anything that is carried can be thrown."""
    if isinstance(monster := figure.profile, Monster):
        return [
            Weapon(f"{each.mode}:{each.id}", each.name, each.mode, each, f"{monster.id}/attacks/{each.id}")
            for each in monster.attacks
        ]
    stowed = [weapon for weapon in weapons_among(figure.inventory) if weapon.mode == "thrown"]
    return [*weapons_among(figure.hands), *stowed, _BARE_HANDS]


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
    return {
        f"{weapon.key}:{target.seat + 1}": Strike(weapon, target, distance)
        for target, distance in sorted(in_sight(hunt, attacker).items(), key=lambda seen: seen[0].is_hunter)
        for weapon in weapons(attacker)
        if weapon.mode != "melee" or distance == 1
    }


def attack(hunt: Hunt, attacker: Figure, strike: Strike) -> None:
    weapon, target, distance = strike
    profile, strength, to_hit = weapon.attack, attacker.stat("strength"), weapon.to_hit(attacker)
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
    if not passes(hunt, attacker, "hit", to_hit) or defends(
        hunt, target, profile.ignores_defence, weapon.name
    ):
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
