"""The sheets of a Gloomhaven pack."""

from collections.abc import Iterator

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.printing.campaign import campaign_sheet
from questwright.games.gloomhaven.printing.events import event_sheet
from questwright.games.gloomhaven.printing.mercenaries import class_sheet, shop_sheet
from questwright.games.gloomhaven.printing.monsters import monster_sheet
from questwright.games.gloomhaven.printing.scenarios import scenario_book
from questwright.games.gloomhaven.printing.summary import rules_summary
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.document import Sheet


def all_sheets(box: Box, language: str) -> Iterator[Sheet]:
    wording = Wording.of(box, language)
    for wanted, make in (
        (box.scenarios or box.achievements or box.regions, campaign_sheet),
        (box.scenarios, scenario_book),
        (box.monsters or box.monster_decks, monster_sheet),
        (box.events, event_sheet),
        (box.classes, class_sheet),
        (box.items or box.personal_quests or box.enhancements or box.battle_goals, shop_sheet),
    ):
        if wanted:
            yield make(wording)
    yield rules_summary(wording)
