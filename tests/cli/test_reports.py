"""What many diagnostics look like on the screen, and what GitHub is given."""

import json

import pytest

from questwright.diagnostics import Diagnostic, Severity, folding, reports
from questwright.diagnostics.model import Place
from tests.authoring import edit, write


def fault(check, severity, message, line):
    return Diagnostic(check, severity, message, Place("a.yaml", line))


@pytest.fixture
def crowded(pack):
    """The same wrong key in 4,000 records."""
    rows = "".join(f"  - {{id: weed-{n}, name: Weed {n}, nmae: x}}\n" for n in range(4000))
    write(pack / "a.yaml", f"herbs:\n{rows}")
    return pack


@pytest.mark.parametrize("command", ["check", "compile", "smoke", "build", "cards", "export"])
def test_the_same_fault_in_many_records_is_shown_once_with_its_first_places(crowded, run, command):
    shown = run(command, "pack", *(["--format", "csv", "--out", "out"] if command == "export" else [])).stdout
    assert shown.count("-->") == 1
    assert "the same in 3,999 more places: pack/a.yaml:3:32, pack/a.yaml:4:32, pack/a.yaml:5:32, …" in shown
    assert "  4,000 error[" in shown
    assert len(shown.splitlines()) < 20


def test_programs_and_all_get_every_repeat(crowded, run):
    def printed(*flags):
        return run("check", "pack", *flags).stdout

    assert len(json.loads(printed("--format", "json"))["diagnostics"]) == 4000
    assert len(json.loads(printed("--format", "sarif"))["runs"][0]["results"]) == 4000
    assert printed("--format", "github").count("::error ") == 4000
    assert printed("--all").count("-->") == 4000


def test_errors_come_last_and_many_warnings_take_few_lines(text_snapshot):
    errors = [fault("lost", Severity.ERROR, f"error {n}", n) for n in range(1, 4)]
    warnings = [fault("odd", Severity.WARNING, f"warning {n // 2}", n) for n in range(10, 223)]
    paragraphs = folding.folded([*errors, *warnings], lambda words, look: words)
    assert "\n\n".join([*paragraphs, "\n".join(folding.count_by_check(errors + warnings))]) == text_snapshot


def test_a_few_diagnostics_are_shown_whole_with_errors_last():
    few = [
        fault("lost", Severity.ERROR, "same", 1),
        *(fault("odd", Severity.WARNING, "same", n) for n in (2, 3)),
    ]
    assert list(folding.folded(few, lambda words, look: words)) == [
        reports.as_text(few[n]) for n in (1, 2, 0)
    ]
    assert folding.count_by_check(few) == []


@pytest.mark.parametrize("command", ["check", "build"])
def test_a_skipped_files_name_is_one_line_of_text(pack, run, command):
    try:
        write(pack / "R\n::error::boom.txt", "")
    except OSError:
        pytest.skip("this system has no such file names")
    shown = run(command, "pack", "--format", "github").stdout
    assert "Skipped, as not sources: R ::error::boom.txt" in shown.replace("pack/", "")
    assert "\n::" not in f"\n{shown}"


def test_github_gets_paths_from_the_root_of_the_repository(copy_pack, run, tmp_path, monkeypatch):
    pack = copy_pack("core", "games/my pack")
    (tmp_path / ".git").mkdir()
    edit(pack / "spells.yaml", "[nettle]", "[netle]")
    monkeypatch.chdir(pack)
    [only_run] = json.loads(run("check", "--format", "sarif").stdout)["runs"]
    [location] = only_run["results"][0]["locations"]
    [rule] = only_run["tool"]["driver"]["rules"]
    assert location["physicalLocation"]["artifactLocation"] == {"uri": "games/my%20pack/spells.yaml"}
    assert rule["fullDescription"]["text"].startswith(rule["shortDescription"]["text"] + " ")
    assert "file=games/my pack/spells.yaml," in run("check", "--format", "github").stdout


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        ("D:/pk/é.yaml", "file:///D:/pk/%C3%A9.yaml"),
        ("//server/share/a.yaml", "file://server/share/a.yaml"),
        ("/no such/a.yaml", "file:///no%20such/a.yaml"),
    ],
)
def test_a_file_outside_any_repository_has_a_file_uri(file, uri, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    document = reports.as_sarif([Diagnostic("odd", Severity.WARNING, "odd", Place(file))], {})
    assert (
        document["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        == uri
    )
