"""Hexes as authors write them, with their addresses."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from questwright.games.gloomhaven.model.hexes import Hex, block
from questwright.records import At, Json, Languages, Located


@dataclass(frozen=True, slots=True)
class Spot(Located):
    """One hex, such as `C4`."""

    hex: Hex

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        return cls(Hex.named(value), at=at)


@dataclass(frozen=True, slots=True)
class Patch(Located):
    """One hex, or a block of them such as `A1-D5`."""

    hexes: tuple[Hex, ...]

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        ends = value.split("-")
        return cls(block(Hex.named(ends[0]), Hex.named(ends[-1])), at=at)


def hexes_of(patches: Iterable[Patch]) -> list[Hex]:
    return sorted({each for patch in patches for each in patch.hexes})
