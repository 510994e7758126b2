"""Card databases as different projects lay them out."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

import questwright
from questwright.errors import QuestwrightError
from questwright.steps.adopting import adopt
from tests.authoring import edit, found, write

CLANS = [{"code": code, "name": code.title()} for code in ("ash", "birch", "cedar")]


def cards(box, count=4, **extra):
    return [
        {"code": f"{box}{n}", "name": f"{box} {n}", "cost": n, "clan_code": CLANS[n % 3]["code"], **extra}
        for n in range(count)
    ]


def adopted(folder, files):
    """Adopt some files, and return the counts that `check` gives, and the items of `sources` by kind."""
    for name, content in files.items():
        write(folder / name, content)
    adopt(folder)
    report = questwright.check(folder)
    assert list(report.diagnostics) == []
    sources = YAML(typ="safe").load(folder / "pack.yaml")["sources"]
    content = json.loads(questwright.compile(folder).to_bytes())["content"]
    return {kind: len(records) for kind, records in content.items()}, {each["kind"]: each for each in sources}


def by_code(records):
    return {record["code"]: {k: v for k, v in record.items() if k != "code"} for record in records}


BOXES = ("north", "south", "east", "west")
LAYOUTS = {
    "one list": {"cards.json": [card for box in BOXES for card in cards(box)]},
    "a list for each box": {f"cards/{box}.json": cards(box) for box in BOXES},
    "lists at the top": {f"{box}.json": cards(box) for box in BOXES},
    "lists in subfolders": {f"cards/{box}/{box}.json": cards(box) for box in BOXES},
    "one name in each folder": {f"boxes/{box}/cards.json": cards(box) for box in BOXES},
    "a file for each": {f"data/cards/{card['code']}.json": card for box in BOXES for card in cards(box)},
    "files in subfolders": {f"cards/{box}/{c['code']}.json": c for box in BOXES for c in cards(box)},
    "a folder for each": {f"cards/{c['code']}/card.json": c for box in BOXES for c in cards(box)},
    "a mapping by id": {"cards.json": by_code(card for box in BOXES for card in cards(box))},
    "wrapped": {"db.json": {"version": 3, "data": {"cards": [card for box in BOXES for card in cards(box)]}}},
    "by category": {"cards.json": {box: cards(box) for box in BOXES}},
    "yaml": {f"cards/{box}.yml": json.dumps(cards(box)).replace('"', "") for box in BOXES},
    "csv": {
        f"cards/{box}.csv": "code;name;cost;clan_code\n"
        + "".join(";".join(map(str, card.values())) + "\n" for card in cards(box))
        for box in BOXES
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_same_cards_are_found_however_they_are_laid_out(tmp_path, layout):
    counts, sources = adopted(tmp_path, {"clans.json": CLANS, **LAYOUTS[layout]})
    [kind] = counts.keys() - {"clans"}
    assert (counts, kind.removesuffix("s")) == ({"clans": 3, kind: 16}, "card")
    assert sources[kind]["refs"] == {"clan_code": "clans"}


def test_an_id_in_a_mapping_may_be_the_name_of_a_field(tmp_path):
    mapping = by_code([*cards("a"), *cards("b", 1, code="name")])
    assert adopted(tmp_path, {"cards.json": mapping})[0] == {"cards": 5}


def test_boxes_that_hold_their_cards_give_two_kinds(tmp_path):
    files = {f"boxes/{box}.json": {"code": box, "name": box, "year": 1, "cards": cards(box)} for box in BOXES}
    assert adopted(tmp_path, files)[0] == {"boxes": 4, "cards": 16}


def test_small_tables_with_the_same_fields_stay_apart(tmp_path):
    files = {
        f"data/{name}.json": [{"code": name, "name": name}] for name in ("clans", "ranks", "suits", "eras")
    }
    assert adopted(tmp_path, files)[0] == {"clans": 1, "ranks": 1, "suits": 1, "eras": 1}


def test_each_generation_refers_to_its_own_records(tmp_path):
    files = {
        f"{v}/{name}": data
        for v in ("v1", "v2")
        for name, data in {"cards.json": cards("a"), "clans.json": CLANS}.items()
    }
    counts, sources = adopted(tmp_path, files)
    assert counts == {"v1-cards": 4, "v2-cards": 4, "v1-clans": 3, "v2-clans": 3}
    assert sources["v2-cards"]["refs"] == {"clan_code": "v2-clans"}


def test_translations_and_settings_are_passed_over_and_named(tmp_path):
    others = ["translations/de/cards.json", "cards.fr.json", "es/cards.json", "package.json", "tsconfig.json"]
    for name in ["cards.json", "node_modules/a/cards.json", *others]:
        write(tmp_path / name, cards("a"))
    passed = " ".join(line for line in adopt(tmp_path) if line.startswith("Passed over"))
    assert [name for name in [*others, "node_modules/"] if name not in passed] == []
    assert questwright.compile(tmp_path).content.keys() == {"cards"}


def test_a_folder_may_have_a_languages_whole_name(tmp_path):
    files = {f"json/{language}/cards.json": cards("a") for language in ("english", "french")}
    assert adopted(tmp_path, files)[0] == {"cards": 4}


def test_an_id_is_known_by_its_form_whatever_it_is_called(tmp_path):
    rows = [{"handle": card.pop("code"), **card, "name": "Twin"} for card in cards("north", 12)]
    assert adopted(tmp_path, {"cards.json": rows})[1]["cards"]["id"] == "handle"


KEYS = st.sampled_from(
    ["id", "name", "set", "qty", "cards", "a.b", "", "7", "art", "*", "pack", "x_id", "type"]
)
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 2.5, "", "a", "007", "b c", "é/x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)
RECORDS = st.dictionaries(KEYS, VALUES, max_size=5)
FILES = st.sampled_from(
    ["a.json", "b.yaml", "cards/a.json", "cards/b.json", "cards/[c].json", "1/index.json"]
)


@settings(max_examples=40)
@given(st.dictionaries(FILES, st.lists(RECORDS, max_size=4) | RECORDS, min_size=1, max_size=3))
def test_whatever_is_adopted_can_be_checked_and_its_mapping_is_sound(tmp_path_factory, files):
    folder = tmp_path_factory.mktemp("any")
    for name, content in files.items():
        write(folder / name, content)
    with contextlib.suppress(QuestwrightError):
        adopt(folder)
    if (folder / "pack.yaml").exists():
        assert [each for each in found(folder) if each[1] == "pack.yaml" or "schema" in each[1]] == []


def test_english_is_read_where_every_language_has_a_folder(tmp_path):
    files = {f"locales/{tag}/cards.json": cards("a") for tag in ("de", "en", "pt-BR")}
    assert adopted(tmp_path, files)[1]["cards"]["files"] == "locales/en/cards.json"


def test_a_reference_that_nearly_always_holds_is_declared_for_check_to_find(tmp_path):
    write(tmp_path / "clans.json", CLANS)
    write(tmp_path / "cards.json", [*cards("a", 30), *cards("b", 1, clan_code="brich")])
    assert "    clan_code names clans, but for 1 value" in adopt(tmp_path)
    [fault] = questwright.check(tmp_path).diagnostics
    assert (fault.message, fault.hint) == ('no clan "brich"', 'Did you mean "birch"?')


def test_references_are_found_by_value_in_lists_and_keys_but_not_in_small_numbers(tmp_path):
    decks = [
        {"id": n, "picks": {"a0": 1, "a1": 2, "a2": n}, "bans": ["a1", "a2", "a3"], "level": n}
        for n in (1, 2, 3)
    ]
    _, sources = adopted(tmp_path, {"cards.json": cards("a"), "lists.json": decks})
    assert sources["lists"]["refs"] == {"picks.$keys": "cards", "bans": "cards"}
    assert "refs" not in sources["cards"]


def test_a_repeated_id_is_still_the_id(tmp_path):
    write(tmp_path / "cards.json", [*cards("a", 12), *cards("a", 1, name="Other")])
    adopt(tmp_path)
    assert [check for check, *_ in found(tmp_path)] == ["duplicate-id"]


def test_an_id_may_take_two_fields(tmp_path):
    rows = [{"set": box, "number": n, "name": "Twin", "text": "<b>Go.</b>"} for box in BOXES for n in (1, 2)]
    _, sources = adopted(tmp_path, {"cards.json": rows})
    assert sources["cards"]["id"] == ["set", "number"]
    assert "markup: html" in (tmp_path / "pack.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "wrap", "reference"),
    [
        ("meta/card.schema.json", lambda schema: schema, ""),
        ("schema.json", lambda schema: {"type": "array", "items": schema}, ""),
        ("schemas/all.json", lambda schema: {"definitions": {"Card": schema}}, "#/definitions/Card"),
    ],
)
def test_the_projects_own_schema_is_found_and_used(tmp_path, name, wrap, reference):
    fields = {"code": {}, "name": {}, "clan_code": {}, "cost": {"maximum": 3}}
    _, sources = adopted(
        tmp_path, {"cards.json": cards("a"), name: wrap({"type": "object", "properties": fields})}
    )
    assert sources["cards"]["schema"] == name + reference
    edit(tmp_path / "cards.json", '"cost": 3', '"cost": 4')
    assert found(tmp_path) == [("schema", "cards.json", 23, 11)]


def test_a_schema_may_describe_only_some_fields(tmp_path):
    files = {f"boxes/{box}.json": cards(box, text="", flavour="", artist="") for box in BOXES}
    schema = {"type": "object", "properties": {"code": {}, "name": {}, "cost": {"maximum": 3}}}
    _, sources = adopted(tmp_path, files | {"card_schema.json": schema})
    assert sources["cards"]["schema"] == "card_schema.json"


def test_a_table_may_spell_its_headings_otherwise_than_its_schema(tmp_path):
    fields = {key: {"type": "string"} for key in ("unique_id", "name", "clan_code", "print_qty")}
    files = {
        "cards.csv": "Unique ID,Name,Clan Code,Print Qty\nu1,Wolf,ash,2\nu2,Wolf,birch,1\n",
        "card.schema.json": {"type": "object", "properties": fields},
        "clans.json": CLANS,
    }
    adopted(tmp_path, files)
    records = questwright.compile(tmp_path).content["cards"]
    assert [(each["id"], each["copies"]) for each in records] == [("u1", 2), ("u2", 1)]
    edit(tmp_path / "cards.csv", "birch", "beech")
    assert [each[:3] for each in found(tmp_path)] == [("unknown-reference", "cards.csv", 3)]


def test_a_few_files_under_a_language_are_one_kind_and_a_decks_list_is_a_field(tmp_path):
    slots = [
        {"code": card["code"], "name": card["name"], "rarity": "rare", "count": 2} for card in cards("a")
    ]
    files = {f"cards/en/{box}.json": cards(box) for box in "ab"}
    counts, sources = adopted(tmp_path, files | {"decks.json": [{"id": "d", "name": "D", "cards": slots}]})
    assert counts == {"cards": 8, "decks": 1}
    assert sources["decks"]["refs"]["cards.code"] == "cards"


def test_an_inferred_schema_catches_a_later_slip(tmp_path):
    adopted(tmp_path, {"cards.json": cards("a")})
    edit(tmp_path / "cards.json", '"cost": 0', '"cost": "0"')
    edit(tmp_path / "cards.json", '"cost": 1', '"cots": 1')
    assert [line for _, _, line, _ in found(tmp_path)] == [5, 11]


def test_an_unreadable_file_stays_in_its_kind_for_check_to_report(tmp_path):
    for name, content in (LAYOUTS["a list for each box"] | {"cards/torn.json": "[{"}).items():
        write(tmp_path / name, content)
    adopt(tmp_path)
    assert found(tmp_path) == [("syntax", "torn.json", 1, 2)]


def test_no_file_that_was_there_is_changed(tmp_path):
    write(tmp_path / "cards.json", cards("a"))
    write(tmp_path / "schemas/cards.schema.json", "not a schema")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    adopt(tmp_path)
    manifest = (tmp_path / "pack.yaml").read_bytes()
    with pytest.raises(QuestwrightError, match="there already"):
        adopt(tmp_path)
    assert {path: path.read_bytes() for path in before} == before
    assert ((tmp_path / "pack.yaml").read_bytes(), found(tmp_path)) == (manifest, [])


def test_a_folder_with_no_records_gets_no_pack(tmp_path):
    write(tmp_path / "deck.ods", "")
    with pytest.raises(QuestwrightError, match=r"saved as xlsx: deck\.ods"):
        adopt(tmp_path)
    assert not (tmp_path / "pack.yaml").exists()
