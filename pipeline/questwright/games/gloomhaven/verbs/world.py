"""What changes the party sheet and the world map."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.party import Party
from questwright.games.gloomhaven.rules.rewards import Key, Reward
from questwright.games.gloomhaven.verbs.fields import shared
from questwright.games.gloomhaven.verbs.keywords import gained, scenario_title
from questwright.records import Located, Text
from questwright.rules import Effects, Rule, Wording
from questwright.rules.values import Number, Reference, Several, Variant
from questwright.rules.wording import capitalised
from questwright.sheets.inline import Inline, Strong, joined


class Reputation(Reward, verb="reputation"):
    """Reputation gained or lost."""

    amount: Annotated[int, Number(-20, 20)]

    def describe(self, words: Wording) -> Inline:
        return gained(words, self.verb, self.amount)

    def give(self, party: Party) -> None:
        most = tables.MOST_REPUTATION
        party.reputation = max(-most, min(most, party.reputation + self.amount))


class Prosperity(Reward, verb="prosperity"):
    """Marks on the prosperity track, gained or lost."""

    amount: Annotated[int, Number(-20, 20)]

    def describe(self, words: Wording) -> Inline:
        return gained(words, self.verb, self.amount)

    def give(self, party: Party) -> None:
        floor = tables.PROSPERITY[party.prosperity - 1]
        party.marks = max(floor, min(tables.PROSPERITY[-1], party.marks + self.amount))


class Design(Reward, verb="item-design"):
    """An item that the shop now sells."""

    name: Annotated[str, Reference("items")]

    def gifts(self, box: Box) -> list[Key]:
        return [("items", self.name)]

    def give(self, party: Party) -> None:
        _add(party.designs, self.name)


class Unlock(Reward, verb="unlock"):
    """A scenario that is unlocked."""

    name: Annotated[str, Reference("scenarios")]

    def describe(self, words: Wording) -> Inline:
        return words.fill(self.verb, name=scenario_title(words, self.name))

    def gifts(self, box: Box) -> list[Key]:
        return [("scenarios", self.name)]

    def give(self, party: Party) -> None:
        _add(party.unlocked, self.name)


class UnlockClass(Reward, verb="unlock-class"):
    """A class that is unlocked."""

    name: Annotated[str, Reference("classes")]

    def gifts(self, box: Box) -> list[Key]:
        return [("classes", self.name)]

    def give(self, party: Party) -> None:
        if self.name in party.classes:
            party.run([DrawRandom("scenario"), DrawRandom("item-design")])
        else:
            party.classes.append(self.name)


class Achieve(Reward, verb="achieve"):
    """An achievement that is won."""

    name: Annotated[str, Reference("achievements")]

    def gifts(self, box: Box) -> list[Key]:
        return [("achievements", self.name)]

    def give(self, party: Party) -> None:
        achievement = party.box.achievements[self.name]
        if achievement.needs and achievement.needs not in party.achievements:
            return
        family = (self.name, *achievement.upgrades)
        for other in [each for each in party.achievements if each not in family]:
            if achievement.group and party.box.achievements[other].group == achievement.group:
                Forfeit(other).give(party)
        party.achievements += [each for each in family if each not in party.achievements][:1]


class Forfeit(Reward, verb="lose-achievement"):
    """An achievement that is lost."""

    name: Annotated[str, Reference("achievements")]

    def give(self, party: Party) -> None:
        if self.name in party.achievements:
            party.achievements.remove(self.name)
            _add(party.lost_achievements, self.name)


class AddEvent(Reward, verb="add-event"):
    """An event that is shuffled into its deck."""

    name: Annotated[str, Reference("events")]

    def describe(self, words: Wording) -> Inline:
        event = words.box.events[self.name]
        return words.fill(f"add-{event.deck}-event", name=event.name)

    def gifts(self, box: Box) -> list[Key]:
        return [("events", self.name)]

    def give(self, party: Party) -> None:
        event = party.box.events[self.name]
        if event not in party.events[event.deck]:
            party.events[event.deck].append(event)
            party.table.shuffle(party.events[event.deck])


class DrawRandom(Reward, verb="random"):
    """Unlocks one of the scenarios or items marked random."""

    what: Annotated[str, Variant(("scenario", "item-design"))]

    def gifts(self, box: Box) -> list[Key]:
        if self.what == "scenario":
            return [("scenarios", each.id) for each in box.in_order() if each.random]
        return [("items", each.id) for each in box.items.values() if each.random]

    def give(self, party: Party) -> None:
        known, gain = (party.unlocked, Unlock) if self.what == "scenario" else (party.designs, Design)
        if left := [name for _, name in self.gifts(party.box) if name not in known]:
            party.run([gain(party.table.chance.pick(left))])


@dataclass(frozen=True, slots=True)
class Choice(Located):
    prompt: Text
    do: Effects = ()


class Choose(Reward, verb="choose"):
    """The players take one of these."""

    choices: Annotated[tuple[Choice, ...], Several(shared("choice"), 2, 12)]

    def parts(self) -> Sequence[Rule]:
        return [effect for choice in self.choices for effect in choice.do]

    def describe(self, words: Wording) -> Inline:
        lines = (joined([Strong(each.prompt), words.sentences(each.do)], " ") for each in self.choices)
        return words.fill("choose", choices=[["\n– ", line] for line in lines])

    def sentence(self, words: Wording) -> Inline:
        return capitalised(self.describe(words))

    def apply(self, party: Party) -> None:
        options = {f"choice-{number}": each for number, each in enumerate(self.choices, 1)}
        party.run(party.table.decide(None, "reward", options).do)


def _add(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)
