"""Glory of the Hunt: up to four Hunters and a Monster, on a map that is laid as they play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.diagnostics import Check, checks_in
from questwright.game import Game
from questwright.games.glory_of_the_hunt.model.box import Box
from questwright.games.glory_of_the_hunt.model.vocabulary import VOCABULARY
from questwright.games.glory_of_the_hunt.verbs import PHRASES
from questwright.shipped import data_folder

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.table import Engine

_HERE = Path(__file__).parent


class GloryOfTheHunt(Game):
    id = "glory-of-the-hunt"
    name = "Glory of the Hunt"
    model = Box
    schemas = data_folder("schemas") / id
    icons = _HERE / "icons"
    phrases = PHRASES
    starter = _HERE / "starter"

    def checks(self) -> Sequence[Check]:
        return checks_in(f"{__name__}.checks")

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        from questwright.games.glory_of_the_hunt.printing.sheets import sheets

        return sheets(bundle.view(Box, language), VOCABULARY.phrasebook(language))

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        from questwright.games.glory_of_the_hunt.printing.cards import cards

        return cards(bundle.view(Box, language), VOCABULARY.phrasebook(language))

    def engine(self, bundle: Bundle) -> Engine:
        from questwright.games.glory_of_the_hunt.engine import GloryEngine

        return GloryEngine(bundle)


GAME = GloryOfTheHunt()
