"""The three real files, imported together."""

import json
import re
import shutil
from collections import Counter

import pytest

from benchmarks.packs import mend
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files


@pytest.fixture(scope="module")
def twelve(real_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("twelve") / "pack"
    summary = import_files("datatool", sorted((real_data / "monster-hunter").glob("*.json")), folder)
    return folder, summary, check_pack(folder).diagnostics


def test_every_rule_of_the_twelve_monsters_runs_and_only_the_sources_own_errors_are_left(twelve):
    _, _, diagnostics = twelve
    assert [each.message for each in diagnostics if each.check == "manual-rule"] == []
    assert Counter(each.check for each in diagnostics if each.severity == "error") == {
        "duplicate-card-number": 2,
        "terrain-overlap": 2,
        "unknown-reference": 3,
    }


def test_no_narration_has_a_word_of_a_rule(twelve):
    page = (twelve[0] / "imported-rules.html").read_text(encoding="utf-8")
    narration = re.findall("Taken as narration: (.*)</p>", page)
    assert len(narration) > 30
    assert [
        each for each in narration if re.search(r"(?i)\d|card|token|damage|potion|gain|discard", each)
    ] == []


@pytest.mark.parametrize(
    "place",
    ["Black Diablos, entry 12", "Tobi-Kadachi, entry 21", "Nergigante, entry 8", "Kulu-Ya-Ku, entry 23"],
)
def test_the_summary_names_each_place_where_the_source_left_a_doubt(twelve, place):
    assert any(line.strip().startswith(place) for line in twelve[1])


def test_mended_they_are_explored_completely_and_every_quest_passes_smoke(twelve, run, tmp_path):
    folder = mend(shutil.copytree(twelve[0], tmp_path / "mended"))
    for file in folder.glob("monsters/*/adventure.yaml"):
        file.write_bytes(file.read_bytes().replace(b"aimlessly-wandering", b"aimless-wandering"))
    result = run("smoke", folder, "--rounds", "1", "--jobs", "1", "--format", "json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0, report["diagnostics"]
    assert [each["complete"] for each in report["packs"][0]["adventures"]] == [True] * 12
