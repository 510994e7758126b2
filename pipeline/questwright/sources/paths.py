"""The two sorts of pattern in pack.yaml: one for files, and one for the values inside a file or record."""

import re
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase

from questwright.records import Json
from questwright.sources.model import Steps

ANY_KEY = "*"
THE_KEYS = "$keys"


def as_tuple(one_or_more: Json) -> tuple[str, ...]:
    return (one_or_more,) if isinstance(one_or_more, str) else tuple(one_or_more)


def file_matcher(patterns: Iterable[str]) -> Callable[[str], bool]:
    """`*` stands for part of one name, and `**` for any folders. A folder stands for all that is in it."""
    split = [_parts(each) for each in patterns]
    starts = tuple(re.split(r"[*?\[]", "/".join(parts))[0] for parts in split)
    return lambda path: path.startswith(starts) and any(_matches(parts, path.split("/")) for parts in split)


def may_lead_into(pattern: str, folder: str) -> bool:
    """Say whether a pattern can match files in or below a folder at the top."""
    first, *rest = _parts(pattern)
    return first in ("**", folder) or (bool(rest) and fnmatchcase(folder, first))


def _parts(pattern: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", pattern) if part not in ("", ".")] or [
        "**" if pattern else ""
    ]


def _matches(pattern: list[str], names: list[str]) -> bool:
    reached = {0}
    for part in pattern:
        if part == "**":
            reached = set(range(min(reached), len(names) + 1))
        else:
            waiting = [index for index in reached if index < len(names)]
            reached = {i + 1 for i in waiting if names[i] == part or fnmatchcase(names[i], part)}
        if not reached:
            return False
    return len(names) in reached or "*" not in pattern[-1]


def values_at(value: Json, path: str, steps: Steps = ()) -> Iterator[tuple[Steps, Json]]:
    """Yield what a path such as `faces.name` leads to. A list on the way stands for each of its items."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from values_at(item, path, (*steps, index))
    elif not path:
        yield steps, value
    elif isinstance(value, dict):
        first, _, rest = (path, "", "") if path in value else path.partition(".")
        if first in value:
            yield from values_at(value[first], rest, (*steps, first))
        elif first == ANY_KEY:
            for key, item in value.items():
                yield from values_at(item, rest, (*steps, key))
        elif first == THE_KEYS:
            yield from (((*steps, key), key) for key in value)
