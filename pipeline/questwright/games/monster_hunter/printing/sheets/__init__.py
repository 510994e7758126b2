"""Monster Hunter's reference sheets."""

from collections.abc import Iterator

from questwright.bundle import Bundle
from questwright.games.monster_hunter.printing.card_parts import monsters_in_order
from questwright.games.monster_hunter.printing.sheets import (
    aids,
    equipment,
    indexes,
    monster,
    quest_book,
    report,
)
from questwright.games.monster_hunter.printing.wording import wording_for
from questwright.sheets.document import Sheet


def all_sheets(bundle: Bundle, language: str) -> Iterator[Sheet]:
    words = wording_for(bundle, language)
    box = words.box
    if box.quests:
        yield quest_book.quest_book(words)
    yield from (monster.monster_sheet(box.monsters[name], words) for name in monsters_in_order(box))
    yield from (equipment.hunter_sheet(hunter, words) for hunter in box.hunters.values())
    if box.armour_sets or any(not piece.starting for piece in box.armour.values()):
        yield equipment.armour_sheet(words)
    if box.palicoes or box.damage_cards or box.elemental_cards:
        yield equipment.supplies_sheet(words)
    if box.time_cards:
        yield indexes.time_deck(words)
    if box.downtime or box.campaigns or box.arena_quests:
        yield aids.basecamp(words)
    yield from (indexes.card_index(words), indexes.resource_finder(words))
    yield from (aids.character_sheet(words), aids.rules_summary(words))
    if box.quests:
        yield report.adventure_report(bundle, words)
