import csv
import shutil

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import questwright
from questwright.schema.rows import to_rows
from questwright.schema.validation import validate
from questwright.sources.files import read_source
from questwright.sources.folder import list_sources
from questwright.sources.grid_writer import to_csv, to_xlsx
from questwright.steps.check import check_pack
from tests.authoring import write
from tests.conftest import PACKS

AWKWARD = [
    *["=1+1", "+1", "-1", "@a", "'=a", "a;=b", "{=A1}", "<r>a</r>", "_x000D_", "http://example.com"],
    *[
        "{fr: oui}",
        "1.10",
        "010",
        "TRUE",
        "1-3",
        "a\rb",
        "a\tb",
        "a\nb",
        "\x01",
        '"a"',
        "null",
        "#REF!",
        "id",
    ],
]
FORMS = pytest.mark.parametrize("form", ["csv", "xlsx"])


def swap_in_export(run, pack, form):
    assert run("export", pack, "--format", form, "--out", "out").exit_code == 0
    for name in list_sources(pack).sources:
        (pack / name).unlink()
    return [shutil.copy(file, pack) for file in (pack.parent / "out").rglob(f"*.{form}")]


@FORMS
@pytest.mark.parametrize(
    "game", ["core", "monster-hunter", "gloomhaven", "glory-of-the-hunt", "path-of-destiny"]
)
def test_exported_records_read_back_as_the_same_bundle(run, copy_pack, game, form):
    pack = copy_pack(game)
    before = questwright.compile(pack).to_bytes()
    swap_in_export(run, pack, form)
    assert questwright.compile(pack).to_bytes() == before


def test_pictures_keep_their_paths(run, tmp_path):
    run("init", "custom", "new")
    before = questwright.compile("new").sha256
    swap_in_export(run, tmp_path / "new", "xlsx")
    assert questwright.compile("new").sha256 == before


@FORMS
def test_awkward_text_reads_back_and_no_cell_is_a_formula(run, pack, form):
    herbs = [{"id": f"{n:03}", "name": text, "note": text, "weight": -1.5} for n, text in enumerate(AWKWARD)]
    write(pack / "more.json", {"herbs": [*herbs, {"id": "e", "name": "E", "note": "", "weight": 1e-7}]})
    before = questwright.compile(pack).to_bytes()
    files = swap_in_export(run, pack, form)
    assert questwright.compile(pack).to_bytes() == before
    if form == "xlsx":
        assert {cell.data_type for row in openpyxl.load_workbook(files[0])["herbs"] for cell in row} == {
            "s",
            "n",
        }
    else:
        with (pack / "herbs.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = {cell for row in csv.reader(file) for cell in row if cell.startswith(tuple("=+-@\t\r"))}
        assert cells == {"-1"}


@FORMS
def test_any_text_reads_back(form):
    kind = check_pack(PACKS / "core").linker.catalog.kinds["spells"]
    words = st.text(st.sampled_from("a1 ,:;#'\"[]{}=-\n\\é\u2028_"), max_size=8).map(
        lambda text: text.strip() or "a"
    )

    @settings(max_examples=60)
    @given(words, words)
    def reads_back(name, herb):
        spell = {"id": "a", "numbers": 1, "name": name, "needs": [herb] * 30, "do": [{"gain": {herb: 1}}]}
        record = validate(spell, kind, "en").value
        rows = to_rows([record], kind, "en")
        data = to_csv(rows) if form == "csv" else to_xlsx({"spells": rows})
        [reading] = read_source(data, f"spells.{form}", ["spells"])
        assert validate(reading.value["spells"][0], kind, "en").value == record

    reads_back()


def test_text_too_long_for_a_cell_is_refused_and_not_cut(run, pack):
    write(pack / "more.json", {"herbs": [{"id": "rue", "name": "Rue", "note": "a" * 40_000}]})
    assert "herbs/rue is longer" in run("export", pack).stderr
