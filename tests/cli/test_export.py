import csv
import hashlib
import json
import shutil
import subprocess

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import questwright
from questwright.game import game_ids
from questwright.schema.rows import cells_of, table_of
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
        rows = table_of([cells_of(record, kind, "en")], ["id", *kind.shape.keys])
        data = to_csv(rows) if form == "csv" else to_xlsx({"spells": rows})
        [reading] = read_source(data, f"spells.{form}", ["spells"])
        assert validate(reading.value["spells"][0], kind, "en").value == record

    reads_back()


def test_text_too_long_for_a_cell_is_refused_and_not_cut(run, pack):
    write(pack / "more.json", {"herbs": [{"id": "rue", "name": "Rue", "note": "a" * 40_000}]})
    assert "herbs/rue is longer" in run("export", pack).stderr


@pytest.mark.parametrize("game", game_ids())
def test_a_starter_in_a_workbook_is_the_same_pack(run, tmp_path, game):
    run("init", game, "a/new")
    run("init", game, "b/new", "--format", "xlsx")
    assert list_sources(tmp_path / "b/new").sources[:1] == ["content.xlsx"]
    assert questwright.compile("b/new").to_bytes() == questwright.compile("a/new").to_bytes()


def test_a_workbook_has_a_row_for_each_option_and_lists_to_choose_from(run):
    run("init", "monster-hunter", "new", "--format", "xlsx")
    book = openpyxl.load_workbook("new/content.xlsx")
    headings, *rows = book["entries"].values
    [adventure] = [each for each in questwright.compile("new").content["adventures"] if each["pack"] == "new"]
    prompts = [
        option["prompt"]["en"] for entry in adventure["entries"] for option in entry.get("options", ())
    ]
    assert list(filter(None, (row[headings.index("prompt")] for row in rows))) == prompts
    rules = list(filter(None, (row[headings.index("do")] for row in rows)))
    assert [rule for rule in rules if not (rule[0].isupper() and rule.endswith("."))] == []
    sheet = book["behaviours"]
    lists = {
        sheet.cell(1, next(iter(each.sqref.ranges)).min_col).value: each.formula1
        for each in sheet.data_validations.dataValidation
        if each.type == "list"
    }
    assert lists["monster"].startswith("'monsters'!$A$2:")
    assert "closest" in [cell.value for [cell] in book["#lists"][lists["target"].partition("!")[2]]]
    assert (sheet.freeze_panes, sheet["B2"].alignment.wrap_text) == ("B2", True)


def test_a_workbook_of_the_first_release_still_opens():
    pack = PACKS.parent / "released-workbook"
    content = json.loads(questwright.compile(pack).to_bytes())["content"]
    own = json.dumps(
        [record for records in content.values() for record in records if record["pack"] == "mossback"]
    )
    # This is the hash that the release gives for the YAML files that it exported the workbook from.
    assert hashlib.sha256(own.encode()).hexdigest()[:16] == "cf621211e6105743"


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_workbook_that_libreoffice_saves_again_gives_the_same_bundle(run, copy_pack, tmp_path):
    pack = copy_pack("monster-hunter")
    before = questwright.compile(pack).to_bytes()
    [file] = swap_in_export(run, pack, "xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", file]
    subprocess.run(command, check=True, capture_output=True)
    shutil.copy(next((tmp_path / "saved").iterdir()), file)
    assert questwright.compile(pack).to_bytes() == before
