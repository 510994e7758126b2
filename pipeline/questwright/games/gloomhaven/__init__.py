"""Gloomhaven, first edition."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.diagnostics import Check, checks_in
from questwright.game import Game, Imported, Importer, ImportRequest
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.verbs import PHRASES
from questwright.shipped import data_folder

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.table import Engine

_HERE = Path(__file__).parent


class Gloomhaven(Game):
    id = "gloomhaven"
    name = "Gloomhaven"
    model = Box
    schemas = data_folder("schemas") / id
    icons = _HERE / "icons"
    phrases = PHRASES
    starter = _HERE / "starter"

    def checks(self) -> Sequence[Check]:
        return checks_in(f"{__name__}.checks")

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        from questwright.games.gloomhaven.printing import all_sheets

        return all_sheets(bundle.view(Box, language), language)

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        from questwright.games.gloomhaven.printing.cards import all_cards

        return all_cards(bundle.view(Box, language), language)

    def engine(self, bundle: Bundle) -> Engine:
        from questwright.games.gloomhaven.engine import GloomhavenEngine

        return GloomhavenEngine(bundle)

    def importers(self) -> Mapping[str, Importer]:
        return {
            "storyline": Importer("Gloomhaven Storyline's scenarios.json and achievements.json", _storyline)
        }


def _storyline(request: ImportRequest) -> Imported:
    from questwright.games.gloomhaven.importers.storyline import import_storyline

    return import_storyline(request)


GAME = Gloomhaven()
