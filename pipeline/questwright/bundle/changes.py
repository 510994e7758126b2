"""How one record differs from its earlier self, in the words of its schema."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from questwright.records import Json
from questwright.schema.shapes import Shape
from questwright.schema.walk import fields, id_key, is_text, settled, walk
from questwright.sources.model import Steps
from questwright.sources.runs import runs_of

_LONGEST = 90
_ALIGNED = 300
"""Longer lists are compared position by position, since aligning them takes quadratic time."""


class Change(NamedTuple):
    path: Steps
    old: Json
    new: Json
    text: str


class _Where(NamedTuple):
    path: Steps = ()
    part: str = ""
    """The part of the record that holds the value, such as "entry 12"."""
    inner: Steps = ()
    """The path from that part."""
    labels: Callable[[], Counter[str]] = Counter
    under_verb: bool = False
    """The value is a field of a verb that needs no naming: the damage of an attack."""

    def into(self, step: str | int) -> "_Where":
        under_verb = self.under_verb and isinstance(step, str)
        return self._replace(path=(*self.path, step), inner=(*self.inner, step), under_verb=under_verb)


class Changes:
    """`name_of` gives the name of the record that a reference means, or None if the value is none."""

    def __init__(self, name_of: Callable[[str, Shape], str | None], language: str) -> None:
        self._name_of, self._language = name_of, language

    def between(self, old: Json, new: Json, shape: Shape) -> Iterator[Change]:
        return self._compare(old, new, shape, _Where(labels=_labels(new, shape)))

    def _compare(self, old: Json, new: Json, shape: Shape, where: _Where) -> Iterator[Change]:
        if _key(old) == _key(new):
            return
        narrow = settled(old if new is None else new, shape)
        if old is None or new is None:
            shown = self._shown(old if new is None else new, shape)
            yield self._change(where, old, new, f"{'removed' if new is None else 'added'} ({shown})")
        elif is_text(old, narrow) and is_text(new, narrow):
            yield from self._texts(old, new, where)
        elif "x-card-numbers" in narrow.notes:
            yield self._change(where, old, new, f"{self._shown(old, shape)} to {self._shown(new, shape)}")
        elif isinstance(old, dict) and isinstance(new, dict):
            if len(old | new) == 1 and where.inner and isinstance(where.inner[-1], int):
                where = where._replace(under_verb=bool(narrow.member(*new or old).get("required")))
            for key in fields(old | new, narrow):
                yield from self._compare(old.get(key), new.get(key), narrow.member(key), where.into(key))
        elif isinstance(old, list) and isinstance(new, list):
            yield from self._lists(old, new, narrow, where)
        elif "x-asset" in narrow.notes:
            yield self._change(where, old, new, "is another file")
        elif where.part and "/" in narrow.notes.get("x-ref", ""):
            yield Change(where.path, old, new, f"{where.part} now leads to {new}, not {old}")
        else:
            yield self._change(where, old, new, f"{self._shown(old, shape)} to {self._shown(new, shape)}")

    def _texts(self, old: Json, new: Json, where: _Where) -> Iterator[Change]:
        old, new = (text if isinstance(text, dict) else {self._language: text} for text in (old, new))
        for language in sorted(old.keys() | new.keys()):
            before, after = old.get(language), new.get(language)
            if before != after:
                words = " to ".join(f'"{each}"' for each in _differing(before or "", after or ""))
                if before is None or after is None:
                    words = f'{"removed" if before else "added"} ("{_cut(before or after)}")'
                tag = "" if language == self._language else f"in {language} "
                yield self._change(where, before, after, tag + words)._replace(path=(*where.path, language))

    def _lists(self, old: list[Json], new: list[Json], shape: Shape, where: _Where) -> Iterator[Change]:
        member = shape.item(0)
        key = id_key(member)
        if key and all(isinstance(item, dict) and key in item for item in (*old, *new)):
            yield from self._parts(old, new, member, key, where)
            return
        before, after = list(map(_key, old)), list(map(_key, new))
        if sorted(before) == sorted(after):
            yield self._change(where, old, new, "in a new order")
            return
        blocks = [("replace", 0, len(old), 0, len(new))]
        if max(len(old), len(new)) <= _ALIGNED:
            blocks = list(SequenceMatcher(None, before, after, autojunk=False).get_opcodes())
        for _, start, end, first, last in blocks:
            for offset, (was, now) in enumerate(zip_longest(old[start:end], new[first:last])):
                index = (start if now is None else first) + offset
                whole = where._replace(path=(*where.path, index))
                if was is None or now is None:
                    shown = self._shown(was if now is None else now, shape.item(index))
                    yield self._change(
                        whole, was, now, f"{'no longer' if now is None else 'now'} includes {shown}"
                    )
                elif _other_verb(was, now):
                    words = " to ".join(self._shown(each, shape.item(index)) for each in (was, now))
                    yield self._change(whole, was, now, words)
                else:
                    yield from self._compare(was, now, shape.item(index), where.into(index))

    def _parts(self, old: Json, new: Json, shape: Shape, key: str, where: _Where) -> Iterator[Change]:
        noun = shape.member(key).notes["x-id"]
        before, after = ({str(item[key]): (i, item) for i, item in enumerate(items)} for items in (old, new))
        for name, (index, item) in (before | after).items():
            path, part = (*where.path, index), f"{noun} {name}"
            if name not in before:
                yield Change(path, None, item, f"{part} added")
            elif name not in after:
                yield Change(path, item, None, f"{part} removed")
            else:
                yield from self._compare(
                    before[name][1], item, shape, _Where(path, part, (), _labels(item, shape))
                )
        if [name for name in before if name in after] != [name for name in after if name in before]:
            yield self._change(where, list(before), list(after), "in a new order")

    def _change(self, where: _Where, old: Json, new: Json, words: str) -> Change:
        label = _label(where.inner)
        places = [
            f"{_words(str(before))} {step + 1}"
            for before, step in zip(where.inner, where.inner[1:-1], strict=False)
            if isinstance(step, int)
        ]
        unclear = places and (where.labels()[label] != 1 or old is None or new is None)
        label = _label(where.inner, skip=where.under_verb) or label
        text = " ".join(filter(None, [label, words, f"(in {', '.join(places)})" * bool(unclear)]))
        return Change(where.path, old, new, f"{where.part}: {text}" if where.part else text)

    def _shown(self, value: Json, shape: Shape) -> str:
        shape = settled(value, shape)
        if is_text(value, shape):
            words = value if isinstance(value, str) else value.get(self._language) or value[min(value)]
            return f'"{_cut(words)}"'
        if "x-card-numbers" in shape.notes and isinstance(value, list):
            return runs_of(value)
        if "x-asset" in shape.notes:
            return "a file"
        if isinstance(value, dict):
            pairs = (
                f"{_words(key)} {self._shown(value[key], shape.member(key))}" for key in fields(value, shape)
            )
            return _cut(", ".join(pairs)) or "nothing"
        if isinstance(value, list):
            return _cut("; ".join(self._shown(v, shape.item(i)) for i, v in enumerate(value))) or "nothing"
        if isinstance(value, str):
            return self._name_of(value, shape) or _cut(value)
        return json.dumps(value)


def _key(value: Json) -> str:
    """Python takes 1 and true for equal, and JSON does not."""
    return json.dumps(value, sort_keys=True)


def _other_verb(old: Json, new: Json) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and not old.keys() & new.keys()


def _words(key: str) -> str:
    return key.replace("-", " ")


def _label(steps: Steps, skip: int = 0) -> str:
    """Name a value by its keys since the last list."""
    while steps and isinstance(steps[-1], int):
        steps = steps[:-1]
    start = max((index + 1 for index, step in enumerate(steps) if isinstance(step, int)), default=0)
    return " ".join(_words(str(key)) for key in steps[start + skip :])


def _labels(value: Json, shape: Shape) -> Callable[[], Counter[str]]:
    counts = Counter[str]()

    def counted() -> Counter[str]:
        if not counts:
            counts.update(_label(visit.steps) for visit in walk(value, shape))
        return counts

    return counted


def _cut(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


def _differing(old: str, new: str) -> tuple[str, str]:
    """Return two texts from just before their first difference, where they are too long to show whole."""
    same = next(
        (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
    )
    start = old.rfind(" ", 0, max(0, same - 20)) + 1 if max(len(old), len(new)) > _LONGEST else 0
    return "…" * bool(start) + _cut(old[start:]), "…" * bool(start) + _cut(new[start:])
