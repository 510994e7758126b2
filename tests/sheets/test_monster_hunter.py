"""Monster Hunter's own cards and sheets."""

import re
from pathlib import Path

import pytest

from questwright.games.monster_hunter.printing.wording import wording_for
from questwright.records import within
from questwright.sheets.cards.model import INK, Paragraph, Picture, Stats, TextBox
from questwright.sheets.document import Table
from questwright.sheets.inline import plain
from questwright.steps.printing import materials_for
from questwright.steps.target import open_target
from tests.sheets.support import append, edit, text_of

MARKERS = """
tags: [{id: spike, name: barb}]
markers:
  - {id: spike, name: thorn, sorts: [black-thorn, green-thorn]}
  - {id: black-thorn, name: old thorn, supply: 5, text: It stings.}
  - {id: green-thorn, name: new thorn}
  - {id: snare, name: snare, text: It holds fast.}
"""


@pytest.fixture
def mossback(copy_pack):
    return copy_pack("monster-hunter")


@pytest.fixture
def thorny(mossback):
    edit(mossback / "monster.yaml", "damage-monster: 3", "place-tokens: {token: spike, on: monster}")
    edit(mossback / "behaviours.yaml", "    part: head\n", "    part: head\n    tags: [spike]\n")
    append(mossback / "monster.yaml", MARKERS)
    return mossback


def cards_of(pack, kind):
    target = open_target(str(pack))
    return [card for card in target.game.cards(target.bundle, "en") if card.kind == kind]


def sheet_of(pack, name):
    target = open_target(str(pack))
    return next(sheet for sheet in target.game.sheets(target.bundle, "en") if sheet.id == name)


def box_named(side, name):
    return next(each for each in side if isinstance(each, TextBox) and each.name == name)


def forge(pack, weapons):
    """Give the bow a line of weapons that have no card numbers, with ids in the reverse of its order."""
    ids = [f"bow-{99 - step}" for step in range(weapons)]
    lines = [
        f"  - {{id: {name}, name: Bow {step}, hunter: bow, damage-deck: {{1: 5}},"
        " cost: {mossback-hide: 2, mossback-tusk: 1, monster-bone-small: 3, quality-bone: 1}}"
        for step, name in enumerate(ids)
    ]
    reference = f"forge-references: [{{id: bows, hunter: bow, weapons: [{', '.join(ids)}]}}]"
    (pack / "forge.yaml").write_text("\n".join([reference, "weapons:", *lines]), encoding="utf-8")
    return pack


def test_each_monster_has_an_emblem_and_a_colour_of_its_own():
    target = open_target("ancient-forest")
    words, icons = wording_for(target.bundle, "en"), materials_for(target, "en").icons
    monsters = list(words.box.monsters)
    assert len({words.colour(monster) for monster in monsters}) == len(monsters) == 5
    outlines = {
        re.sub(rb'#\w{6}|aria-label="[^"]*"', b"", icons[words.emblem(each)].data) for each in monsters
    }
    assert len(outlines) == 5


def test_the_entry_that_starts_a_hunt_links_to_its_quest(run, mossback):
    run("render", mossback)
    book = Path("build/mossback/sheets/quest-book.html")
    assert re.search(r'Set up the hunt:.*?href="#quest/', book.read_text(encoding="utf-8"))


def test_a_markers_rule_is_on_the_physiology_and_sheet_of_the_monster_that_places_it(run, thorny):
    run("cards", thorny, "--kind", "physiologies")
    run("render", thorny)
    for file in ("cards/cards.pdf", "sheets/monster-mossback.pdf"):
        text = text_of(Path("build/mossback") / file)
        assert "It stings." in text
        assert "Any old thorn or new thorn token." in text
        assert "It holds fast." not in text
    assert "It holds fast." in text_of(Path("build/mossback/sheets/supplies.pdf"))


def test_a_token_has_its_supply_the_colour_in_its_id_and_the_icon_of_its_common_name(thorny):
    tokens = {card.record: card for card in cards_of(thorny, "markers")}
    assert {name: card.copies for name, card in tokens.items()} == {
        "black-thorn": 5,
        "green-thorn": 8,
        "snare": 8,
    }
    assert tokens["black-thorn"].face[0].fill == INK
    assert [each.graphic.icon for each in within(tokens["black-thorn"].face, Picture)] == ["spike"]
    assert not any(within(tokens["snare"].face, Picture))


def test_a_tag_shows_the_icon_that_has_its_id(thorny):
    [card] = [card for card in cards_of(thorny, "behaviours") if card.record == "tusk-toss"]
    lines = [plain(block.words) for block in box_named(card.face, "body").blocks if hasattr(block, "words")]
    assert "spike\u00a0barb symbol" in lines


def test_a_wind_up_comes_first_and_each_of_two_attacks_has_its_own_row(mossback):
    attack = "      - attack: {damage: 6, range: 1, dodge: 3, arcs: [front]}\n"
    more = (
        "      - attack: {damage: 2, range: 4, dodge: 5}\n    wind-up: {hunter-turns: 1, attack-cards: 2}\n"
    )
    edit(mossback / "behaviours.yaml", attack, attack + more)
    [card] = [card for card in cards_of(mossback, "behaviours") if card.record == "tusk-toss"]
    blocks = box_named(card.face, "body").blocks
    assert plain(next(within(blocks, Paragraph)).words).startswith("Wind-up:")
    figures = [
        [chip.value for chip in row.items if isinstance(chip.value, int)] for row in within(blocks, Stats)
    ]
    assert figures == [[2], [6, 1, 3], [2, 4, 5]]


def test_a_long_forge_reference_numbers_its_sides_and_leaves_none_empty(mossback):
    first, second = cards_of(forge(mossback, 40), "forge-references")
    sides = [first.face, first.back, second.face]
    assert [plain(box_named(side, "corner").blocks[0].words) for side in sides] == ["1/3", "2/3", "3/3"]
    tables = [block for side in sides for block in box_named(side, "body").blocks if hasattr(block, "rows")]
    assert [plain(row[0]) for table in tables for row in table.rows] == [f"Bow {n}" for n in range(40)]
    assert not any(isinstance(each, TextBox) and each.name == "body" for each in second.back)


def test_a_hunters_sheet_keeps_the_order_of_the_forge_and_has_no_empty_column(mossback):
    sheet = sheet_of(forge(mossback, 3), "hunter-bow")
    table = [block for block in sheet.body if isinstance(block, Table) and block.rows][-1]
    assert table.header == ["Weapon", "Damage deck", "To forge"]
    assert [plain(row[0]).partition("\n")[0] for row in table.rows] == ["Bow 0", "Bow 1", "Bow 2"]
