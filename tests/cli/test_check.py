import json
import sys
import threading
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from questwright.link import items
from questwright.steps.watch import watch
from tests.authoring import edit, write


@pytest.fixture
def misspelt(pack):
    edit(pack / "spells.yaml", "[nettle]", "[netle]")
    return pack


@pytest.fixture
def watching():
    """A watch that gives up, so that a missed save fails the test and does not hang it."""
    stop = threading.Event()
    timer = threading.Timer(60, stop.set)
    timer.start()
    yield lambda pack: ([d.check for d in each.diagnostics] for [each] in watch([pack], stop))
    timer.cancel()


def test_json_is_one_document_with_places_and_counts(misspelt, run):
    result = run("check", "pack", "--format", "json")
    document = json.loads(result.stdout)
    assert result.exit_code == 1
    assert document["counts"] == {"herbs": 2, "spells": 2, "tales": 1}
    assert document["diagnostics"] == [
        {
            "check": "unknown-reference",
            "severity": "error",
            "message": 'no herb "netle"',
            "file": "pack/spells.yaml",
            "line": 6,
            "column": 13,
            "hint": 'Did you mean "nettle"?',
            "related": [],
        }
    ]


def test_github_gets_an_annotation(misspelt, run):
    assert run("check", "pack", "--format", "github").stdout.splitlines()[0] == (
        "::error file=pack/spells.yaml,line=6,col=13,title=unknown-reference"
        '::no herb "netle"%0ADid you mean "nettle"?'
    )


@pytest.mark.parametrize("form", ["text", "github"])
def test_an_authors_text_commands_neither_a_terminal_nor_a_workflow(pack, run, monkeypatch, form):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    edit(pack / "spells.yaml", "[nettle]", '["a\\n::warning::b ##[error]c\\e[2J"]')
    if sys.platform != "win32":  # There, no file can have such a name.
        write(pack / "a\n::warning::d.txt", "")
    shown = run("check", "pack", "--format", form).stdout
    assert "\x1b" not in shown
    assert "##[" not in shown
    assert not any(line.lstrip().startswith("::warning") for line in shown.splitlines())


def test_sarif_names_the_rule_and_the_region(misspelt, run):
    document = json.loads(run("check", "pack", "--format", "sarif").stdout)
    [only_run] = document["runs"]
    [result] = only_run["results"]
    assert document["version"] == "2.1.0"
    assert only_run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "unknown-reference"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "pack/spells.yaml"},
        "region": {"startLine": 6, "startColumn": 13, "endLine": 6, "endColumn": 18},
    }


def test_only_strict_fails_on_a_warning(pack, run):
    edit(pack / "pack.yaml", "1-4", "1-5")
    assert [run("check", "pack", *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize("arguments", [["check", "nowhere"], ["check"], ["chek"], ["explain", "nothing"]])
def test_a_wrong_call_exits_with_2(run, arguments):
    assert run(*arguments).exit_code == 2


def test_the_pre_commit_hook_checks_the_pack_it_is_in(misspelt, run, monkeypatch):
    [hook] = YAML(typ="safe").load(Path(__file__).parents[2] / ".pre-commit-hooks.yaml")
    monkeypatch.chdir(misspelt / "schemas")
    assert not hook["pass_filenames"]
    assert run(*hook["entry"].split()[1:]).exit_code == 1


def test_watch_reports_each_save_and_validates_only_that_file(pack, watching, monkeypatch):
    results = watching(pack)
    assert next(results) == []
    validated, validate = [], items.validate
    monkeypatch.setattr(items, "validate", lambda *given: validated.append(given[1].name) or validate(*given))
    edit(pack / "spells.yaml", "[nettle]", "[dock]")
    assert ["unknown-reference"] in results
    assert set(validated) == {"spells"}
    write(pack / "new" / "herbs.csv", "id,name\ndock,Dock")
    assert [] in results


def test_watch_follows_a_pack_that_is_newly_extended(pack, watching, tmp_path):
    write(tmp_path / "base" / "pack.yaml", "{format: 1, id: base, name: Base, game: custom}")
    results = watching(pack)
    next(results)
    edit(pack / "pack.yaml", "game: custom", "game: custom\nextends: [../base]\nconflicts: [base]")
    assert ["conflicting-packs"] in results
    edit(tmp_path / "base" / "pack.yaml", "id: base", "id: other")
    assert [] in results


def test_watch_outlives_a_missing_manifest(pack, watching):
    results, manifest = watching(pack), (pack / "pack.yaml").read_bytes()
    next(results)
    (pack / "pack.yaml").unlink()
    assert ["syntax"] in results
    write(pack / "pack.yaml", manifest)
    assert [] in results
