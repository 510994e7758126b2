"""Sheets or cards that are made and not yet written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from questwright.diagnostics import Finding
from questwright.outputs import write_folder
from questwright.sources.folder import shown


@dataclass(frozen=True, slots=True)
class Printed:
    folder: str
    """`sheets` or `cards`."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """By path in that folder. The first is the one to open."""
    findings: Sequence[Finding] = ()
    """If one is an error that the pack does not allow, the files must not be written."""
    what: str = ""
    """Such as "12 sheets"."""
    notes: Sequence[str] = ()
    """Further lines for the summary."""
    cards: int = 0
    """How many cards are printed, copies included."""

    def write(self, pack_output: Path) -> list[str]:
        """Replace the folder's output, and return the lines that say so."""
        folder = pack_output / self.folder
        paths = write_folder(folder, self.files) if self.files or folder.exists() else []
        return [*(f"Wrote {self.what}: {shown(path)}" for path in paths[:1]), *self.notes]
