"""Packs, bundles and saves that a release wrote. Never change them: every later version must open them."""

import json

import pytest

import questwright
from tests.conftest import ROOT

FORMATS = ROOT / "tests" / "fixtures" / "formats"
PACKS = pytest.mark.parametrize(
    "folder", sorted(FORMATS.glob("*/*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
SAVES = pytest.mark.parametrize(
    "save", sorted(FORMATS.glob("*/*/*.save")), ids=lambda path: f"{path.parent.name}-{path.stem}"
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
