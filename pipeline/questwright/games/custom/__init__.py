"""Your own game: a pack that brings its own JSON Schemas, whose annotations say all that is needed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.game import Game

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.diagnostics import Check
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet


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


GAME = Custom()
