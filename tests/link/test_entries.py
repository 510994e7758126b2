"""Adventures in a table with a row for each option."""

import pytest

import questwright
from tests.authoring import found, only, write, write_xlsx

ADVENTURE = """\
adventures:
  - id: cellar
    name: The Cellar
    entries:
      - number: 1
        story: The door is locked.
        options:
          - {prompt: Search the shelves., do: [goto: 2]}
          - {prompt: Give up., do: [goto: 3]}
      - {number: 2, story: A key., do: [end: win]}
      - {number: 3, story: Night falls., do: [end: lose]}
"""
HEADINGS = ["Adventure", "Number", "Story", "Prompt", "If", "Do"]
ROWS = [
    ["The Cellar", 1, "The door is locked.", "Search the shelves.", None, "Go to entry 2."],
    [None, None, None, "Give up.", None, "Go to entry 3."],
    [None, 2, "A key.", None, None, "end: win"],
    [None, 3, "Night falls.", None, None, "end: lose"],
]


@pytest.fixture
def book(tmp_path):
    write(tmp_path / "pack.yaml", "format: 1\nid: a\nname: A\ngame: gamebook\n")
    return tmp_path


def changed(row, column, value):
    rows = [list(each) for each in ROWS]
    rows[row][column] = value
    return [HEADINGS, *rows]


def as_csv(rows):
    return "".join(";".join(str(cell or "") for cell in row) + "\n" for row in rows)


FORMS = {
    "worksheet": lambda book: write_xlsx(book / "b.xlsx", Entries=[HEADINGS, *ROWS]),
    "csv": lambda book: write(book / "entries.csv", as_csv([["My book"], HEADINGS, *ROWS])),
    "number filled down": lambda book: write_xlsx(book / "b.xlsx", entries=changed(1, 1, 1)),
    "header in a worksheet": lambda book: write_xlsx(
        book / "b.xlsx",
        entries=changed(0, 0, "cellar"),
        adventures=[["ID", "Name"], ["cellar", "The Cellar"]],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_of_entries_gives_the_same_bundle_as_yaml(book, form):
    write(book / "a.yaml", ADVENTURE)
    wanted = questwright.compile(book).sha256
    write(book / "a.yaml", "" if "header" in form else "adventures: [{id: cellar, name: The Cellar}]")
    FORMS[form](book)
    assert questwright.compile(book).sha256 == wanted


def test_a_table_needs_nothing_else(book):
    write(book / "entries.csv", as_csv([HEADINGS, *ROWS]))
    [adventure] = questwright.compile(book).content["adventures"]
    assert (adventure["id"], adventure["name"]["en"]) == ("the-cellar", "The Cellar")


@pytest.mark.parametrize(
    ("row", "column", "value", "check", "cell"),
    [
        (1, 5, "Go to entry 9.", "unknown-reference", "F3"),
        (1, 5, "Wander off.", "unknown-rule", "F3"),
        (3, 1, "three", "schema", "B5"),
        (1, 2, "More story.", "schema", "C3"),
    ],
)
def test_a_fault_is_at_its_cell(book, row, column, value, check, cell):
    write_xlsx(book / "b.xlsx", entries=changed(row, column, value))
    assert (only(book).check, only(book).place.cell) == (check, cell)


def test_a_fault_outside_the_entries_is_in_the_adventures_own_file(book):
    write(book / "a.yaml", "adventures:\n  - {id: cellar, name: The Cellar, carry: 0}")
    write(book / "entries.csv", as_csv([HEADINGS, *ROWS]))
    assert found(book) == [("schema", "a.yaml", 2, 43)]


def test_an_unknown_column_is_one_fault_at_its_heading(book):
    write_xlsx(
        book / "b.xlsx",
        entries=[
            [*HEADINGS, "Mood"],
            *([*row, "grim"] for row in ROWS[:1] + ROWS[2:]),
        ],
    )
    assert [fault.place.cell for fault in questwright.check(book).diagnostics] == ["G1"]
