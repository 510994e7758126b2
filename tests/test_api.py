import subprocess
import sys

import pytest

import questwright
from questwright import api
from tests.authoring import edit


def test_check_reports_and_compile_raises(pack):
    assert questwright.check(pack).ok
    edit(pack / "spells.yaml", "[nettle]", "[netle]")
    report = questwright.check(str(pack))
    assert not report.ok
    assert report.counts["spells"] == 2
    with pytest.raises(questwright.ContentError) as raised:
        questwright.compile(pack)
    assert raised.value.diagnostics == report.diagnostics


def test_a_loaded_bundle_is_read_only_and_renders_as_its_pack_does(pack, tmp_path):
    bundle = questwright.compile(pack, tmp_path / "out")
    loaded = questwright.load(tmp_path / "out" / "core" / "bundle.json")
    assert loaded.sha256 == bundle.sha256
    with pytest.raises(TypeError):
        loaded.content["herbs"][0]["id"] = "changed"
    one, other = questwright.render(loaded, tmp_path / "a"), questwright.render(pack, tmp_path / "b")
    assert one.files[0].name == "index.html"
    assert [file.read_bytes() for file in one.files] == [file.read_bytes() for file in other.files]


def test_render_writes_nothing_if_printing_finds_an_error(pack, tmp_path):
    edit(pack / "herbs.yaml", "Nettle", "リオレウス")
    report = questwright.render(pack, tmp_path / "out")
    assert ({each.check for each in report.diagnostics}, report.files) == ({"missing-glyph"}, ())
    assert not (tmp_path / "out").exists()


def test_smoke_gives_its_figures(pack):
    report = questwright.smoke(pack, seed=3)
    assert (report.ok, report.figures["seed"]) == (True, 3)


def test_the_lazy_names_are_those_of_the_api():
    assert questwright.__all__ == api.__all__
    assert not hasattr(questwright, "check_pack")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"questwright.api", "questwright.steps", "dataclasses"}),
        (["check"], {"typst", "jinja2", "rich", "PIL", "watchfiles", "rapidfuzz", "bs4", "babel"}),
    ],
)
def test_a_command_imports_only_what_it_needs(pack, arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "questwright", *arguments]
    report = subprocess.run(command, cwd=pack, capture_output=True, encoding="utf-8", check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "click" in imported
    assert not imported & unwanted
