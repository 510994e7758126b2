"""A verb added from outside, as one class and its phrases, is validated, printed, played and explored."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import questwright
from tests.conftest import ROOT

VERB = ROOT / "tests" / "fixtures" / "new_verb"
WITH_THE_VERB = """
import pathlib, brew
from questwright.cli import main
from questwright.games.monster_hunter.model import Box
Box.vocabulary.add(brew.Brew, phrases=pathlib.Path(brew.__file__).with_name("phrases"))
main()
"""


@pytest.fixture
def run_with_verb(tmp_path):
    """Run the command line in a process of its own, so that no other test meets the verb."""
    paths = os.pathsep.join(map(str, [VERB, Path(questwright.__file__).parent.parent]))

    def run(*arguments):
        command = [sys.executable, "-c", WITH_THE_VERB, *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": paths}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

    return run


def brewing(pack, count):
    """Let entry 3 brew, and leave entry 4 no way on for a group that has three potions."""
    text = (pack / "quest.yaml").read_text(encoding="utf-8")
    text = text.replace("on-start: [gain-potions: 2]", "on-start: [keep-potions: 0]")
    text = text.replace("do: [gain-tracks: 1, goto: 4]", f"do: [gain-tracks: 1, brew: {count}, goto: 4]")
    text = text.replace("do: [hunt: true]", "options: [{if: {potions: {max: 2}}, do: [hunt: true]}]")
    (pack / "quest.yaml").write_text(text, encoding="utf-8")
    return pack


def test_it_is_validated(mossback, run_with_verb):
    [fault] = json.loads(run_with_verb("check", brewing(mossback, 4), "--format", "json").stdout)[
        "diagnostics"
    ]
    assert (fault["check"], "at most 3" in fault["message"]) == ("schema", True)


def test_it_is_printed(mossback, run_with_verb, tmp_path):
    assert run_with_verb("render", brewing(mossback, 2), "--out", "out").returncode == 0
    book = (tmp_path / "out" / "mossback" / "sheets" / "quest-book.html").read_text(encoding="utf-8")
    assert "Brew potions from up to 2 track tokens." in book


def test_it_is_explored_and_the_path_that_it_strands_is_played(mossback, run_with_verb):
    result = json.loads(run_with_verb("smoke", brewing(mossback, 3), "--format", "json").stdout)
    [stuck] = [each for each in result["diagnostics"] if each["check"] == "stuck-state"]
    assert result["packs"][0]["adventures"][0]["complete"]
    assert stuck["message"].endswith("entries 1 > 2 > 3 > 4")
    replayed = run_with_verb(*stuck["hint"].partition("questwright ")[2].split())
    assert "Brew potions from up to 3 track tokens." in replayed.stdout
    assert "no option of entry 4 is allowed" in replayed.stdout


def test_with_a_count_too_low_for_three_potions_nobody_is_stranded(mossback, run_with_verb):
    assert run_with_verb("smoke", brewing(mossback, 2)).returncode == 0
