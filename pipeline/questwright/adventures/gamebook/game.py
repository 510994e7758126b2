"""What a gamebook gives the pipeline."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from questwright.adventures.gamebook.model import Gamebook
from questwright.adventures.gamebook.verbs import PHRASES
from questwright.diagnostics import Check, checks_in
from questwright.game import Game, Proof
from questwright.shipped import data_folder

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.sheets.document import Sheet
    from questwright.table import Engine


class Adventures(Game):
    """The kinds `adventures`, `counters` and `items`. A game is this, or hands these kinds over to it."""

    model = Gamebook
    schemas = data_folder("schemas") / "gamebook"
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
