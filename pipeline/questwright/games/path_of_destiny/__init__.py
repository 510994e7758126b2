"""The Witcher: Path of Destiny, with its Wild Hunt and Naglfar expansions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.diagnostics import Check, checks_in
from questwright.game import Game
from questwright.games.path_of_destiny.model.box import Box
from questwright.games.path_of_destiny.model.vocabulary import VOCABULARY
from questwright.games.path_of_destiny.verbs import PHRASES
from questwright.shipped import data_folder

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.table import Engine

_HERE = Path(__file__).parent


class PathOfDestiny(Game):
    id = "path-of-destiny"
    name = "The Witcher: Path of Destiny"
    model = Box
    schemas = data_folder("schemas") / id
    icons = _HERE / "icons"
    phrases = PHRASES
    starter = _HERE / "starter"

    def checks(self) -> Sequence[Check]:
        return checks_in(f"{__name__}.checks")

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        from questwright.games.path_of_destiny.printing.sheets import all_sheets

        return all_sheets(bundle.view(Box, language), VOCABULARY.phrasebook(language))

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        from questwright.games.path_of_destiny.printing.cards import all_cards

        return all_cards(bundle.view(Box, language), VOCABULARY.phrasebook(language))

    def engine(self, bundle: Bundle) -> Engine:
        from questwright.games.path_of_destiny.engine import DestinyEngine

        return DestinyEngine(bundle, VOCABULARY.phrasebook())


GAME = PathOfDestiny()
