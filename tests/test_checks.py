"""Every check has a docstring, a failing fixture, a near miss and a snapshot. See CONTRIBUTING.md."""

import inspect
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from ruamel.yaml import YAML

from questwright.diagnostics import Stage
from questwright.game import find_game, game_ids
from questwright.steps.registry import core_checks
from tests.authoring import link

FIXTURES = Path(__file__).parent / "fixtures"
OF_GAMES = {f"{game}/{check.name}": check for game in game_ids() for check in find_game(game).checks()}
WITH_FIXTURE = {name for name in OF_GAMES if (FIXTURES / "checks" / f"{name}.yaml").exists()}
COVERED = {*core_checks(), *(OF_GAMES[name].name for name in WITH_FIXTURE)}
"""A check that several games share needs a fixture in one of them."""
CHECKS = {f"core/{name}": check for name, check in core_checks().items()} | {
    name: check for name, check in OF_GAMES.items() if name in WITH_FIXTURE or check.name not in COVERED
}
EACH = pytest.mark.parametrize("name", CHECKS, ids=lambda name: name.replace("/", "-"))
COMMANDS = {Stage.CHECK: "check", Stage.SMOKE: "smoke", Stage.PRINT: "build"}


def edited(name, case, folder):
    """Copy the fixture's pack, and make the edits of one case."""
    fixture = YAML(typ="safe").load(FIXTURES / "checks" / f"{name}.yaml")
    shutil.copytree(FIXTURES / "packs" / fixture.get("pack", name.partition("/")[0]), folder)
    assert fixture[case], f"{name} has no {case} edits"
    for edit in fixture[case]:
        file = folder / edit["file"]
        file.parent.mkdir(parents=True, exist_ok=True)
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        if "link-to" in edit:
            link(file, edit["link-to"])
        elif "pixels" in edit:
            Image.new("RGB", edit["pixels"]).save(file)
        elif "append" in edit:
            file.write_text(text + edit["append"] + "\n", encoding="utf-8")
        else:
            assert edit["replace"] in text
            file.write_text(text.replace(edit["replace"], edit["with"], 1), encoding="utf-8")


def found(run, name):
    result = run(COMMANDS[CHECKS[name].stage], "pack", "--format", "json")
    return [diagnostic["check"] for diagnostic in json.loads(result.stdout)["diagnostics"]]


@EACH
def test_docstring_says_what_why_and_shows_examples(name):
    what, why, examples = inspect.cleandoc(CHECKS[name].doc).split("\n\n", 2)
    assert what.endswith(".")
    assert why
    assert "Bad:" in examples
    assert "Good:" in examples


@EACH
def test_fault_is_reported(name, run, tmp_path, text_snapshot):
    edited(name, "bad", tmp_path / "pack")
    assert set(found(run, name)) == {CHECKS[name].name}
    shown = run(COMMANDS[CHECKS[name].stage], "pack").stdout
    assert str(FIXTURES.parents[1]) not in shown
    assert shown.rpartition("\n\n")[0] + "\n" == text_snapshot


@EACH
def test_near_miss_passes(name, run, tmp_path):
    edited(name, "near-miss", tmp_path / "pack")
    assert found(run, name) == []


def test_a_check_name_means_one_thing_in_every_game():
    meanings = core_checks()
    for check in OF_GAMES.values():
        assert replace(meanings.setdefault(check.name, check), run=None) == replace(check, run=None)
