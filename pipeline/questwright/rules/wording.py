"""Rules as printed text, in the reader's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, Self

from questwright.phrasebook import Phrasebook
from questwright.records import Text
from questwright.rules.terms import Terms
from questwright.sheets.inline import (
    Boxes,
    DieTable,
    Emphasis,
    Filled,
    Icon,
    Inline,
    Link,
    Strong,
    Verbatim,
    joined,
    phrase,
)


class Voice(StrEnum):
    """Whom an effect concerns. The phrase `who-VOICE` fills the blank `{who}`."""

    EACH = "each"
    YOUR = "your"
    THAT = "that"


class WordedTable(NamedTuple):
    """A die table in words."""

    heading: Inline
    rows: Sequence[tuple[str, Inline]]
    """The results of each row, and what happens on them."""
    afterwards: str
    """Stands before what follows the table, so that it is not read as part of the last row."""


class WordedEffect(Protocol):
    def clause(self, words: "Wording") -> Inline: ...

    def sentence(self, words: "Wording") -> Inline: ...

    def table(self, words: "Wording") -> WordedTable | None: ...


@dataclass(frozen=True)
class Wording:
    phrases: Phrasebook
    terms: Terms
    box: Any
    """The game's model, in which names are looked up."""
    voice: Voice = Voice.EACH
    entry: Callable[[int], Inline] = str
    """Words the number in a link."""

    def voiced(self, voice: Voice) -> Self:
        return replace(self, voice=voice)

    def say(self, key: str, /, **blanks: object) -> str:
        return self.phrases.say(key, who=self.who(), **blanks)

    def plural(self, key: str, count: int, /, **blanks: object) -> str:
        return self.phrases.plural(key, count, who=self.who(), **blanks)

    def fill(self, key: str, count: int | None = None, /, **blanks: Inline) -> Inline:
        """Fill in a phrase, keeping the links and the addresses of what goes into its blanks."""
        return phrase(self.phrases, key, count, who=self.who(), **blanks)

    def who(self) -> str:
        return self.phrases.say(f"who-{self.voice}")

    def name(self, kind: str, record_id: str) -> Inline:
        name: Text | None = getattr(self.box, kind.replace("-", "_"))[record_id].name
        return name or record_id

    def listing(self, items: Iterable[Inline], joiner: str = "and") -> Inline:
        """Join items as "a, b and c"; `joiner` is `and` or `or`."""
        *rest, last = list(items) or [""]
        return [joined(rest), f" {self.say(joiner)} ", last] if rest else last

    def amounts(self, kind: str, counts: Mapping[str, int]) -> Inline:
        return self.listing([f"{count} ", self.name(kind, key)] for key, count in counts.items())

    def clauses(self, effects: Iterable[WordedEffect]) -> Inline:
        """Word effects as one part of a sentence."""
        return joined((effect.clause(self) for effect in effects), self.say("then")) or self.say("nothing")

    def sentences(self, effects: Iterable[WordedEffect]) -> Inline:
        return joined((effect.sentence(self) for effect in effects), " ")

    def rules(self, effects: Iterable[WordedEffect], text: Text | None = None) -> Inline:
        """Word effects as sentences, with a line for each row of a die table. `text` takes their place."""
        if text:
            return text
        worded: list[Inline] = []
        gap = ""
        for effect in effects:
            if table := effect.table(self):
                rows = [self.fill("table-row", results=results, do=do) for results, do in table.rows]
                worded += [
                    gap,
                    as_sentence(table.heading),
                    DieTable(table.rows, [["\n", row] for row in rows]),
                ]
                gap = f"\n{table.afterwards} "
            else:
                worded += [gap, effect.sentence(self)]
                gap = " "
        return worded


def capitalised(text: Inline) -> Inline:
    if isinstance(text, str):
        raised = text[:1].upper() + text[1:]
        return Text(raised, text.at) if isinstance(text, Text) else raised
    if isinstance(text, Sequence) and text:
        return [capitalised(text[0]), *text[1:]]
    return text


def as_sentence(clause: Inline) -> Inline:
    return [capitalised(clause), "."]


def as_typed(text: Inline) -> str:
    """Return the words for a terminal, with each icon as `[name]`."""
    match text:
        case None:
            return ""
        case str() | int():
            return str(text)
        case Icon(name):
            return f"[{name}]"
        case Strong(inner) | Emphasis(inner) | Link(inner) | Verbatim(inner) | Filled(inner):
            return as_typed(inner)
        case DieTable(_, in_words):
            return as_typed(in_words)
        case Boxes(count):
            return "[ ]" * count
    return "".join(map(as_typed, text))
