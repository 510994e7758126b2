"""Packs, bundles and saves that a release wrote. Never change them: every later version must open them."""

import hashlib
import json
import shutil

import pytest

import questwright
from tests.conftest import ROOT

FORMATS = ROOT / "tests" / "fixtures" / "formats"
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
def test_a_stored_bundle_opens_and_prints(folder, run):
    assert run("render", folder / "bundle.json").exit_code == 0


@SAVES
def test_a_stored_game_plays_to_the_end_that_it_had(save, run):
    result = run("replay", save.with_name("bundle.json"), save)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-1] == save.with_suffix(".ending").read_text(encoding="utf-8").strip()


def fingerprint(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@UNFINISHED
def test_an_unfinished_game_goes_on_and_replays_as_it_did_in_its_release(save, run, tmp_path):
    """`outcomes.json` has what the release made of each save, when the person always let the bot choose."""
    expected = json.loads(save.with_name("outcomes.json").read_bytes())[save.stem]
    pack = expected.pop("pack")
    if pack.startswith("./"):
        pack = save.parent / pack
    copy = tmp_path / save.name
    shutil.copy(save, copy)
    assert run("play", pack, "--resume", copy, input="a\n" * 5000).exit_code == 0
    keys = json.loads(copy.read_bytes())["keys"]
    told = run("replay", pack, copy).stdout
    assert expected == {
        "choices": len(keys),
        "keys": fingerprint("\n".join(keys)),
        "replay": fingerprint(told),
        "ending": told.splitlines()[-1],
    }
