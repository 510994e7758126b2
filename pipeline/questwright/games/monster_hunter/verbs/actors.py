"""Effects that say which hunters other effects concern."""

from collections.abc import Sequence
from typing import Annotated

from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT
from questwright.games.monster_hunter.rules import movement
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.verbs.gathering import Gain
from questwright.games.monster_hunter.verbs.personal import Personal
from questwright.rules import Effect, Effects, Voice, Wording
from questwright.rules.flow import Choose, Roll
from questwright.rules.language import every, leaves
from questwright.rules.values import Nested, Number
from questwright.rules.wording import WordedTable
from questwright.sheets.inline import Inline


class _ForAll(Effect[Hunt]):
    """Its effects are sure to run."""

    do: Effects

    def sequences(self) -> Sequence[Effects]:
        return [self.do]

    def leaves(self, surely: bool) -> bool:
        return leaves(self.do, surely=surely)

    def describe(self, words: Wording) -> Inline:
        return super().describe(words.voiced(Voice.THAT))


class EachHunter(_ForAll, verb="each-hunter"):
    """Each hunter in turn takes these effects, with their own dice."""

    def describe(self, words: Wording) -> Inline:
        each = words.voiced(Voice.EACH)
        match self.do:
            case (Personal() as only,) if words.voice is not Voice.EACH:
                return only.describe(each)
            case (Choose(choices=((Gain() as one,), (Gain() as other,))),):
                either = [words.amounts("resources", gain.resources) for gain in (one, other)]
                return each.fill("gain", resources=words.listing(either, "or"))
        return super().describe(words)

    def table(self, words: Wording) -> WordedTable | None:
        match self.do:
            # In such a table, "each hunter" is read as each who rolled that result.
            case (Roll() as roll,) if not any(isinstance(rule, EachHunter) for rule in every([roll])):
                rows = roll.table(words.voiced(Voice.THAT)).rows
                return WordedTable(words.say(f"each-{roll.verb}"), rows, words.say("after-each-roll"))
        return None

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.hunters:
            hunt.run_as([hunter], self.do)


class OneHunter(_ForAll, verb="one-hunter"):
    """One hunter of the players' choice takes these effects."""

    def apply(self, hunt: Hunt) -> None:
        chosen = hunt.table.decide(None, "who", {hunter.id: hunter for hunter in hunt.hunters}, self)
        hunt.run_as([chosen], self.do)


class SomeHunters(Effect[Hunt], verb="some-hunters"):
    """Hunters of the players' choice take some effects."""

    count: Annotated[int, Number(1, 4, about="The most hunters.")]
    do: Annotated[Effects, Nested(about="What each does.")]

    def sequences(self) -> Sequence[Effects]:
        return [self.do]

    def describe(self, words: Wording) -> Inline:
        return super().describe(words.voiced(Voice.THAT))

    def apply(self, hunt: Hunt) -> None:
        waiting = {hunter.id: hunter for hunter in hunt.hunters}
        for _ in range(self.count):
            if not (hunter := hunt.table.decide(None, "who", {**waiting, "nobody": None}, self)):
                return
            hunt.run_as([waiting.pop(hunter.id)], self.do)


class TheTarget(Effect[Hunt], verb="the-target"):
    """The monster's target takes these effects. Between behaviours, that is its latest target."""

    places = IN_THE_HUNT
    do: Effects

    def sequences(self) -> Sequence[Effects]:
        return [self.do]

    def describe(self, words: Wording) -> Inline:
        return super().describe(words.voiced(Voice.THAT))

    def apply(self, hunt: Hunt) -> None:
        if target := movement.find_target(hunt):
            hunt.run_as([target], self.do)
