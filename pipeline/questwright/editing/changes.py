"""What can be done to a value, and the edits to a text that do it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.sources.model import Steps


class EditError(QuestwrightError):
    """A change that cannot be made. No file has been touched."""

    exit_status = 1


@dataclass(frozen=True, slots=True)
class Put:
    """Give a key or an item of a list this value. A key that is missing is added."""

    steps: Steps
    value: Json
    before: str | None = None
    """The key that an added one should stand before. Without one, it goes last."""


@dataclass(frozen=True, slots=True)
class Insert:
    """Add an item to a list. The last step is the position that it takes."""

    steps: Steps
    value: Json


@dataclass(frozen=True, slots=True)
class Remove:
    steps: Steps


@dataclass(frozen=True, slots=True)
class Reword:
    """Replace the characters from `start` to `end` of a text, a number or a key, or else all of them."""

    steps: Steps
    words: str
    start: int = 0
    end: int | None = None
    on_key: bool = False
    within: str = ""
    """The text that the offsets count, if reading may have trimmed it or composed its accents."""

    def applied_to(self, old: str) -> str:
        return old[: self.start] + self.words + ("" if self.end is None else old[self.end :])


Change = Put | Insert | Remove | Reword


@dataclass(frozen=True, slots=True)
class TextEdit:
    """Offsets count the characters of the text as it was given, whatever its line ends."""

    start: int
    end: int
    text: str


def applied(text: str, edits: Iterable[TextEdit]) -> str:
    parts, done = [], 0
    for edit in sorted(edits, key=lambda each: (each.start, each.end)):
        parts += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join([*parts, text[done:]])


def without_repeats(edits: Iterable[TextEdit]) -> list[TextEdit]:
    """Two changes reach the same characters when an alias repeats a value."""
    ordered = sorted(dict.fromkeys(edits), key=lambda each: (each.start, each.end))
    if any(first.end > second.start for first, second in pairwise(ordered)):
        raise EditError("one value would have to change in two ways. Write out the alias that repeats it.")
    return ordered


def line_end_of(text: str) -> str:
    found = re.search(r"\r*\n|\r", text)
    return found[0] if found else "\n"


def line_start(text: str, offset: int) -> int:
    newline = text.rfind("\n", 0, offset)
    return max(newline, text.rfind("\r", newline + 1, offset)) + 1


_REST_OF_LINE = re.compile(r"[^\r\n]*")


def end_of_line(text: str, offset: int) -> int:
    rest = _REST_OF_LINE.match(text, offset)
    return rest.end() if rest else offset


def find_words(written: str, value: str, start: int, end: int) -> tuple[int, int] | None:
    """Find a part of a value in the way that it is written, with its quotes and folded lines."""
    pattern = re.compile(r"\s+".join(map(re.escape, value[start:end].split())))
    in_value = [found.start() for found in pattern.finditer(value)]
    in_writing = [found.span() for found in pattern.finditer(written)]
    if start not in in_value or len(in_value) != len(in_writing):
        return None
    return in_writing[in_value.index(start)]


def nested(steps: Steps, value: Json) -> Json:
    """Return what must be added for a value to stand at these steps."""
    for step in reversed(steps):
        value = [value] if isinstance(step, int) else {step: value}
    return value


def changed(holder: Json, change: Change) -> Json:
    """Return plain values as they are after a change, leaving those given as they were."""

    def inside(value: Json, steps: Steps) -> Json:
        if not steps:
            if isinstance(change, Reword):
                return change.applied_to(str(value))
            return None if isinstance(change, Remove) else change.value
        step, rest = steps[0], steps[1:]
        if not isinstance(value, list if isinstance(step, int) else dict):
            value = [] if isinstance(step, int) else {}
        copy: Json = value.copy()
        present = step < len(copy) if isinstance(step, int) else step in copy
        if not rest and isinstance(change, Reword) and change.on_key:
            return {change.applied_to(key) if key == step else key: item for key, item in copy.items()}
        if isinstance(change, Remove) and not (rest and present):
            if present:
                del copy[step]
        elif isinstance(step, int) and (not present or (not rest and isinstance(change, Insert))):
            copy.insert(step, inside(None, rest))
        else:
            copy[step] = inside(copy[step] if present else None, rest)
        return copy

    return inside(holder, change.steps)


def differences(old: Json, new: Json, steps: Steps = ()) -> Iterator[Change]:
    """Yield small changes that, made one after another, turn a value into another."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() & new.keys():
        for key, value in new.items():
            yield from (
                differences(old[key], value, (*steps, key)) if key in old else [Put((*steps, key), value)]
            )
        yield from (Remove((*steps, key)) for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        yield from _list_differences(old, new, steps)
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield Put(steps, new)


def _list_differences(old: list[Json], new: list[Json], steps: Steps) -> Iterator[Change]:
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    # Once the earlier runs are changed, each run starts at its position in the new list.
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        paired = min(old_end - old_start, new_end - new_start)
        for offset in range(paired):
            position = new_start + offset
            yield from differences(old[old_start + offset], new[position], (*steps, position))
        for position in range(new_start + paired, new_end):
            yield Insert((*steps, position), new[position])
        for _ in range(old_start + paired, old_end):
            yield Remove((*steps, new_end))
