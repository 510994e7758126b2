"""What an attack is likely to bring, and which way a goal lies."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from questwright.games.glory_of_the_hunt.model.box import Attack, Weapon
from questwright.games.glory_of_the_hunt.model.dice import D3, D6, Dice, Needed, needed
from questwright.games.glory_of_the_hunt.model.layout import Square
from questwright.games.glory_of_the_hunt.rules.board import Cell
from questwright.games.glory_of_the_hunt.rules.combat import to_hit
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.games.glory_of_the_hunt.rules.turn import Move, rings
from questwright.games.glory_of_the_hunt.verbs.effects import Damage, Flames, Flammable, Ignite, Modify
from questwright.table import Decision

Scores = Mapping[str, float]
"""The worth of some of a decision's options, by key."""
Route = list[Square]


def harm_of(attack: Attack, target: Figure) -> float:
    """Estimate the HP that an unsaved hit costs, with a little for what it leaves behind."""
    fire, ignites = (D6.mean, 1 / 2) if target.flammable else (D3.mean, 1 / 6)
    burning = 0 if target.burning_for else fire * D3.mean
    flames = fire + ignites * burning
    total = attack.damage.mean + attack.flaming * flames
    for effect in attack.on_hit:
        match effect:
            case Damage(amount):
                total += amount.mean
            case Flames():
                total += flames
            case Ignite():
                total += burning
            case Flammable() if not target.flammable:
                total += 2
            case Modify(by=by):
                total -= by
    return total


def promises(attacker: Figure, weapon: Weapon, target: Figure, farthest: int) -> Sequence[float]:
    """Return the mean worth of an attack at each distance from 1. A kill is worth more than its HP."""
    attack, save = weapon.attack, target.stat("evasion")
    if not attack.ignores_defence:
        save = max(save, target.stat("defence"))
    prize = min(harm_of(attack, target), target.hp) + (2 if attack.damage.mean >= target.hp else 0)
    strength = attacker.stat("strength") if attack.range else 0
    return _by_distance(attack.range, strength, farthest, to_hit(attacker, weapon), save, prize)


def promise(attacker: Figure, weapon: Weapon, target: Figure, distance: int) -> float:
    return promises(attacker, weapon, target, distance)[-1]


@lru_cache(maxsize=4096)
def _by_distance(
    range_: Dice | None, strength: int, farthest: int, hit: Needed, save: int, prize: float
) -> Sequence[float]:
    distances, unsaved = range(1, farthest + 1), 1 - needed(save).in_36 / 36
    reaches = [range_.chance_of(each - strength) if range_ else float(each == 1) for each in distances]
    return [chance * hit.in_36 / 36 * unsaved * prize for chance in reaches]


def best_at_each_distance(worths: Sequence[Sequence[float]]) -> dict[int, float]:
    """Return the best of some weapons' `promises`."""
    return dict(enumerate(map(max, zip(*worths, strict=True)), 1))


def moves(decision: Decision) -> dict[str, Square]:
    return {key: option.square for key, option in decision.options.items() if isinstance(option, Move)}


def nearest(hunt: Hunt, me: Figure, goals: Collection[Square], most: int | None = None) -> Route | None:
    """Return a shortest way to the nearest goal, from its end back, if it has at most so many steps."""
    if not goals:
        return None
    steps: dict[Square, int] = {}
    for count, ring in enumerate(islice(rings(hunt, me), None if most is None else most + 1)):
        steps |= dict.fromkeys(ring, count)
        if reached := [square for square in ring if square in goals]:
            route = reached[:1]
            for before in reversed(range(count)):
                route.append(next(each for each in hunt.board.links[route[-1]] if steps.get(each) == before))
            return route
    return None


def along(route: Route | None, decision: Decision) -> Scores:
    """Go as far as the roll allows. With no route, any square will do."""
    keys = {square: key for key, square in moves(decision).items()}
    if route is None:
        return dict.fromkeys(keys.values(), 0)
    return {next(keys[square] for square in route if square in keys): 0}


def apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
