import json

import pytest

from tests.conftest import PACKS

ITEMS = {
    "required": ["cost"],
    "properties": {"name": {"type": "string"}, "cost": {"type": "integer"}, "copies": {"type": "integer"}},
}
SHOPS = {"properties": {"sells": {"type": "string", "x-ref": "items"}}}


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    story = (PACKS / "gamebook" / "cellar.yaml").read_text(encoding="utf-8")
    story = story.replace("Brass Key}", "Brass Key, cost: 3, copies: 2}").replace(
        "[goto: 2]", "Go to entry 2."
    )
    files = {
        "pack.yaml": "{format: 1, id: mine, name: Mine, game: custom, uses: [adventures]}",
        "items.schema.json": json.dumps(ITEMS),
        "shops.schema.json": json.dumps(SHOPS),
        "cellar.yaml": f"{story}shops: [{{id: smith, sells: brass-key}}]",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_a_custom_game_is_proved_from_its_pack_and_from_its_bundle(run, pack):
    assert run("compile", pack).exit_code == 0
    for target in (pack, "build/mine/bundle.json"):
        [adventure] = json.loads(run("smoke", target, "--format", "json").stdout)["packs"][0]["adventures"]
        assert adventure["starts"][0]["win-chance"]["best"] == pytest.approx(11 / 12)


def test_it_prints_the_book_beside_its_own_sheets_and_cards(run, pack, tmp_path):
    assert run("render", pack).exit_code == 0
    pages = {file.stem for file in (tmp_path / "build" / "mine" / "sheets").glob("*.html")}
    assert pages == {"index", "cellar", "cellar-map", "counters", "items", "shops"}
    assert json.loads(run("cards", pack, "--format", "json").stdout)["cards"] == 2


def test_its_own_fields_and_the_links_are_both_checked(run, pack):
    file = pack / "cellar.yaml"
    text = file.read_text(encoding="utf-8").replace("cost: 3, ", "").replace("do: [end: win]", "")
    file.write_text(text, encoding="utf-8")
    found = json.loads(run("check", pack, "--format", "json").stdout)["diagnostics"]
    assert [("cost" in each["message"], each["check"] == "dead-end") for each in found] == [
        (True, False),
        (False, True),
    ]


def test_it_needs_no_schema_of_its_own(run, copy_pack):
    manifest = copy_pack("gamebook") / "pack.yaml"
    manifest.write_text(
        "{format: 1, id: mine, name: Mine, game: custom, uses: [adventures]}", encoding="utf-8"
    )
    assert run("simulate", "pack", "--games", "20").exit_code == 0
