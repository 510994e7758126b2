"""What a campaign's party would have forged by the time that it takes a quest.

None of it depends on a monster's figures, so `simulate --vary` keeps the same gear for each value.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from questwright.games.monster_hunter.bots.basecamp import improvement
from questwright.games.monster_hunter.model import Box, Gear, Quest, Weapon
from questwright.games.monster_hunter.model.symbols import QUEST_TYPES
from questwright.games.monster_hunter.rules.forge import recipes
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.rules.rewards import reward_dice
from questwright.games.monster_hunter.rules.setup import completed_before

_HUNTS_FOR_A_RECIPE = 2
"""One hunt seldom gives all the parts of a monster that a recipe names."""


def gear_by(box: Box, quest: Quest, party: Sequence[str]) -> list[Gear]:
    """Return a weapon for each hunter, and the armour that they all wear.

    Each has one resource to spend for each reward die so far. Gathering and broken parts give more, but as
    many fit no recipe that is wanted.
    """
    hunters = [Hunter(box, box.hunters[name], 0) for name in party]
    earlier = quests_before(box, quest)
    slain = Counter(each.monster for each in earlier)
    locked = {
        resource
        for resource, monsters in _sources(box).items()
        if sum(slain[monster] for monster in monsters) < _HUNTS_FOR_A_RECIPE
    }
    budget = sum(reward_dice(len(party), each.type) for each in earlier)
    for hunter in hunters:
        _forge(box, hunter, budget, locked)
    return [hunter.weapon for hunter in hunters] + [p for p in hunters[0].worn.values() if not p.starting]


def quests_before(box: Box, quest: Quest) -> list[Quest]:
    """A party takes quests in order of their difficulty, and of how rare the gear from their monster is."""
    if quest.opening:
        return []
    sources, rarity = _sources(box), dict.fromkeys(box.monsters, 1)
    for gear in (*box.weapons.values(), *box.armour.values()):
        for resource in gear.cost:
            if len(monsters := sources.get(resource, ())) == 1:
                rarity[monsters[0]] = max(rarity[monsters[0]], gear.rarity)

    def rank(each: Quest) -> int:
        return rarity[each.monster] + (each.difficulty or QUEST_TYPES.index(each.type) + 1)

    needed = completed_before(box, quest)
    return [
        other
        for other in box.quests.values()
        if other.id in needed or (rank(other) < rank(quest) and not other.key)
    ]


def _sources(box: Box) -> Mapping[str, Sequence[str]]:
    """Return the monsters that each resource is carved from. Common ones can be had without."""
    sources: dict[str, list[str]] = {}
    for card in box.physiologies.values():
        for row in card.rewards:
            if not box.resources[row.resource].common:
                monsters = sources.setdefault(row.resource, [])
                if card.monster not in monsters:
                    monsters.append(card.monster)
    return sources


def _forge(box: Box, hunter: Hunter, budget: int, locked: Collection[str]) -> None:
    """Take the greatest improvement that can be paid for, again and again."""
    while True:
        prices = {gear: _price(box, hunter, gear, locked) for gear in recipes(box, hunter.id)}
        paid = {gear: price for gear, price in prices.items() if price and price <= budget}
        best = max(paid, key=lambda gear: improvement(hunter, gear), default=None)
        if best is None or improvement(hunter, best) <= 0:
            return
        budget -= paid[best]
        hunter.owned.append(best)
        hunter.equip(best)


def _price(box: Box, hunter: Hunter, gear: Gear, locked: Collection[str]) -> int | None:
    """Count the resources for a piece and the weapons before it in its line, if they can all be had."""
    line = [gear]
    while isinstance(last := line[-1], Weapon) and last.upgrades:
        if (earlier := box.weapons[last.upgrades]) in hunter.owned or earlier in line:
            break
        line.append(earlier)
    if any(resource in locked for each in line for resource in each.cost):
        return None
    return sum(sum(each.cost.values()) for each in line)
