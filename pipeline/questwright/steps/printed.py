"""Sheets or cards that are made and not yet written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from questwright.diagnostics import Finding
from questwright.outputs import write_folders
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
        write_folders(self.output(pack_output))
        return self.summary(pack_output)

    def output(self, pack_output: Path) -> dict[Path, Mapping[str, bytes]]:
        folder = pack_output / self.folder
        return {folder: self.files} if self.files or folder.exists() else {}

    def summary(self, pack_output: Path) -> list[str]:
        first = [pack_output / self.folder / name for name in self.files][:1]
        return [*(f"Wrote {self.what}: {shown(path)}" for path in first), *self.notes]
