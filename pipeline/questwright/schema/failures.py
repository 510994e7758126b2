"""What a validator reports, with a failed choice of forms narrowed to the form that was meant."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from questwright.records import Json
from questwright.sources.model import Steps

_TELLING = ("type", "enum")
"""The keywords that tell one form from another."""


class Failure(NamedTuple):
    keyword: str
    bound: Json
    """What the keyword asks for, or the keys that break it."""
    path: Steps
    value: Json


def failures(errors: Iterable[Any]) -> list[Failure]:
    found = [failure for error in errors for failure in _failures(error)]
    # A value that lacks what tells its form fits several, and the lack is the fault.
    return [failure for failure in found if failure.keyword != "oneOf"] or found


def _failures(error: Any) -> Iterator[Failure]:
    keyword, bound, path = error.kind.name, error.kind.value, tuple(error.instance_path)
    if keyword in ("oneOf", "anyOf") and all(bound):
        yield from _nearest([failures(form) for form in bound], path)
    elif keyword == "propertyNames":
        yield Failure(keyword, failures([bound])[0], path, error.instance)
    elif keyword == "const":
        yield Failure("enum", [bound], path, error.instance)
    elif keyword == "unevaluatedProperties":
        yield Failure("additionalProperties", bound, path, error.instance)
    else:
        yield Failure(keyword, bound, path, error.instance)


def _nearest(forms: list[list[Failure]], path: Steps) -> list[Failure]:
    for first in forms[0]:
        same = [
            next((f for f in form if (f.keyword, f.path) == (first.keyword, first.path)), None)
            for form in forms
        ]
        if first.keyword in _TELLING and all(same):
            options = [option for failure in same if failure for option in failure.bound]
            return [first._replace(bound=options)]

    def distance(form: list[Failure]) -> tuple[bool, int, int]:
        wrong_sort = any(failure.keyword in _TELLING and failure.path == path for failure in form)
        return wrong_sort, sum(failure.keyword == "enum" for failure in form), len(form)

    return min(forms, key=distance)
