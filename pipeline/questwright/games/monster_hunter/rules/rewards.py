"""Carving the slain monster."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from questwright.games.monster_hunter.model import Physiology, Reward
from questwright.games.monster_hunter.model.symbols import QUEST_TYPES
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter


class Carve(NamedTuple):
    dice: Sequence[int]
    reward: Reward


def reward_dice(hunters: int, quest_type: str) -> int:
    return (3 if hunters <= 2 else 2) + QUEST_TYPES.index(quest_type)


def take_rewards(hunt: Hunt) -> None:
    physiology = hunt.monster.physiology
    broken = [part.card for part in hunt.monster.parts if part.broken]
    for hunter in hunt.hunters:
        for row in physiology.rewards:
            if any(row.is_for(part) for part in broken):
                hunt.party.gain([hunter], {row.resource: row.break_count})
            if row.manual:
                hunt.skip(row, row.manual)
        count = hunt.abilities.value("reward-dice", reward_dice(len(hunt.hunters), hunt.quest.type), hunter)
        spend_dice(hunt, hunter, physiology, [hunt.table.roll() for _ in range(count)])


def spend_dice(hunt: Hunt, hunter: Hunter, physiology: Physiology, dice: Sequence[int]) -> None:
    """Spend the highest die, alone or combined with others, until none is left."""
    rows, left = {row.roll: row for row in physiology.rewards}, sorted(dice, reverse=True)
    hunt.table.emit("reward-dice", hunter=hunter, dice=tuple(left))
    while left:
        groups = ((left[0], *others) for size in range(12) for others in combinations(left[1:12], size))
        options = {
            "+".join(map(str, group)): Carve(group, rows[sum(group)])
            for group in groups
            if sum(group) in rows
        }
        if not options:
            return
        carve = hunt.table.decide(hunter.seat, "reward", options, hunter)
        for die in carve.dice:
            left.remove(die)
        hunt.party.gain([hunter], {carve.reward.resource: carve.reward.count})


def roll_one_die(hunt: Hunt, hunter: Hunter, monster: str) -> None:
    """Roll on the table of a monster's easiest physiology card."""
    if physiology := _easiest(hunt, monster):
        spend_dice(hunt, hunter, physiology, [hunt.table.roll()])


def pick_one(hunt: Hunt, hunter: Hunter, monster: str) -> None:
    """Take any one resource on that table."""
    if physiology := _easiest(hunt, monster):
        resources = {row.resource: row.resource for row in physiology.rewards}
        hunt.party.gain([hunter], {hunt.table.decide(hunter.seat, "pick-reward", resources, hunter): 1})


def _easiest(hunt: Hunt, monster: str) -> Physiology | None:
    return min(hunt.box.physiologies_of[monster], key=lambda card: card.type, default=None)
