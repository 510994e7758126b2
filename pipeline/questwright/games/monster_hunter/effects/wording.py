"""Rules as printed text, in the reader's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from questwright.games.monster_hunter.effects.abilities import Ability
from questwright.games.monster_hunter.effects.base import Condition, Effect
from questwright.games.monster_hunter.effects.conditions import ManualCondition
from questwright.games.monster_hunter.effects.flow import EachHunter, Manual, Roll, Say
from questwright.games.monster_hunter.model import Box, Quest
from questwright.phrasebook import Phrasebook

Voice = Literal["each", "your", "that"]
"""Whom an effect on a hunter concerns: each hunter, your hunter, or that hunter."""
_WITH_A_SUBJECT = frozenset(
    {
        "gain",
        "sharpen",
        "use-potion",
        "recover-stamina",
        "tire",
        "draw-cards",
        "discard-cards",
        "dull",
        "swap-resources",
        "gain-resistance",
    }
    | {f"{verb}-hunter" for verb in ("damage", "heal", "afflict", "move", "push")}
)


def capitalised(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


@dataclass(frozen=True, slots=True)
class Wording:
    phrases: Phrasebook
    box: Box
    voice: Voice = "each"
    entry: Callable[[int], str] = str
    """Words the number in a link."""

    def voiced(self, voice: Voice) -> Self:
        return replace(self, voice=voice)

    def say(self, key: str, /, **blanks: object) -> str:
        return self.phrases.say(key, who=self.phrases.say(f"who-{self.voice}"), **blanks)

    def plural(self, key: str, count: int, /, **blanks: object) -> str:
        return self.phrases.plural(key, count, who=self.phrases.say(f"who-{self.voice}"), **blanks)

    def has_subject(self, effect: Effect) -> bool:
        return effect.verb in _WITH_A_SUBJECT

    def name(self, kind: str, key: str) -> str:
        """Return a record's name, or with no kind the icon of a symbol."""
        if not kind:
            return f"[{key}]"
        record = getattr(self.box, kind.replace("-", "_"))[key]
        if isinstance(record, Quest):
            return self.say(f"quest-{record.type}", monster=self.box.monsters[record.monster].name)
        name: str = record.name
        return name

    def resources(self, counts: Mapping[str, int]) -> str:
        return self.phrases.listing(f"{count} {self.name('resources', key)}" for key, count in counts.items())

    def clauses(self, effects: Sequence[Effect]) -> str:
        """Word effects as one part of a sentence."""
        worded = (
            f"({each.describe(self)})" if each.compound else each.describe(self).removesuffix(".")
            for each in effects
        )
        return self.say("then").join(worded) or self.say("nothing")

    def sentence(self, effect: Effect) -> str:
        clause = capitalised(effect.describe(self))
        return clause if isinstance(effect, Say | Manual) else f"{clause}."

    def rules(self, effects: Sequence[Effect], text: str | None = None) -> str:
        """Word effects as sentences, with each row of a die table on a line of its own."""
        if text:
            return text
        worded, after = "", ""
        for effect in effects:
            lead = f"\n{self.say(after)} " if after else " "
            each = isinstance(effect, EachHunter) and len(effect.do) == 1
            roll = effect.do[0] if isinstance(effect, EachHunter) and each else effect
            if isinstance(roll, Roll):
                words = self.voiced("that") if each else self
                heading = self.say(f"each-{roll.verb}" if each else roll.verb)
                rows = [(row.results, " ".join(map(words.sentence, row.do))) for row in roll.rows]
                nothing = f"{capitalised(self.say('nothing'))}."
                lines = [self.say("table-row", results=results, do=do or nothing) for results, do in rows]
                worded += lead + "\n".join([f"{capitalised(heading)}.", *lines])
                after = "after-each-roll" if each else "after-roll"
            else:
                worded, after = worded + lead + self.sentence(effect), ""
        return worded.lstrip()

    def abilities(self, abilities: Iterable[Ability], text: str | None = None) -> str:
        return text or " ".join(
            capitalised(each.describe(self)) + "." * (not each.manual) for each in abilities
        )

    def lasting(
        self, effects: Sequence[Effect], abilities: Iterable[Ability], text: str | None = None
    ) -> str:
        """Word a rule that has both an immediate part and a lasting one."""
        return text or f"{self.rules(effects)} {self.abilities(abilities)}".strip()

    def requirement(self, condition: Condition, text: str | None = None) -> str:
        if text or isinstance(condition, ManualCondition):
            return text or condition.describe(self)
        return self.say("only-if", condition=condition.describe(self))
