"""Cards from data as its authors keep it, with and without a layout."""

import json
import shutil
from pathlib import Path

from questwright.steps.adopting import adopt
from tests.sheets.support import append, edit, ink_of, pages, text_of

WORKBOOK = Path(__file__).parent / "workbook"


def printed(run, folder, *flags):
    result = json.loads(run("cards", folder, "--format", "json", "--backs", "none", *flags).stdout)
    assert result["diagnostics"] == []
    return result["cards"], Path(result["files"][0])


def test_a_spreadsheet_prints_in_row_order_under_its_own_headings(run, tmp_path):
    (folder := tmp_path / "deck").mkdir()
    rows = "Name,VP,qty\nZebra,2,2\nUnused,9,0\nAnt,1,1\nant!,3,1\n"
    (folder / "animals.csv").write_text(rows, encoding="utf-8")
    adopt(folder)
    count, pdf = printed(run, folder, "--dpi", "30")
    words = [word for word in text_of(pdf).split() if word in ("Zebra", "Unused", "Ant", "VP", "qty")]
    assert (count, words) == (4, ["Zebra", "VP", "Zebra", "VP", "Ant", "VP", "VP"])
    assert len(list(pdf.parent.glob("png/animals/*.face.png"))) == 3
    run("render", folder)
    sheet = text_of(Path("build/deck/sheets/animals.pdf"))
    assert "Name VP" in sheet
    assert sheet.index("Zebra") < sheet.index("Ant")
    assert "order" not in sheet.lower()


def test_a_new_row_changes_no_card_below_it(run, tmp_path):
    (old := tmp_path / "old").mkdir()
    (old / "animals.csv").write_text("Name,qty\nZebra,2\nAnt,1\n", encoding="utf-8")
    adopt(old)
    edit(shutil.copytree(old, tmp_path / "new") / "animals.csv", "Zebra", "Bee,1\nZebra")
    said = run("diff", old, tmp_path / "new").stdout
    assert "Bee" in said
    assert "Zebra" not in said


def test_a_schemas_titles_and_values_are_translated(run, copy_pack):
    labels = '"x-title": {"de": "Schule"}, "x-card": "body", "x-labels": {"frost": {"de": "Eis"}}, "enum"'
    edit((pack := copy_pack("core")) / "schemas/spells.schema.json", '"enum"', labels)
    edit(pack / "schemas/spells.schema.json", '"x-deck"', '"x-title": {"de": "Zauber"}, "x-deck"')
    german = text_of(printed(run, pack, "--language", "de")[1])
    assert "Rime Zauber" in german
    assert "Schule: Eis" in german
    assert "School: frost" in text_of(printed(run, pack)[1])


def test_the_designers_workbook_prints_in_a_short_layout(run, real_data, tmp_path):
    shutil.copytree(WORKBOOK, folder := tmp_path / "salad")
    adopt(Path(shutil.copy(real_data / "card-data" / "victory-point-salad.xlsx", folder)))
    icons = ", ".join(f"{file.stem}: icons/{file.name}" for file in (WORKBOOK / "icons").iterdir())
    append(
        folder / "pack.yaml", f"icons: {{{icons}}}\nlayouts: {{specials: card.yaml, resources: card.yaml}}"
    )
    count, pdf = printed(run, folder)
    assert count == 83 + 50
    assert len((WORKBOOK / "card.yaml").read_text(encoding="utf-8").splitlines()) <= 40
    colours = {colour for page in pages(pdf) for colour in ink_of(page).fills}
    assert colours >= {"#27507f", "#35602f", "#99501c", "#5a3a7c", "#8c2a24", "#1d6263"}
