"""Opening what a command works on: a pack, which is compiled first, or a bundle."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.bundle import Bundle
from questwright.bundle.file import FILE_NAME, read_bundle
from questwright.diagnostics import Diagnostic, Finding, Place, Stage, repeats
from questwright.diagnostics.checks import address
from questwright.diagnostics.reports import tally
from questwright.errors import DamagedFileError, QuestwrightError
from questwright.game import Game, find_game
from questwright.link.faults import in_order
from questwright.link.manifest import find_pack
from questwright.outputs import write_folder
from questwright.sheets.file_names import file_name
from questwright.sources.folder import shown
from questwright.steps.catalogs import game_for
from questwright.steps.check import Checked, check_pack

if TYPE_CHECKING:
    from questwright.table import Engine


class ContentError(QuestwrightError):
    """A pack has errors, so there is no bundle to work on."""

    exit_status = 1

    def __init__(self, name: str, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(f"{name}: {tally(diagnostics)}")
        self.diagnostics = tuple(diagnostics)


@dataclass(frozen=True, slots=True)
class Target:
    bundle: Bundle
    game: Game
    name: str
    """What to type to open it again."""
    checked: Checked | None = None

    @classmethod
    def of(cls, checked: Checked, name: str | None = None) -> "Target":
        if not checked.bundle or not checked.game:
            raise ContentError(checked.name, checked.diagnostics)
        return cls(checked.bundle, checked.game, name or shown(checked.folders[-1]), checked)

    @classmethod
    def of_bundle(cls, bundle: Bundle, name: str, file: Path) -> "Target":
        """Open a bundle that was read from `file`."""
        game = game_for(find_game(bundle.game), bundle.schemas)
        try:
            if game.model:
                bundle.view(game.model)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise DamagedFileError(
                f"{file} holds records that this Questwright cannot read. Upgrade it."
            ) from None
        return cls(bundle, game, name)

    def engine(self) -> "Engine":
        if engine := self.game.engine(self.bundle):
            return engine
        raise QuestwrightError(f'the game "{self.game.id}" has no engine, so {self.name} cannot be played.')

    def diagnose(self, findings: Iterable[Finding], finished: Stage | None = None) -> list[Diagnostic]:
        """Place findings in the sources. A bundle has none, so there the message names the record."""
        if self.checked:
            return self.checked.diagnose(findings, finished)
        return in_order(
            Diagnostic(f.check.name, f.check.severity, f"{_record(f)}{f.message}", Place(self.name), f.hint)
            for f in findings
            if f.check
        )

    @property
    def counts(self) -> dict[str, int]:
        """The pack's own records, by kind."""
        own, content = self.bundle.pack.id, self.bundle.content
        counts = {kind: sum(record["pack"] == own for record in records) for kind, records in content.items()}
        return {kind: count for kind, count in counts.items() if count}

    def folder_in(self, out: Path) -> Path:
        return out / file_name(self.bundle.pack.id)

    def write_bundle(self, out: Path) -> Path:
        return write_folder(self.folder_in(out), {FILE_NAME: self.bundle.to_bytes()})[0]


def _record(finding: Finding) -> str:
    at = address(finding.at)
    return f"{at[0]}/{at[1]}: " if len(at) > 1 and at[0] else ""


def refuse_shared_ids(results: Sequence[Checked]) -> None:
    """Stop before one pack's output overwrites another's."""
    for first, later in repeats((each for each in results if each.bundle), key=lambda each: each.name):
        folders = f"{shown(first.folders[-1])} and {shown(later.folders[-1])}"
        raise QuestwrightError(f'{folders} both have the id "{first.name}". Give each its own id or --out.')


def open_target(name: str | os.PathLike[str]) -> Target:
    if names_a_bundle(path := Path(name)):
        return Target.of_bundle(read_bundle(path), str(name), path)
    return Target.of(check_pack(find_pack(name)), str(name))


def names_a_bundle(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not os.path.isdir(path)  # noqa: PTH112
