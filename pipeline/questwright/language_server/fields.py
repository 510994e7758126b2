"""Which field of which record stands at some steps of a file, and what its schema says of it."""

from dataclasses import dataclass
from pathlib import Path

from questwright.language_server.workspace import item_at
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.schema.catalog import core_kind
from questwright.schema.shapes import Shape
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.model import Steps


@dataclass(frozen=True, slots=True)
class Field:
    root: Shape
    """The shape of the record, or of pack.yaml."""
    steps: Steps
    """From the start of that."""
    item: Item | None = None

    @property
    def shape(self) -> Shape:
        return self.root.at(self.steps)

    @property
    def holder(self) -> Shape:
        return self.root.at(self.steps[:-1])


def field_at(linker: Linker | None, path: Path, steps: Steps) -> Field | None:
    if path.name == MANIFEST_FILE:
        return Field(core_kind("pack").shape, steps)
    item = item_at(linker, path, steps) if linker else None
    return Field(item.own_shape or item.kind.shape, steps[len(item.steps) :], item) if item else None
