"""Files as people really save them give the same bundle as clean ones, or a message that names the cause."""

import datetime
import json
import unicodedata
import zipfile

import pytest

import questwright
from tests.authoring import found, only, records, write, write_xlsx

HEADINGS, ROW = ["id", "name", "weight", "rare"], ["cepe", "Cèpe d’été", 2, True]
TEXTS = {
    "more.yaml": "herbs:\n  - id: cepe\n    name: Cèpe d’été\n    weight: 2\n    rare: true\n",
    "more.json": json.dumps({"herbs": [dict(zip(HEADINGS, ROW, strict=True))]}, indent=1, ensure_ascii=False),
    "herbs.csv": "id,name,weight,rare\ncepe,Cèpe d’été,2,true\n",
    "herbs.tsv": "id\tname\tweight\trare\ncepe\tCèpe d’été\t2\tTRUE\n",
}
FORMS = {
    "clean": str.encode,
    "byte-order-mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le-unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-last-line-end": lambda text: text.rstrip().encode(),
}
LAYOUTS = {
    "clean": [HEADINGS, ROW],
    "title": [["My herbs"], [], HEADINGS, ROW],
    "empty-rows": [HEADINGS, [None] * 4, ROW, [None] * 4],
    "empty-columns": [[None, *row[:2], None, *row[2:], None] for row in (HEADINGS, ROW)],
    "heading-case": [["ID ", " Name", "WEIGHT", "Rare"], ROW],
    "notes": [[*HEADINGS, "# to do"], [*ROW, "Ask the printer."]],
    "padded": [HEADINGS, [f" {cell} " for cell in ROW]],
    "decomposed": [HEADINGS, [unicodedata.normalize("NFD", str(cell)) for cell in ROW]],
}
CEPE = {"id": "cepe", "name": {"en": "Cèpe d’été"}, "weight": 2, "rare": True, "pack": "core"}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", TEXTS)
def test_encodings_and_line_ends_give_the_same_record(pack, name, form):
    write(pack / name, FORMS[form](TEXTS[name]))
    assert records(pack, "herbs")["cepe"] == CEPE


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("delimiter", [",", ";", "xlsx"])
def test_layouts_of_a_sheet_give_the_same_record(pack, delimiter, layout):
    if delimiter == "xlsx":
        write_xlsx(pack / "book.xlsx", Herbs=LAYOUTS[layout])
    else:
        lines = (delimiter.join(str(cell or "") for cell in row) for row in LAYOUTS[layout])
        write(pack / "Herbs.csv", "\n".join(lines).encode("utf-8" if layout == "decomposed" else "cp1252"))
    assert records(pack, "herbs")["cepe"] == CEPE


@pytest.mark.parametrize("name", ["more.yaml", "more.json"])
def test_windows_1252_text_is_refused_by_name(pack, name):
    write(pack / name, TEXTS[name].encode("cp1252"))
    assert "Windows-1252" in only(pack).hint


def test_another_code_page_is_not_read_as_windows_1252(pack):
    write(pack / "herbs.csv", "id,name\ndock,Щавель\n".encode("cp1251"))
    assert found(pack) == [("syntax", "herbs.csv", 2, 6)]


def test_one_windows_byte_does_not_garble_a_utf8_spreadsheet_in_silence(pack):
    write(pack / "herbs.csv", "id,name\ntea,thé d".encode() + b"\x92or\n")
    assert found(pack) == [("syntax", "herbs.csv", 2, 7)]


def test_dotted_columns_and_yaml_cells_give_the_same_bundle(pack):
    clean = questwright.compile(pack).sha256
    (pack / "spells.yaml").unlink()
    write(
        pack / "spells.csv",
        "id,name,name.en,name.fr,numbers,school,Attack.Damage,attack.range,needs,do.1,do.2,story\n"
        'ember,Ember,,,"1, 2-3",,7,2.0,nettle,,,A spark leaps from the kettle.\n'
        'rime,,Rime,Givre,4,frost,,,,gain-potions: 2,"gain: {moonwort: 1}",\n',
    )
    assert questwright.compile(pack).sha256 == clean


@pytest.mark.parametrize(
    ("cell", "cause"), [(datetime.date(2024, 1, 3), "date"), ("=1+1", "formula"), ("#REF!", "error")]
)
def test_a_cell_whose_typed_value_is_lost_is_an_error(pack, cell, cause):
    write_xlsx(pack / "book.xlsx", herbs=[["id", "name"], ["dock", cell]])
    fault = only(pack)
    assert (fault.place.worksheet, fault.place.cell) == ("herbs", "B2")
    assert cause in fault.message


def test_a_decimal_comma_is_refused_and_not_guessed(pack):
    write(pack / "herbs.csv", "id;name;weight\ndock;Dock;1,250\n")
    assert found(pack) == [("schema", "herbs.csv", 2, 3)]


def test_a_cell_with_no_heading_is_not_dropped(pack):
    write(pack / "herbs.csv", "id,name\ndock,Dock, broad-leaved\n")
    assert found(pack) == [("syntax", "herbs.csv", 2, 3)]


@pytest.mark.parametrize(
    "name", ["~$book.xlsx", ".~lock.book.xlsx#", ".#herbs.yaml", "herbs.yaml.bak", "._a.yaml"]
)
def test_editors_own_files_are_skipped(pack, name):
    write(pack / name, b"\0\1 not a source")
    assert found(pack) == []


def test_anchors_and_merge_keys_work(pack):
    write(pack / "more.yaml", "herbs:\n- &a {id: dock, name: Dock, rare: true}\n- {<<: *a, id: rue}\n")
    assert records(pack, "herbs")["rue"] == {
        "id": "rue",
        "name": {"en": "Dock"},
        "rare": True,
        "pack": "core",
    }


def test_columns_count_characters_and_not_bytes(pack):
    write(pack / "more.yaml", "# 🐉é\nherbs: [{id: a, name: 🐉é, rare: x}]")
    assert found(pack) == [("schema", "more.yaml", 2, 33)]


def test_a_file_that_cannot_be_read_causes_no_further_faults(pack):
    write(pack / "herbs.yaml", "herbs:\n  - {id: nettle, name: Nettle\n  - {id: moonwort, name: Moonwort}\n")
    assert [check for check, *_ in found(pack)] == ["syntax"]


def test_a_workbook_in_an_unknown_encoding_is_damaged(pack):
    with zipfile.ZipFile(pack / "book.xlsx", "w") as archive:
        archive.writestr("xl/_rels/workbook.xml.rels", '<?xml version="1.0" encoding="UTF.-8"?><a/>')
    assert found(pack) == [("syntax", "book.xlsx", 1, 1)]


def test_a_point_that_may_mark_thousands_is_refused(pack):
    write(pack / "herbs.csv", "id;name;copies\ndock;Dock;1.000\n")
    assert "thousands" in only(pack).hint


def test_an_unknown_column_is_one_fault_at_its_heading(pack):
    write(pack / "herbs.csv", "id,name,Remarks\ndock,Dock,Later\nrue,Rue,Redo\n")
    assert (only(pack).place.cell, only(pack).hint[-2]) == ("C1", "#")


@pytest.mark.parametrize(
    ("text", "cause", "place"),
    [
        ("herbs:\n<<<<<<< ours\n  - {id: a}\n=======\n>>>>>>> theirs\n", "merge conflict", (2, 1)),
        ("```yaml\nherbs: []\n```\n", "marks code", (1, 1)),
        ("herbs:\n  - id:\xa0dock\n    name: Dock\n", "no-break space", (2, 8)),
        ("herbs:\n  - id: dock\n\xa0\xa0  name: Dock\n    rare: true\n", "no-break space", (3, 1)),
    ],
)
def test_what_came_in_by_pasting_is_named(pack, text, cause, place):
    write(pack / "more.yaml", text)
    fault = only(pack)
    assert cause in fault.message
    assert (fault.line, fault.column) == place
