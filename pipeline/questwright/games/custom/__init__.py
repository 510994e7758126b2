"""Your own game: a pack that brings its own JSON Schemas, whose annotations say all that is needed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.game import Game
from questwright.schema.uses import ADVENTURES

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.diagnostics import Check
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.table import Engine


class Custom(Game):
    id = "custom"
    name = "Your own game"
    phrases = Path(__file__).parent / "phrases"
    starter = Path(__file__).parent / "starter"

    def checks(self) -> Sequence[Check]:
        from questwright.diagnostics import checks_in

        return checks_in(f"{__name__}.checks")

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        from questwright.games.custom.printing.sheets import sheets

        return sheets(bundle, language)

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        from questwright.games.custom.printing.cards import cards

        return cards(bundle, language)

    def engine(self, bundle: Bundle) -> Engine | None:
        if ADVENTURES not in bundle.schemas:
            return None
        from questwright.adventures.gamebook.game import Adventures

        return Adventures().engine(bundle)


GAME = Custom()
