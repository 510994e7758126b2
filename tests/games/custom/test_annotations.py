"""What a game gets from its annotations alone."""

import pypdf
import pytest

import questwright
from tests.authoring import edit, found, only


@pytest.fixture
def starter(run, tmp_path):
    run("init", "custom", "road")
    return tmp_path / "road"


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(pdf).pages).split())


def test_a_share_of_the_deck_is_counted_by_value(starter):
    edit(starter / "items.yaml", "rarity: common", "rarity: rare")
    assert only(starter).message == "the deck of items has 5 with rarity rare, not 2"


def test_a_record_that_nothing_leads_to_is_unreachable(starter):
    edit(starter / "places.yaml", "[old-mill, ford]", "[ford]")
    assert only(starter).message == 'no path from a start leads to the place "old-mill"'


def test_a_dead_end_is_reported_once_and_not_on_the_way_to_it(starter):
    edit(starter / "places.yaml", "    end: true\n", "")
    assert only(starter).message == 'no path leads from the place "salt-market" to an end'


def test_a_misspelt_link_does_not_also_cut_the_graph(starter):
    edit(starter / "places.yaml", "[old-mill, ford]", "[old-mil, ford]")
    assert [check for check, *_ in found(starter)] == ["unknown-reference"]


def test_cards_and_sheets_print_fields_by_their_schema(starter, run, tmp_path):
    edit(starter / "schemas" / "items.schema.json", '"How far it shines.",', '"Unused.", "x-card": "hidden",')
    assert run("build", starter).exit_code == 0
    cards = text_of(tmp_path / "build/road/cards/cards.pdf")
    assert cards.count("Storm Lantern") == 3
    assert "Cost: 1 × Rope, 1 × Salt" in cards
    assert "Light" not in cards
    assert "Light 2" in text_of(tmp_path / "build/road/sheets/items.pdf")
    assert "Lamp Oil 2" in text_of(tmp_path / "build/road/sheets/goods.pdf")


def test_fields_print_in_the_order_of_the_schema_and_in_the_language_asked_for(pack, tmp_path):
    questwright.render(questwright.compile(pack), tmp_path, language="fr")
    sheet = text_of(tmp_path / "core/sheets/spells.pdf")
    assert "Nom School Attack Needs" in sheet
    assert "Givre" in sheet


def test_text_too_long_for_a_card_is_reported_at_the_text(starter, run):
    edit(starter / "items.yaml", "You may travel by night.", "You may travel by night. " * 150)
    shown = run("build", starter).stdout
    assert "error[text-overflow]" in shown
    assert "rule: You may travel" in shown
