"""What a campaign can come to hold, if the party makes every choice in turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from questwright.adventures.graphs import reachable
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.campaign import Event, PersonalQuest, Requirement, Scenario
from questwright.games.gloomhaven.rules.rewards import Key, Reward
from questwright.records import At, within

Source = Scenario | Event | PersonalQuest


def sources(box: Box) -> list[Source]:
    return [*box.in_order(), *box.events.values(), *box.personal_quests.values()]


def gifts(box: Box, source: Source) -> Iterator[Key]:
    """Yield all that a scenario, an event or a personal quest can unlock or award."""
    if isinstance(source, Scenario):
        yield from (("scenarios", each) for each in (*source.unlocks, *source.unlocks_one_of))
    elif isinstance(source, PersonalQuest) and source.then:
        yield "scenarios", source.then
    for reward in within(source, Reward):
        yield from reward.gifts(box)


def givers(box: Box) -> dict[Key, list[Source]]:
    found: dict[Key, list[Source]] = defaultdict(list)
    for source in sources(box):
        for key in dict.fromkeys(gifts(box, source)):
            found[key].append(source)
    return found


def leading_to(box: Box, scenario: Scenario) -> list[Scenario]:
    """Return the scenarios that come before one in the book, and that unlock it or award what it needs."""
    given = givers(box)
    needs: dict[str, list[str]] = {}
    for each in box.scenarios.values():
        keys = [
            ("scenarios", each.id),
            *(("achievements", name) for one in each.requires for name in one.complete),
        ]
        needs[each.id] = [
            source.id for key in keys for source in given.get(key, ()) if isinstance(source, Scenario)
        ]
    book, wanted = box.in_order(), reachable(needs, [scenario.id])
    return [
        each
        for each in book[: book.index(scenario)]
        if each.id in wanted or (each.start and not scenario.start)
    ]


class Prospects:
    """Everything within reach. It errs on the side of yes: it ignores that one choice can rule out another.

    The scenarios named in `barred` are never completed.
    """

    def __init__(self, box: Box, barred: Iterable[str] = ()) -> None:
        self.box, self._barred = box, set(barred)
        self.held: set[Key] = set()
        self.playable: set[str] = set()
        self._waiting: dict[str, Scenario] = {}
        self._deferred: list[str] = []
        """Achievements that need another first."""
        first: list[Key] = [
            ("scenarios", s.id)
            for s in box.scenarios.values()
            if s.start or s.dungeon or s.unlocked_elsewhere
        ]
        first += [("events", each.id) for each in box.events.values() if not each.locked]
        first += [("classes", each.id) for each in box.classes.values() if not each.locked]
        first += [("items", each.id) for each in box.items.values() if each.prosperity]
        for each in box.achievements.values():
            if each.awarded_elsewhere:
                first += [("achievements", each.id)] * (1 + len(each.upgrades))
        self.grant([*first, *(key for quest in box.personal_quests.values() for key in gifts(box, quest))])

    def has(self, achievement: str) -> bool:
        return ("achievements", achievement) in self.held

    def meets(self, requirement: Requirement) -> bool:
        return all(map(self.has, requirement.complete)) and not self.contradiction(requirement)

    def contradiction(self, requirement: Requirement) -> tuple[str, str] | None:
        """Return two achievements that cannot be as the requirement wants them at once."""
        groups: dict[str, str] = {}
        for name in requirement.complete:
            if name in requirement.incomplete:
                return name, name
            achievement = self.box.achievements.get(name)
            if achievement and achievement.group and groups.setdefault(achievement.group, name) != name:
                return groups[achievement.group], name
        return None

    def grant(self, keys: Iterable[Key]) -> None:
        """Add to what is held, and follow where it leads."""
        queue = list(keys)
        while queue:
            while queue:
                queue += self._take(queue.pop())
            deferred, self._deferred = self._deferred, []
            for name in deferred:
                self._win(name)
            ready = [s for s in self._waiting.values() if not s.requires or any(map(self.meets, s.requires))]
            queue = [key for scenario in ready for key in self.complete(scenario)]

    def complete(self, scenario: Scenario) -> list[Key]:
        self._waiting.pop(scenario.id, None)
        self.playable.add(scenario.id)
        return [] if scenario.id in self._barred else list(gifts(self.box, scenario))

    def _take(self, key: Key) -> Iterable[Key]:
        kind, name = key
        if kind == "achievements":
            self._win(name)
        elif key not in self.held:
            self.held.add(key)
            if kind == "events" and (event := self.box.events.get(name)):
                repeats = any(outcome.returns for option in event.options for outcome in option.outcomes)
                return list(gifts(self.box, event)) * (_OFTEN if repeats else 1)
            if kind == "scenarios" and name in self.box.scenarios and name not in self.playable:
                self._waiting[name] = self.box.scenarios[name]
        return ()

    def _win(self, name: str) -> None:
        achievement = self.box.achievements.get(name)
        if achievement and achievement.needs and not self.has(achievement.needs):
            self._deferred.append(name)
            return
        family = (name, *(achievement.upgrades if achievement else ()))
        self.held.update([("achievements", each) for each in family if not self.has(each)][:1])


_OFTEN = 20
"""How many times an event that returns to its deck may award an achievement."""


def one_way_links(box: Box) -> Iterator[tuple[Scenario, Scenario, At | None]]:
    """Yield each link that only one end records: its two ends, and its address if the first records it."""
    for source in box.in_order():
        for key, names in (("unlocks", source.unlocks), ("unlocks-one-of", source.unlocks_one_of)):
            for index, name in enumerate(names):
                target = box.scenarios.get(name)
                if target and target.unlocked_by is not None and source.id not in target.unlocked_by:
                    yield source, target, source.at / key / index
    for target in box.in_order():
        for name in target.unlocked_by or ():
            if name in box.scenarios and ("scenarios", target.id) not in gifts(box, box.scenarios[name]):
                yield box.scenarios[name], target, None
