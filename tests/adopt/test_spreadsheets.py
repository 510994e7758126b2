"""Spreadsheets as designers keep them."""

import io
import json

import pytest
import xlsxwriter

import questwright
from questwright.steps.adopting import adopt
from questwright.steps.check import check_pack
from tests.authoring import found, write

DECK = [["Name", "Qty", "VP"], ["Wolf", 2, 1], ["Bear", 0, 3], ["Adder", None, 2]]
READ = [("Wolf", 2, 1), ("Bear", 0, 3), ("Adder", 1, 2)]


def workbook(file, **sheets):
    """A cell may be a pair: a formula and its result, or a value and its format."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name.replace("_", " "))
            for r, row in enumerate(rows):
                for c, cell in enumerate(row):
                    if not isinstance(cell, tuple):
                        sheet.write(r, c, cell)
                    elif isinstance(cell[0], str):
                        sheet.write_formula(r, c, cell[0], None, cell[1])
                    else:
                        sheet.write(r, c, cell[0], book.add_format({"num_format": cell[1]}))
    write(file, data.getvalue())
    return file


def in_row_order(file):
    adopt(file)
    assert found(file.parent) == []
    [records] = json.loads(questwright.compile(file.parent).to_bytes())["content"].values()
    return sorted(records, key=lambda record: record["source-order"])


SHEETS = {
    "plain": DECK,
    "title": [["Wild things"], ["Version:", 3], [], *DECK],
    "margins": [[None, *row, None, "ask Kim" if row[0] == "Bear" else None] for row in DECK],
    "groups": [[None, "Print", "Score"], *DECK],
    "units": [DECK[0], ["-", "(cards)", "(points)"], *DECK[1:]],
    "total": [*DECK, [], ["Total", 2]],
    "sum": [*DECK, [None, ("=SUM(B2:B4)", 2)]],
    "formulas filled down": [*DECK, [None, None, ("=B5*2", 0)]],
    "headings again": [*DECK[:2], DECK[0], *DECK[2:]],
    "formula": [*DECK[:3], ["Adder", ("=3-2", 1), ("=1+1", 2)]],
}


@pytest.mark.parametrize("form", SHEETS)
def test_a_worksheet_gives_its_cards_in_order_with_their_copies(tmp_path, form):
    records = in_row_order(workbook(tmp_path / "deck.xlsx", Sheet1=SHEETS[form]))
    assert [(each["Name"], each.get("copies", 1), each["VP"]) for each in records] == READ


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_repeated_names_and_headings_are_all_kept(tmp_path, delimiter):
    rows = ["Card|# of copies|Icon|Icon|Est. cost", "Wolf|1|fang|paw|007", "Wolf|2x|paw||+2"]
    write(tmp_path / "deck.csv", "\n".join(rows).replace("|", delimiter))
    first, second = in_row_order(tmp_path / "deck.csv")
    assert (first["id"], first["Icon 2"], first["Est. cost"]) == ("Wolf", "paw", "007")
    assert (second["id"], second["copies"], second["Est. cost"]) == ("Wolf #2", 2, "+2")


def test_cells_are_read_as_they_are_shown(tmp_path):
    cells = [(0.5, "0%"), (2, "+0;-0"), (7, "000"), (1.1, "0.00"), (2.64, "0.0"), (45322, "yyyy-mm-dd")]
    rows = [["Name", "Qty", *"ABCDEF"], ["Wolf", (3, "0.00"), *cells]]
    [wolf] = in_row_order(workbook(tmp_path / "deck.xlsx", Sheet1=rows))
    assert [wolf[key] for key in ("copies", *"ABCDEF")] == [
        3,
        "50%",
        "+2",
        "007",
        "1.10",
        "2.6",
        "2024-01-31",
    ]


def test_calculations_and_cards_set_aside_are_passed_over_and_named(tmp_path):
    sums = [["Kind", "Count", "Share"], ["Beast", ("=Deck!B2", 2), ("=B2/3", 0.667)]]
    deck = [[*DECK[0], "Worth"], [*DECK[1], ("=C2/3", 0.3333)], [*DECK[2], ("=C3/B3", "#DIV/0!")]]
    file = workbook(tmp_path / "deck.xlsx", Deck=deck, Odds=sums, Cut_cards=DECK)
    said = "\n".join(adopt(file))
    assert 'calculations: "Odds"' in said
    assert 'set aside: "Cut cards"' in said
    checked = check_pack(tmp_path)
    assert (checked.counts, checked.diagnostics) == ({"deck": 2}, [])
    assert checked.bundle.schemas["deck"]["properties"]["Worth"]["x-card"] == "hidden"
    assert checked.summary()[-1].endswith("not read: Odds, Cut cards.")


def test_a_table_to_look_things_up_in_is_not_printed(tmp_path):
    deck = [["Name", "Clan"], ["Wolf", "Ash"], ["Bear", "Birch"]]
    adopt(workbook(tmp_path / "deck.xlsx", Beasts=deck, Clans=[["Name"], ["Ash"], ["Birch"]]))
    schemas = questwright.compile(tmp_path).schemas
    assert ["copies" in schemas[kind]["properties"] for kind in ("beasts", "clans")] == [True, False]


def test_a_count_that_is_no_number_is_an_error_at_its_cell(tmp_path):
    write(tmp_path / "deck.csv", "Name,Qty\nWolf,2\nBear,lots\n")
    adopt(tmp_path / "deck.csv")
    assert found(tmp_path) == [("schema", "deck.csv", 3, 2)]


def test_a_failed_formula_in_csv_is_not_printed_as_text(tmp_path):
    write(tmp_path / "deck.csv", "```csv\nName,Cost\nWolf,2\nBear,#REF!\n```\n")
    assert "  deck: 2 records from deck.csv" in adopt(tmp_path / "deck.csv")
    assert found(tmp_path) == [("syntax", "deck.csv", 4, 2)]


def test_adopting_says_how_doubtful_text_was_read(tmp_path):
    write(tmp_path / "deck.csv", "Name\nŁódź\n".encode("cp1250"))
    assert 'read as Windows-1252, as in "£ódŸ"' in "".join(adopt(tmp_path / "deck.csv"))


def test_another_alphabet_needs_its_encoding_named(tmp_path):
    write(tmp_path / "deck.csv", "Имя;Qty\nЩавель;2\n".encode("cp1251"))
    with pytest.raises(questwright.QuestwrightError, match="--encoding"):
        adopt(tmp_path / "deck.csv")
    adopt(tmp_path / "deck.csv", "windows-1251")
    assert questwright.compile(tmp_path).content["deck"][0]["Имя"] == "Щавель"
