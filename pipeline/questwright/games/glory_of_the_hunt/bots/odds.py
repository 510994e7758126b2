"""What an attack is likely to bring, and which way a goal lies."""

from collections.abc import Container, Mapping

from questwright.games.glory_of_the_hunt.model.box import Attack
from questwright.games.glory_of_the_hunt.model.dice import D3, D6, needed
from questwright.games.glory_of_the_hunt.model.layout import Square
from questwright.games.glory_of_the_hunt.rules.board import Cell
from questwright.games.glory_of_the_hunt.rules.combat import Weapon
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.games.glory_of_the_hunt.rules.turn import Move
from questwright.games.glory_of_the_hunt.verbs.effects import Damage, Flames, Flammable, Ignite, Modify
from questwright.table import Decision

Scores = Mapping[str, float]
"""The worth of some of a decision's options, by key."""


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


def promise(attacker: Figure, weapon: Weapon, target: Figure, distance: int) -> float:
    """Return the mean worth of an attack. A kill is worth more than the HP that it takes."""
    attack = weapon.attack
    if attack.range:
        reaches = attack.range.chance_of(distance - attacker.stat("strength"))
    else:
        reaches = float(distance == 1)
    save = max(target.stat("evasion"), 0 if attack.ignores_defence else target.stat("defence"))
    lands = reaches * weapon.to_hit(attacker).in_36 / 36 * (1 - needed(save).in_36 / 36)
    return lands * (min(harm_of(attack, target), target.hp) + 2 * (attack.damage.mean >= target.hp))


def moves(decision: Decision) -> dict[str, Square]:
    return {key: option.square for key, option in decision.options.items() if isinstance(option, Move)}


def nearest(steps: Mapping[Square, int], goals: Container[Square]) -> Square | None:
    return next((square for square in steps if square in goals), None)


def towards(hunt: Hunt, decision: Decision, steps: Mapping[Square, int], goal: Square | None) -> Scores:
    """Go as far as the roll allows along a shortest path. With no goal, any square will do."""
    keys = {square: key for key, square in moves(decision).items()}
    if goal is None:
        return dict.fromkeys(keys.values(), 0)
    while goal not in keys:
        before = steps[goal] - 1
        goal = next(square for square in hunt.board.links[goal] if steps.get(square) == before)
    return {keys[goal]: 0}


def apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
