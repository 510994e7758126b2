"""Verbs about where the reader goes, and has been."""

from typing import Annotated

from questwright.adventures.gamebook.model import ENDINGS, Place, into_adventure
from questwright.adventures.gamebook.reader import VISITED, Reader
from questwright.adventures.verbs import ENTRY_NUMBER, Link
from questwright.rules import Condition, Scene
from questwright.rules.language import Destination
from questwright.rules.values import Reference, Variant


class End(Link, verb="end"):
    """The adventure ends: win, lose or other."""

    ending: Annotated[str, Variant(ENDINGS)]

    def destination(self) -> Destination:
        return self.ending

    def apply(self, scene: Scene[None]) -> None:
        scene.table.saw(self)
        super().apply(scene)


class GotoAdventure(Link, verb="goto-adventure"):
    """Go on to the start of another adventure, keeping every counter and item."""

    adventure: Annotated[str, Reference("adventures")]

    def destination(self) -> Destination:
        return into_adventure(self.adventure)


class Visited(Condition[Reader], verb="visited"):
    """The reader has been to this entry before now."""

    entry: Annotated[int, ENTRY_NUMBER]

    def holds(self, reader: Reader) -> bool:
        return reader.has(VISITED, holder=Place(reader.place.adventure, self.entry))
