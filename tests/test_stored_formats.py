"""Packs, workbooks, bundles and saves that a release wrote. Never change them: later ones must open them.

`1` is from the first release. `1-added` has one of each sort that format 1 has gained since.
"""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

import questwright
from questwright import shipped
from questwright.game import engine_for, find_game
from questwright.table import RandomBot
from tests.conftest import ROOT
from tests.sheets.support import ink_of, pages, text_of

FORMATS = ROOT / "tests" / "fixtures" / "formats"
ADDED = FORMATS / "1-added"
PACKS = pytest.mark.parametrize(
    "folder",
    sorted(bundle.parent for bundle in FORMATS.glob("*/*/bundle.json")),
    ids=lambda path: f"{path.parent.name}-{path.name}",
)
SAVES = pytest.mark.parametrize(
    "save", sorted(FORMATS.glob("*/*/game.save")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
UNFINISHED = pytest.mark.parametrize(
    "save", sorted(FORMATS.glob("*/unfinished/*.save")), ids=lambda path: path.stem
)


def holds(new, old):
    """A later version may add keys, such as a new field's default."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def own_records(data):
    document = json.loads(data)
    return {
        (kind, record["id"]): record
        for kind, records in document["content"].items()
        for record in records
        if record["pack"] == document["pack"]["id"]
    }


@PACKS
def test_a_stored_pack_compiles_to_the_records_that_it_had(folder):
    stored = own_records((folder / "bundle.json").read_bytes())
    assert stored
    assert holds(own_records(questwright.compile(folder / "pack").to_bytes()), stored)


@PACKS
def test_a_stored_pack_keeps_its_markup_layouts_and_other_settings(folder):
    stored = json.loads((folder / "bundle.json").read_bytes())["pack"]
    assert holds(json.loads(questwright.compile(folder / "pack").to_bytes())["pack"], stored)


@pytest.mark.parametrize(
    "workbook", sorted(FORMATS.glob("*/*/exported.xlsx")), ids=lambda path: path.parent.name
)
def test_an_exported_workbook_has_the_records_of_its_pack(workbook, tmp_path):
    pack = shutil.copytree(workbook.with_name("pack"), tmp_path / "pack")
    for source in set(pack.glob("*.yaml")) - {pack / "pack.yaml"}:
        source.unlink()
    shutil.copy(workbook, pack)
    stored = own_records(workbook.with_name("bundle.json").read_bytes())
    assert holds(own_records(questwright.compile(pack).to_bytes()), stored)


def test_a_stored_workbook_of_entries_is_the_gamebook_that_it_spells_out():
    stored = own_records((ADDED / "gamebook" / "bundle.json").read_bytes())
    assert holds(own_records(questwright.compile(ADDED / "workbook" / "pack").to_bytes()), stored)


@pytest.mark.parametrize("target", ["pack", "bundle.json"])
def test_a_stored_gamebook_keeps_its_odds(target, run):
    """Comb the mud twice, with even odds each time, and then swim."""
    [pack] = json.loads(run("smoke", ADDED / "gamebook" / target, "--format", "json").stdout)["packs"]
    assert pack["adventures"][0]["starts"][0]["win-chance"]["best"] == pytest.approx(3 / 4 + 1 / 4 * 1 / 6)


@pytest.mark.parametrize("target", ["pack", "bundle.json"])
def test_a_stored_layout_still_follows_the_data_and_the_markup(target, run, tmp_path):
    assert run("cards", ADDED / "layout" / target).exit_code == 0
    pdf = tmp_path / "build" / "lanterns" / "cards" / "cards.pdf"
    text = text_of(pdf)
    assert "Storm Lamp Burns Oil Seen from afar It never blows out." in text
    assert "Stub Burns Tallow It lasts one night." in text
    assert {"#8c2a24", "#27507f"} <= ink_of(pages(pdf)[0]).fills.keys()


@pytest.mark.parametrize("target", ["pack", "bundle.json"])
def test_a_stored_adopted_pack_still_prints_its_copies_references_and_markup(target, run, tmp_path):
    assert json.loads(run("cards", ADDED / "adopted" / target, "--format", "json").stdout)["cards"] == 6
    text = text_of(tmp_path / "build" / "quay" / "cards" / "cards.pdf")
    assert (text.count("Moor a boat."), text.count("Salters")) == (2, 3)


@PACKS
def test_a_stored_bundle_opens_and_prints(folder, run):
    assert run("render", folder / "bundle.json").exit_code == 0


@SAVES
def test_a_stored_game_plays_to_the_end_that_it_had(save, run):
    result = run("replay", save.with_name("bundle.json"), save)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-1] == save.with_suffix(".ending").read_text(encoding="utf-8").strip()


def fingerprint(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def assert_goes_on_as_released(save, run):
    """`outcomes.json` has what the release made of each save, when the person always let the bot choose."""
    expected = json.loads(save.with_name("outcomes.json").read_bytes())[save.stem]
    pack = expected.pop("pack", None)
    named = []  # A save that keeps its content needs no pack.
    if pack:
        named = [save.parent / pack if pack.startswith("./") else pack]
    copy = Path(shutil.copy(save, "."))
    resumed = run("play", *named, "--resume", copy, input="a\n" * 5000)
    assert resumed.exit_code == 0
    keys = json.loads(copy.read_bytes())["keys"]
    told = run("replay", *named, copy).stdout
    assert expected == {
        "choices": len(keys),
        "keys": fingerprint("\n".join(keys)),
        "replay": fingerprint(told),
        "ending": told.splitlines()[-1],
    }
    return resumed


@UNFINISHED
def test_an_unfinished_game_goes_on_and_replays_as_it_did_in_its_release(save, run):
    assert_goes_on_as_released(save, run)


def test_the_released_edition_of_each_shipped_pack_compiles_to_the_bundle_that_it_did():
    saves = [json.loads(save.read_bytes()) for save in FORMATS.glob("1/unfinished/*.save")]
    hashes = {save["pack"]: save["bundle"] for save in saves}
    with shipped.released_edition():
        played = shipped.shipped_packs().keys() - {"monster-hunter-core"}
        assert {pack: questwright.compile(pack).sha256 for pack in played} == {
            pack: hashes[pack] for pack in played
        }
    assert len(played) == 5


@pytest.fixture
def upgraded(monkeypatch, tmp_path):
    """Stand for a later release, in which Monster Hunter has other rules, another bot and other content."""
    content = shutil.copytree(shipped.data_folder("content"), tmp_path / "later")
    monkeypatch.setattr(shipped, "data_folder", lambda name: content)
    for file in content.glob("monster-hunter/ancient-forest/**/*.yaml"):
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace("great-jagras", "greater-jagras"), encoding="utf-8")

    class Later(type(engine_for(questwright.compile("monster-hunter-core")))):
        rules_version = 1000

        def start(self, setup, table):
            match = super().start(setup, table)
            if table.rules_in_force({1: False, 1000: True}):
                table.roll()
                match.sensible_bot = RandomBot
            return match

    monkeypatch.setattr(type(find_game("monster-hunter")), "engine", lambda game, bundle: Later(bundle))


@pytest.mark.parametrize("name", ["ancient-forest-quest-sensible", "deep-woods-sensible"])
def test_a_released_save_outlives_a_change_of_rules_bots_and_shipped_content(name, run, upgraded):
    resumed = assert_goes_on_as_released(FORMATS / "1" / "unfinished" / f"{name}.save", run)
    assert "that it began with" in resumed.stderr


def test_a_new_game_has_the_new_rules_and_replays_by_them(run, upgraded, tmp_path):
    played = run("play", "ancient-forest", "--people", "none", "--seed", 1, "--save", "new.save").stdout
    assert json.loads((tmp_path / "new.save").read_bytes())["rules"] == 1000
    assert run("replay", "new.save").stdout.splitlines()[-1] == played.splitlines()[-3]
