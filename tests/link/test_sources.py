"""`sources` and `constraints` in pack.yaml, written by hand."""

import json

import pytest

import questwright
from questwright.steps.check import check_pack
from tests.authoring import edit, found, only, records, write

DRAFT = "http://json-schema.org/draft-0{}/schema#".format
NEWEST = "https://json-schema.org/draft/2020-12/schema"


@pytest.fixture
def mapped(copy_pack):
    return copy_pack("mapped")


def make(folder, source, files, more=""):
    write(folder / "pack.yaml", f"format: 1\nid: a\nname: A\ngame: custom\nsources:\n  - {source}\n{more}")
    for name, content in files.items():
        write(folder / name, content)
    return folder


def test_only_the_named_files_are_read(mapped):
    write(mapped / "notes.yaml", "[not, a: source")
    assert (found(mapped), check_pack(mapped).skipped) == ([], ["notes.yaml"])


def test_keys_stay_as_written_and_reserved_ones_move_aside(tmp_path):
    card = {"Card No": 7, "id": "x", "set": "Core", "pack": [1], "manaCost": " {G} "}
    pack = make(tmp_path, "{files: a.json, kind: card_list, id: Card No}", {"a.json": [card]})
    assert records(pack, "card_list")["7"] == {
        "id": "7",
        "pack": "a",
        "source-order": 1,
        "Card No": 7,
        "id_": "x",
        "set_": "Core",
        "pack_": [1],
        "manaCost": " {G} ",
    }


def test_a_bundle_of_mapped_records_opens_and_prints(mapped, tmp_path):
    write(tmp_path / "bundle.json", questwright.compile(mapped).to_bytes())
    assert questwright.load(tmp_path / "bundle.json").content["cards"][0]["copies"] == 2
    assert questwright.render(mapped, tmp_path / "out").ok


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"$schema": DRAFT(4), "properties": {"n": {"minimum": 0, "exclusiveMinimum": True}}}, 1, 0),
        ({"$schema": DRAFT(4), "properties": {"n": {"type": "integer", "required": True}}}, 1, "a"),
        ({"$schema": DRAFT(6), "type": "array", "items": {"properties": {"n": {"const": 1}}}}, 1, 2),
        ({"$schema": DRAFT(7), "properties": {"n": {"$ref": "parts/n.json", "maximum": 0}}}, 1, "a"),
        ({"$schema": NEWEST, "properties": {"n": {"$ref": "parts/n.json", "maximum": 0}}}, 0, 1),
        ({"$id": "https://example.org/s/s.json", "properties": {"n": {"$ref": "/s/parts/n.json"}}}, 1, "a"),
        ({"$defs": {"x": {"$anchor": "n", "type": "integer"}}, "properties": {"n": {"$ref": "#n"}}}, 1, "a"),
        ({"$schema": NEWEST, "properties": {"n": {"prefixItems": [{}], "items": False}}}, [1], [1, 2]),
        ({"properties": {"n": {"pattern": "^(?!no)"}}}, "yes", "no"),
    ],
)
def test_a_schema_means_what_its_draft_says(tmp_path, schema, good, bad):
    cards = [{"id": "a", "n": good}, {"id": "b", "n": bad}]
    files = {
        "a.json": "[" + ",\n".join(map(json.dumps, cards)) + "]",
        "s.json": schema,
        "parts/n.json": {"type": "integer"},
    }
    pack = make(tmp_path, "{files: a.json, kind: cards, schema: s.json}", files)
    assert [(check, line) for check, _, line, _ in found(pack)] == [("schema", 2)]


@pytest.mark.parametrize(
    "wrong",
    [
        '{"$ref": "#/nowhere"}',
        '{"$ref": "../../outside.json"}',
        '{"type": "int"}',
        '{"$ref": "#/properties/cost"}',
    ],
)
def test_a_broken_schema_is_one_fault_at_its_line(mapped, wrong):
    edit(
        mapped / "schema/card.json", '{"oneOf": [{"type": "integer", "minimum": 0}, {"type": "null"}]}', wrong
    )
    assert [each[:3] for each in found(mapped)] == [("invalid-schema", "card.json", 8)]


def test_a_misspelt_keyword_does_not_stop_the_records_being_checked(mapped):
    edit(mapped / "schema/card.json", "minimum", "minimun")
    edit(mapped / "cards/willow.json", '"Willow"', "3")
    assert [check for check, *_ in found(mapped)] == ["schema", "unknown-keyword"]


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("files: boxes.json", "files: boxs.json", "boxes.json"),
        ("id: code", "id: cdoe", "code"),
        ("copies: qty", "copies: qtty", "qty"),
        ("schema/card.json", "schema/crad.json", "schema/card.json"),
        ("box_code: boxes", "box_code: boxs", "boxes"),
        ("{box_code:", "{box_cdoe:", "box_code"),
        ("unique: position", "unique: positon", "position"),
        ("count-equals: size", "count-equals: siez", "size"),
    ],
)
def test_a_slip_in_the_mapping_is_reported_there(mapped, old, new, meant):
    edit(mapped / "pack.yaml", old, new)
    faults = questwright.check(mapped).diagnostics
    assert {fault.file.rpartition("/")[2] for fault in faults} == {"pack.yaml"}
    assert faults[0].hint == f'Did you mean "{meant}"?'


def test_a_wrong_reference_does_not_also_spoil_the_count(mapped):
    edit(mapped / "cards/willow.json", '"thaw"', '"thwa"')
    assert found(mapped) == [("unknown-reference", "willow.json", 4, 15)]


def test_a_sum_is_held_to_a_field_elsewhere(mapped):
    edit(mapped / "pack.yaml", "count-equals: size", "sum: qty, equals: size")
    edit(mapped / "boxes.json", '"size": 2', '"size": 4')
    assert only(mapped).message == '"size" of the box "thaw" is 1, but the "qty" of its cards adds up to 2'


def test_a_sequence_may_have_to_start_at_a_number(mapped):
    edit(mapped / "pack.yaml", "no-gaps: position", "no-gaps: position, from: 1")
    edit(mapped / "cards/willow.json", '"position": 1', '"position": 4')
    assert only(mapped).message == 'no card of box_code "thaw" has position 1 to 3'


def test_a_reference_may_name_records_by_another_field(mapped):
    edit(
        mapped / "pack.yaml",
        "constraints:",
        "  - {files: picks.csv, kind: picks, refs: {Pick: cards.title}}\nconstraints:",
    )
    write(mapped / "picks.csv", "Pick\nOld Oak\nWilow\n")
    assert (only(mapped).line, only(mapped).hint) == (3, 'Did you mean "Willow"?')


def test_constraints_hold_in_an_ordinary_pack(pack):
    write(pack / "more.yaml", "herbs: [{id: a, name: A, weight: 77}, {id: b, name: B, weight: 77}]")
    with (pack / "pack.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("constraints: [{kind: herbs, unique: weight}]\n")
    assert only(pack).check == "repeated-value"


def test_a_game_with_its_own_kinds_can_name_its_files(copy_pack):
    pack = copy_pack("monster-hunter")
    write(pack / "loot.json", {"odd-bone": {"name": "Odd Bone"}})
    with (pack / "pack.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write('sources: [{files: "**/*.yaml"}, {files: loot.json, kind: resources}]\n')
    assert records(pack, "resources")["odd-bone"]["name"] == {"en": "Odd Bone"}


def test_a_remembered_check_equals_a_fresh_one(mapped):
    memory = {}
    check_pack(mapped, memory)
    edit(mapped / "cards/willow.json", "Willow", "Sallow")
    assert check_pack(mapped, memory).bundle.sha256 == check_pack(mapped).bundle.sha256
    edit(mapped / "schema/card.json", '"minimum": 0', '"minimum": 3')
    assert len(check_pack(mapped, memory).diagnostics) == 3
