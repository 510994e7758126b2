"""What several kinds of record have."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from questwright.records import At, Json, Languages, Located, Text
from questwright.rules import Ability


class Movement(NamedTuple):
    direction: str
    nodes: int

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        [(direction, nodes)] = value.items()
        return cls(direction, nodes)


class Unique:
    """A record is the same only as itself, which is quick to test."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SpecialRule(Located):
    name: Text
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None
