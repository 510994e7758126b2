"""What an author sees in a spreadsheet, or writes in a schema, is what counts."""

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from questwright.sources.number_formats import shown_as
from questwright.steps.check import check_pack
from tests.authoring import edit, found, only, records, write


def sheet_of(*rows):
    sheet = openpyxl.Workbook().active
    sheet.title = "herbs"
    for row in rows:
        sheet.append(row)
    return sheet


def with_field(pack, schema, value, **top):
    write(pack / "schemas/runes.schema.json", {"properties": {"mark": schema}, **top})
    write(pack / "runes.yaml", f"runes:\n  - id: fe\n    {value}\n")


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.5, "0%", "50%"),
        (2, "+0;-0;0", "+2"),
        (-2, "\\+0;\\-0", "-2"),
        (0, '0;-0;"none"', "none"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (1234.5, "[$€-407] #,##0.00", "€ 1,234.50"),
        (3, 'General" gold"', "3 gold"),
        (1.5, "# ?/?", "1 1/2"),
        (-3, "#,##0_);[Red](#,##0)", "(3)"),
        (5, "0.00E+00", None),
    ],
)
def test_a_number_is_shown_by_its_format(number, code, shown):
    assert shown_as(number, code) == shown


def test_a_formatted_number_is_its_text_where_text_is_wanted_and_its_value_elsewhere(pack):
    sheet = sheet_of(["id", "name", "weight"], ["dock", 1.1, 2])
    sheet["B2"].number_format = sheet["C2"].number_format = "0.00"
    sheet.parent.save(pack / "book.xlsx")
    dock = records(pack, "herbs")["dock"]
    assert (dock["name"], dock["weight"]) == ({"en": "1.10"}, 2)


def test_a_merged_cell_belongs_to_each_of_its_rows(pack):
    sheet = sheet_of(["id", "name", "weight"], ["dock", "Dock", 4], ["rue", "Rue"])
    sheet.merge_cells("C2:C4")
    sheet.parent.save(pack / "book.xlsx")
    assert records(pack, "herbs")["rue"]["weight"] == 4


def test_what_is_hidden_or_struck_out_is_named_in_the_summary(pack):
    sheet = sheet_of(["id", "name"], ["dock", "Dock"], ["rue", "Rue"])
    sheet["B2"].font = Font(strike=True)
    sheet["B3"] = CellRichText("Rue", TextBlock(InlineFont(strike=True), " of old"))
    sheet.row_dimensions[3].hidden = True
    sheet.parent.active = sheet.parent.create_sheet("#notes")
    sheet.sheet_state = "hidden"
    sheet.parent.save(pack / "book.xlsx")
    assert [line.partition('"herbs": ')[2] for line in check_pack(pack).summary()[1:]] == [
        "it is hidden, and is read all the same.",
        "struck-out text is read like any other: B2, B3.",
        "hidden rows are read like any other: A3.",
    ]


@pytest.mark.parametrize("cell", ["fire\nice", "fire,\nice", "fire, ice", "- fire\n- ice"])
def test_each_line_of_a_list_cell_is_an_item(pack, cell):
    with_field(pack, {"type": "array", "items": {"type": "string"}}, "")
    write(pack / "runes.csv", f'id,mark\nur,"{cell}"\n')
    assert records(pack, "runes")["ur"]["mark"] == ["fire", "ice"]


@pytest.mark.parametrize(
    ("word", "encoding", "misread"),
    [("Меч", "cp1251", "Ìå÷"), ("Łódź", "cp1250", "£ódŸ"), ("Épée", "mac-roman", "ƒpŽe")],
)
def test_a_file_in_another_encoding_is_right_once_that_is_named(pack, word, encoding, misread):
    write(pack / "herbs.csv", f"id,name\ndock,{word}\n".encode(encoding))
    assert f'read as Windows-1252, as in "{misread}"' in check_pack(pack).summary()[-1]
    edit(pack / "pack.yaml", "game:", f"encoding: {encoding}\ngame:")
    write(pack / "old.yaml", f"herbs: [{{id: rue, name: {word}}}]".encode(encoding))
    write(pack / "new.yaml", f"herbs: [{{id: yew, name: {word}}}]")
    assert [records(pack, "herbs")[herb]["name"]["en"] for herb in ("dock", "rue", "yew")] == [word] * 3
    assert check_pack(pack).notes == []


def test_an_unknown_encoding_is_refused(pack):
    edit(pack / "pack.yaml", "game:", "encoding: hex\ngame:")
    assert only(pack).message == 'there is no encoding "hex"'


@pytest.mark.parametrize(
    ("schema", "value", "must"),
    [
        ({"type": ["number", "string"], "maximum": 5}, "7.5", "be at most 5"),
        ({"type": ["integer", "string"], "maximum": 5}, "7.5", "be a whole number or text"),
        ({"enum": [0.5, 1]}, "0.7", "be 0.5 or 1"),
        ({"oneOf": [{"type": "integer", "minimum": 0}, {"type": "null"}]}, "-1", "be at least 0"),
        ({"oneOf": [{"type": "integer"}, {"type": "null"}]}, "many", "be a whole number or empty"),
        ({"anyOf": [{"const": "a"}, {"const": "b"}]}, "c", "be a or b"),
        ({"type": "string", "format": "date"}, "May", "be a date, such as 2024-01-31"),
    ],
)
def test_a_wrong_value_gets_its_own_error(pack, schema, value, must):
    with_field(pack, schema, f"mark: {value}")
    assert only(pack).message.partition(", not ")[0] == f'"mark" must {must}'


def test_a_listed_decimal_is_a_number_though_text_is_listed_too(pack):
    with_field(pack, {"enum": [0.5, 1, "X"]}, "mark: 0.5")
    assert records(pack, "runes")["fe"]["mark"] == 0.5


def test_the_nearest_form_of_a_choice_gives_the_error(pack):
    forms = [{"properties": {"sort": {"const": sort}}, "required": [need]} for sort, need in ("ax", "by")]
    with_field(pack, {"oneOf": forms}, "mark: {sort: b}")
    assert only(pack).message == '"mark" needs "y"'


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"readOnly": True, "type": "integer"}, "1", "a"),
        ({"dependencies": {"a": {"required": ["b"]}}}, "{a: 1, b: 1}", "{a: 1}"),
        ({"dependentRequired": {"a": ["b"]}}, "{a: 1, b: 1}", "{a: 1}"),
        ({"prefixItems": [{"type": "integer"}], "items": {"enum": ["x"]}}, "[1, x]", "[1, 1]"),
        ({"allOf": [{"properties": {"a": {}}}], "unevaluatedProperties": False}, "{a: 1}", "{b: 1}"),
        ({"$ref": "#/$defs/whole", "maximum": 1}, "1", "2"),
    ],
)
def test_keywords_of_later_drafts_are_read_and_checked(pack, schema, good, bad):
    top = {"$schema": "https://json-schema.org/draft/2020-12/schema", "$defs": {"whole": {"type": "integer"}}}
    with_field(pack, schema, f"mark: {good}", **top)
    assert found(pack) == []
    with_field(pack, schema, f"mark: {bad}", **top)
    assert only(pack).check == "schema"


def test_a_default_behind_a_reference_is_applied(pack):
    with_field(pack, {"$ref": "#/definitions/mark"}, "", definitions={"mark": {"default": 3}})
    assert records(pack, "runes")["fe"]["mark"] == 3
