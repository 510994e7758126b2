"""What a gamebook gives the pipeline."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.adventures.gamebook.model import Gamebook
from questwright.adventures.gamebook.verbs import PHRASES
from questwright.diagnostics import Check, checks_in
from questwright.game import Game, Proof
from questwright.shipped import data_folder

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.table import Engine


class Adventures(Game):
    """The kinds `adventures`, `counters` and `items`. A gamebook has these alone."""

    model = Gamebook
    schemas: Path | None = data_folder("schemas") / "gamebook"
    phrases = PHRASES

    def checks(self) -> Sequence[Check]:
        return checks_in("questwright.adventures.gamebook.checks")

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        from questwright.adventures.gamebook.printing.sheets import sheets

        return sheets(bundle, language)

    def engine(self, bundle: Bundle) -> Engine:
        from questwright.adventures.gamebook.engine import BookEngine

        return BookEngine(bundle)

    def prove(self, bundle: Bundle) -> Proof:
        from questwright.adventures.gamebook.proof.report import prove

        return prove(bundle)


class WithAdventures(Adventures):
    """A game whose packs bring their own schemas, as it is for a pack with `uses: [adventures]`."""

    def __init__(self, host: Game) -> None:
        self._host = host
        self.id, self.name, self.icons, self.schemas = host.id, host.name, host.icons, None

    def checks(self) -> Sequence[Check]:
        return [*self._host.checks(), *super().checks()]

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        """The books take the place of the host's list of adventures."""
        listed = [sheet for sheet in self._host.sheets(bundle, language) if sheet.id != "adventures"]
        return [*super().sheets(bundle, language), *listed]

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        return self._host.cards(bundle, language)
