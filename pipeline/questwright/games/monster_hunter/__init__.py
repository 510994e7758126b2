"""Monster Hunter World: The Board Game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.diagnostics import Check, checks_in
from questwright.game import Game, Importer, Proof
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.verbs import PHRASES
from questwright.shipped import data_folder

if TYPE_CHECKING:
    from questwright.bundle import Bundle
    from questwright.sheets.cards.model import PrintedCard
    from questwright.sheets.document import Sheet
    from questwright.sheets.drawing import Drawing
    from questwright.table import Engine

_HERE = Path(__file__).parent


class MonsterHunter(Game):
    id = "monster-hunter"
    name = "Monster Hunter World: The Board Game"
    model = Box
    schemas = data_folder("schemas") / id
    icons = _HERE / "icons"
    phrases = PHRASES
    starter = _HERE / "starter"

    def checks(self) -> Sequence[Check]:
        return checks_in(f"{__name__}.checks")

    def sheets(self, bundle: Bundle, language: str) -> Iterable[Sheet]:
        from questwright.games.monster_hunter.printing.sheets import all_sheets

        return all_sheets(bundle, language)

    def cards(self, bundle: Bundle, language: str) -> Iterable[PrintedCard]:
        from questwright.games.monster_hunter.printing.cards import all_cards

        return all_cards(bundle, language)

    def emblems(self, bundle: Bundle, language: str) -> Mapping[str, Drawing]:
        from questwright.games.monster_hunter.printing.emblems import emblems

        return emblems(bundle.view(Box, language), bundle.view(Box))

    def engine(self, bundle: Bundle) -> Engine:
        from questwright.games.monster_hunter.engine import HuntEngine

        return HuntEngine(bundle)

    def prove(self, bundle: Bundle) -> Proof:
        from questwright.games.monster_hunter.checks.explorer.proof import prove

        return prove(bundle)

    def importers(self) -> Mapping[str, Importer]:
        from questwright.games.monster_hunter.importers import companion, datatool

        return {"datatool": datatool.IMPORTER, "companion": companion.IMPORTER}


GAME = MonsterHunter()
