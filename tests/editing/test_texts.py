import codecs

import pytest

from questwright.editing.changes import EditError, Insert, Put, Remove, Reword, differences
from questwright.editing.revision import ChangedOnDiskError, FileChange, SourceText, write_changes
from questwright.editing.texts import edited
from questwright.errors import QuestwrightError

LONG = "word " * 24 + "end"
YAML = [
    ("a: 1  # one\nb: 2\n", Put(("a",), 5), "a: 5  # one\nb: 2\n"),
    ("a: 'x'\n", Put(("a",), "it's"), "a: 'it''s'\n"),
    ('a: "x"\n', Put(("a",), "y"), 'a: "y"\n'),
    ("a: x\n", Put(("a",), "y: z # w"), 'a: "y: z # w"\n'),
    ("a: x\n", Put(("a",), "12"), 'a: "12"\n'),
    ("a:\nb: 2\n", Put(("a",), "x"), "a: x\nb: 2\n"),
    ("a: {b: x}\n", Put(("a", "b"), "y, z"), 'a: {b: "y, z"}\n'),
    ("a: x # c\n", Put(("a",), "y\nz"), "a: >- # c\n  y\n\n  z\n"),
    ("a: x\n", Put(("a",), LONG), f"a: >-\n  {'word ' * 18}word\n  {'word ' * 5}end\n"),
    ("a: |  # c\n    x\n\nb: 2\n", Put(("a",), "y\nz"), "a: |  # c\n    y\n    z\n\nb: 2\n"),
    ("a:\n  - 1\n  - 2\nb: 2\n", Put(("a",), "x"), "a: x\nb: 2\n"),
    ("a: 1 # c\n", Put(("b", "c"), [1]), "a: 1 # c\nb: {c: [1]}\n"),
    ("a: 1", Put(("b",), 2), "a: 1\nb: 2"),
    ("# only\n", Insert(("a", 0), {"id": "x"}), "# only\na:\n  - id: x\n"),
    ("a: [goto: 1]\n", Insert(("a", 0), {"gain": 2}), "a: [gain: 2, goto: 1]\n"),
    ("a: [goto: 1]\n", Put(("a", 0, "b"), 2), "a: [{goto: 1, b: 2}]\n"),
    ("a:\n- x\n", Insert(("a", 0), "w"), "a:\n- w\n- x\n"),
    ("a:\n  - b: 1\n\n  - b: 2\n", Insert(("a", 2), {"b": 3}), "a:\n  - b: 1\n\n  - b: 2\n\n  - b: 3\n"),
    ("a:\n  - {b: 1}\n", Insert(("a", 1), {"b": 2}), "a:\n  - {b: 1}\n  - {b: 2}\n"),
    ("a:\n  - b: 1\n    c: 2\n", Remove(("a", 0, "b")), "a:\n  - c: 2\n"),
    ("a:\n  - 1\n  # kept\n  - 2\n  - 3\n", Remove(("a", 1)), "a:\n  - 1\n  # kept\n  - 3\n"),
    ("a:\n  - 1\n\n  - 2\nb: 1\n", Remove(("a", 1)), "a:\n  - 1\nb: 1\n"),
    ("a:\n  - 1\n", Remove(("a", 0)), "a: []\n"),
    ("a: [1, 2, 3]\n", Remove(("a", 1)), "a: [1, 3]\n"),
    ("a: &x {b: 1}\nc: *x\n", Put(("c", "b"), 2), "a: &x {b: 1}\nc: {b: 2}\n"),
    ("a: &x {b: 1}\nc:\n  <<: *x\n", Put(("c", "b"), 2), "a: &x {b: 1}\nc:\n  <<: *x\n  b: 2\n"),
    ("a: &x old\nc: *x\n", Reword(("c",), "new"), "a: &x new\nc: *x\n"),
    ("a: >-\n  Go 7 or\n  to 7.\n", Reword(("a",), "12", 11, 12), "a: >-\n  Go 7 or\n  to 12.\n"),
    ("🐉: {'old': 1}\n", Reword(("🐉", "old"), "new", on_key=True), "🐉: {'new': 1}\n"),
]
JSON = [
    ('{"a" : 1.50, "b": 2}', Put(("b",), "é"), '{"a" : 1.50, "b": "é"}'),
    ('{"a": "\\u00e9"}', Put(("b",), "é"), '{"a": "\\u00e9", "b": "\\u00e9"}'),
    ('{\n\t"a": 1\n}', Put(("b",), [1]), '{\n\t"a": 1,\n\t"b": [\n\t\t1\n\t]\n}'),
    ("[\n  1,\n  2\n]\n", Remove((1,)), "[\n  1\n]\n"),
    ('{"a": []}', Insert(("a", 0), 1), '{"a": [1]}'),
    ('{"a": 7}', Reword(("a",), "12"), '{"a": 12}'),
]
CSV = [
    ('id;name\n"a";"A"\nb; B \n', Put(("", 0, "name"), "Z"), 'id;name\n"a";"Z"\nb; B \n'),
    ("Title\nid,name\na,A\n", Put(("", 0, "name"), 'x, "y"'), 'Title\nid,name\na,"x, ""y"""\n'),
    ("id,name\na,A\n", Put(("", 0, "name"), "=1+1"), "id,name\na,'=1+1\n"),
    ("id,name\na,A\nb,B\n", Put(("", 1, "cost"), 2), "id,name,cost\na,A\nb,B,2\n"),
    ("id,size.min,size.max\na,,\n", Put(("", 0, "size"), {"max": 2}), "id,size.min,size.max\na,,2\n"),
    ('id,do\na,"gain: 1, goto: 2"\n', Put(("", 0, "do", 1, "goto"), 3), 'id,do\na,"gain: 1, goto: 3"\n'),
    ("id,do.1,do.2\na,x,y\n", Put(("", 0, "do"), ["y"]), "id,do.1,do.2\na,y,\n"),
    ("id,name\na,A\nb,B\n", Remove(("", 0)), "id,name\nb,B\n"),
    ("sep=|\nid|name\na|A\n", Insert(("", 1), {"id": "b"}), "sep=|\nid|name\na|A\nb|\n"),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("file", "text", "change", "expected"),
    [(file, *case) for file, cases in [("a.yaml", YAML), ("a.json", JSON), ("a.csv", CSV)] for case in cases],
)
def test_a_change_keeps_the_style_of_its_place(file, text, change, expected, line_end):
    if "\n" in text:
        text, expected = text.replace("\n", line_end), expected.replace("\n", line_end)
    assert edited(text, file, [change]) == expected


def test_a_workbook_is_only_read():
    with pytest.raises(EditError, match="only reads"):
        edited("", "deck.xlsx", [Put(("cards", 0, "name"), "x")])


def test_differences_leave_what_is_the_same_alone():
    old, new = {"a": [1, 2, 3], "b": "x", "c": 1}, {"a": [0, 1, 3], "b": "x", "d": 1}
    expected = [Insert(("a", 0), 0), Remove(("a", 2)), Put(("d",), 1), Remove(("c",))]
    assert list(differences(old, new)) == expected


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "cp1252")],
)
def test_a_file_keeps_its_encoding_and_mark(tmp_path, mark, encoding):
    file = SourceText.of(tmp_path / "a.csv", mark + "id,name\r\na,é\r\n".encode(encoding))
    text = edited(file.text, "a.csv", [Put(("", 0, "id"), "à")])
    assert file.encoded(text) == mark + "id,name\r\nà,é\r\n".encode(encoding)


def test_a_character_that_the_encoding_lacks_is_refused(tmp_path):
    with pytest.raises(EditError, match="Save the file as UTF-8"):
        SourceText.of(tmp_path / "a.csv", b"id\n\xe9\n").encoded("龍")


def test_no_file_is_written_if_one_has_changed_on_disk(tmp_path):
    (tmp_path / "b").write_bytes(b"theirs")
    with pytest.raises(ChangedOnDiskError):
        write_changes(
            tmp_path, [FileChange(tmp_path / "a", None, b"1"), FileChange(tmp_path / "b", b"", b"2")]
        )
    assert [path.name for path in tmp_path.iterdir()] == ["b"]


def test_a_failed_write_puts_back_the_files_before_it(tmp_path):
    first = tmp_path / "a"
    changes = [FileChange(first, None, b"1"), FileChange(first / "below-a-file", None, b"2")]
    with pytest.raises(QuestwrightError, match="cannot write"):
        write_changes(tmp_path, changes)
    assert not first.exists()


def test_nothing_is_written_outside_the_pack(tmp_path):
    with pytest.raises(EditError, match="outside the pack"):
        write_changes(tmp_path / "pack", [FileChange(tmp_path / "pack" / ".." / "a", None, b"1")])
