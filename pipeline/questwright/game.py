"""What a game gives the pipeline, and how games are found."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.errors import QuestwrightError

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.diagnostics import Check, Finding
    from questwright.records import Json
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.sheets.drawing import Drawing
    from questwright.table import Engine, Setup

ENTRY_POINTS = "questwright.games"


@dataclass(frozen=True, slots=True)
class ImportRequest:
    files: Sequence[Path]
    pack_id: str
    """A fallback id, from the name of the output folder."""
    extends: Sequence[str]
    """What to write as `extends` in `pack.yaml`."""
    bases: Sequence[Bundle]
    """Those packs, compiled."""


@dataclass(frozen=True, slots=True)
class Imported:
    files: Mapping[str, str]
    """The text of each file, by its path in the new pack."""
    summary: Sequence[str]


@dataclass(frozen=True, slots=True)
class Importer:
    """Turns another tool's files into a pack, or raises `DamagedFileError` naming the place."""

    help: str
    run: Callable[[ImportRequest], Imported]
    extends: Sequence[str] = ()
    """The packs to extend when the author names none."""


@dataclass(frozen=True, slots=True)
class Witness:
    """A game that leads to a finding, which `smoke` writes as a log for `replay`."""

    finding: Finding
    setup: Setup
    seed: int
    keys: Sequence[str]


@dataclass(frozen=True, slots=True)
class Proof:
    """What a game can show about its content beyond playing it at random."""

    findings: Sequence[Finding | Witness] = ()
    summary: Sequence[str] = ()
    figures: Mapping[str, Json] = field(default_factory=dict)
    """Further keys for `smoke --format json`."""


class Game:
    """One game. Its methods import what they need, so that `check` never loads sheets or an engine."""

    id: str
    name: str
    model: type | None = None
    """A dataclass with one `Mapping[str, SomeRecord]` field for each kind.

    If the game has rules, the class variable `vocabulary` is their `questwright.rules.Vocabulary`.
    """
    schemas: Path | None = None
    """A folder of `<kind>.schema.json` files; None when each pack brings its own."""
    icons: Path | None = None
    """A folder of `<name>.svg` files, each with a `<title>` as its text alternative."""
    phrases: Path | None = None
    """The folder of the game's phrasebook."""
    starter: Path | None = None
    """The pack that `init` copies."""

    def checks(self) -> Sequence[Check]:
        """Return every check of this game, those that `prove` raises too."""
        return ()

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        return ()

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        return ()

    def emblems(self, bundle: Bundle, language: str) -> Mapping[str, Drawing]:
        """Return further icons by name, drawn for this content: one for each monster, say."""
        return {}

    def engine(self, bundle: Bundle) -> Engine | None:
        return None

    def prove(self, bundle: Bundle) -> Proof:
        return Proof()

    def importers(self) -> Mapping[str, Importer]:
        """Return the importers, by the FORMAT that `import` takes."""
        return {}


@cache
def _entry_points() -> dict[str, Callable[[], Game]]:
    return {point.name: point.load for point in entry_points(group=ENTRY_POINTS)}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def is_installed(game_id: str) -> bool:
    return game_id in _entry_points()


def find_game(game_id: str) -> Game:
    if not is_installed(game_id):
        raise QuestwrightError(f'no game "{game_id}" is installed. The games are: {", ".join(game_ids())}.')
    try:
        return _entry_points()[game_id]()
    except (ImportError, AttributeError) as error:
        raise QuestwrightError(f'the package for the game "{game_id}" does not load: {error}') from error


def engine_for(bundle: Bundle) -> Engine | None:
    return find_game(bundle.game).engine(bundle)
