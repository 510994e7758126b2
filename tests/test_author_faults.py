"""Faults that authors report in other tools, each with the right result."""

import json

import pytest

from tests.authoring import edit, found, only, records, write, write_xlsx


def herbs_from(pack, name, content):
    write(pack / name, content)
    return {key: herb for key, herb in records(pack, "herbs").items() if key not in ("nettle", "moonwort")}


def test_csv_with_a_byte_order_mark_and_crlf_gives_the_same_records(pack):
    clean = herbs_from(pack, "herbs.csv", 'id,name\ndock,"Dock\nLeaf"\n')
    assert clean["dock"]["name"] == {"en": "Dock\nLeaf"}
    assert herbs_from(pack, "herbs.csv", '\ufeffid,name\r\ndock,"Dock\r\nLeaf"\r\n') == clean


@pytest.mark.parametrize(("delimiter", "inside"), [(",", ";"), (";", ",")])
def test_the_other_delimiter_in_the_text_does_not_move_columns(pack, delimiter, inside):
    note = f"a{inside} b{inside} c{inside} d"
    herbs = herbs_from(pack, "herbs.csv", f"id|name|note\ndock|{note}|{note}\n".replace("|", delimiter))
    assert (herbs["dock"]["name"]["en"], herbs["dock"]["note"]) == (note, note)


def test_copies_come_only_from_their_own_column(pack):
    herbs = herbs_from(pack, "herbs.csv", "id,name,copies\n12,Dock,\n13,Rue,2\n")
    assert [herb.get("copies", 1) for herb in herbs.values()] == [1, 2]


@pytest.mark.parametrize("copies", ["0", "-1", "2.5"])
def test_a_bad_count_of_copies_names_its_cell(pack, copies):
    write(pack / "herbs.csv", f"id,name,copies\ndock,Dock,{copies}\n")
    assert (only(pack).check, only(pack).place.cell) == ("schema", "C2")


@pytest.mark.parametrize("heading", ["id", "ID ", "Id"])
def test_the_case_of_the_id_column_does_not_matter(pack, heading):
    assert list(herbs_from(pack, "herbs.csv", f"{heading},name\ndock,Dock\n")) == ["dock"]


@pytest.mark.parametrize("typed", ["No", "1.10", "2024-01-02", "010", "null", "1e3", "1:30", "0x1F", "~"])
def test_text_stays_as_typed(pack, typed):
    herbs = herbs_from(pack, "more.yaml", f"herbs:\n- id: dock\n  name: {typed}\n  note: {typed}\n")
    assert (herbs["dock"]["name"]["en"], herbs["dock"]["note"]) == (typed, typed)


def test_a_leading_zero_is_not_octal(pack):
    edit(pack / "tales.yaml", "goto: 10", "goto: 010")
    assert records(pack, "tales")["marsh"]["entries"][0]["options"][0]["do"] == [{"goto": 10}]


@pytest.mark.parametrize(
    ("name", "content", "first", "second"),
    [
        ("more.yaml", "herbs:\n- id: dock\n  name: A\n  name: B\n", (3, 3), (4, 3)),
        ("more.json", '{"herbs": [{"id": "dock",\n"name": "A",\n "name": "B"}]}', (2, 1), (3, 2)),
        ("herbs.csv", "id,name,Name\ndock,A,B\n", (1, 2), (1, 3)),
    ],
)
def test_a_key_given_twice_is_reported_with_both_places(pack, name, content, first, second):
    write(pack / name, content)
    fault = only(pack)
    assert (fault.check, fault.line, fault.column) == ("duplicate-key", *second)
    assert [(place.line, place.column) for place in fault.related] == [first]


def test_text_cut_by_a_comment_is_hinted_in_quotes(pack):
    edit(pack / "tales.yaml", "The path forks at a willow.", "Add card #545 to the deck")
    assert only(pack).check == "cut-by-comment"
    assert '"Add card #545 to the deck"' in only(pack).hint


def test_a_comma_in_braces_is_one_error_that_says_to_quote(pack):
    edit(pack / "tales.yaml", "Wade in", "Wait, then run")
    assert only(pack).hint == 'Quote the text: "Wait, then run"'


def test_a_word_for_a_number_is_one_error_on_that_value(pack):
    edit(pack / "spells.yaml", "gain-potions: 2", "gain-potions: two")
    assert found(pack) == [("schema", "spells.yaml", 14, 23)]
    assert "must be a whole number" in only(pack).message


def test_every_file_and_worksheet_is_read_and_the_rest_are_named(pack, run):
    write(pack / "a.yml", "herbs: [{id: a, name: A, rare: maybe}]")
    write(pack / "b.YAML", "tales: [{id: b, starts: 1, entries: []}]")
    write_xlsx(pack / "c.xlsx", herbs=[["id", "name"], ["c", "C"]], spells=[["id", "name"], ["d", "D"]])
    write(pack / "notes.txt", "Later.")
    write(pack / "~$c.xlsx", "A lock file.")
    write(pack / "herbs.yaml~", "A backup.")
    assert [(check, file) for check, file, *_ in found(pack)] == [
        ("schema", name) for name in ("a.yml", "b.YAML", "c.xlsx")
    ]
    shown = run("check", pack).stdout
    assert 'worksheet "spells", cell A2' in shown
    assert "9 records in 11 files; 3 errors" in shown
    assert "Skipped, as not sources: herbs.yaml~, notes.txt, ~$c.xlsx" in shown


def test_an_empty_pack_says_that_it_holds_nothing(run, tmp_path):
    write(tmp_path / "pack.yaml", "{format: 1, id: empty, name: Empty, game: monster-hunter}")
    assert "empty: 0 records in 1 file" in run("check").stdout


@pytest.mark.parametrize("game", ["monster-hunter", "gloomhaven", "glory-of-the-hunt", "path-of-destiny"])
def test_a_bad_record_of_each_kind_is_reported(run, tmp_path, game):
    kinds = [
        kind for kind in json.loads(run("schema", game).stdout)["else"]["properties"] if kind != "$schema"
    ]
    write(tmp_path / "pack.yaml", f"{{format: 1, id: bad, name: Bad, game: {game}}}")
    write(tmp_path / "bad.yaml", "".join(f"{kind}: [{{id: a, zzz: 1}}]\n" for kind in kinds))
    result = json.loads(run("check", "--format", "json").stdout)
    assert [d["line"] for d in result["diagnostics"] if "zzz" in d["message"]] == [*range(1, len(kinds) + 1)]


@pytest.mark.parametrize("name", ["more.yaml", "more.json"])
def test_one_windows_byte_in_utf8_is_an_error_at_its_place(pack, name):
    write(pack / name, "é\nthé d".encode() + b"\x92or\n")
    assert found(pack) == [("syntax", name, 2, 6)]
    assert "Windows-1252" in only(pack).hint


def test_entries_that_link_only_to_each_other_are_both_unreachable(pack):
    entries = "{number: 1, end: true}, {number: 2, end: true}, " + ", ".join(
        f"{{number: {a}, end: true, options: [do: [goto: {b}]]}}" for a, b in [(8, 9), (9, 8)]
    )
    write(pack / "tales.yaml", f"tales: [{{id: fen, starts: [1, 2], entries: [{entries}]}}]")
    assert [check for check, *_ in found(pack)] == ["unreachable-record"] * 2


def test_entry_numbers_belong_to_their_own_record(pack):
    entries = "[{number: 1, options: [do: [goto: 12]]}]"
    write(pack / "more.yaml", f"tales: [{{id: fen, starts: [1], entries: {entries}}}]")
    assert only(pack).message == 'no entry 12 in the tale "fen"'
