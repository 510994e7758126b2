import shutil
import zipfile
from pathlib import Path

import pytest

from questwright.steps.adopting import adopt
from questwright.steps.check import check_pack
from tests.authoring import edit

CONSTRAINTS = """
constraints:
  - {kind: printings, unique: position, count-equals: size, within: card_set_id}
  - {kind: v2-cards, file-name: id}
allow: [{check: wrong-total, record: draft, reason: It states a size of 1 and has 9 printings.}]
"""


def test_a_real_database_is_sound_and_each_seeded_fault_is_found_at_its_line(real_data, tmp_path):
    with zipfile.ZipFile(real_data / "card-data" / "netrunner.zip") as archive:
        archive.extractall(tmp_path)
    adopt(tmp_path)
    with (tmp_path / "pack.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write(CONSTRAINTS)
    checked = check_pack(tmp_path)
    assert checked.diagnostics == []
    assert [checked.counts[kind] for kind in ("v2-cards", "printings", "pack-cards")] == [1988, 2394, 2394]

    seeded = [
        ("unknown-reference", "v2/cards/spin_doctor.json", '"faction_id": "nbn"', '"faction_id": "nbm"'),
        ("duplicate-id", "v2/printings/elevation.json", '"id": "35002"', '"id":  "35001"'),
        ("repeated-value", "v2/printings/chrome_city.json", '"position": 42', '"position":  41'),
        ("wrong-total", "v2/card_sets.json", '"size": 113', '"size": 114'),
        ("schema", "v2/cards/en_passant.json", '"cost": 0', '"cost": "0"'),
    ]
    wanted = {("misnamed-file", "burke_bug.json")}
    (tmp_path / "v2/cards/burke_bugs.json").rename(tmp_path / "v2/cards/burke_bug.json")
    for check, name, old, new in seeded:
        edit(tmp_path / name, old, new)
        wanted.add((check, Path(name).name))
    diagnostics = check_pack(tmp_path).diagnostics
    assert sorted((each.check, Path(each.file).name) for each in diagnostics) == sorted(wanted)
    lines = {each.check: each.place.excerpt for each in diagnostics}
    assert [check for check, _, _, new in seeded if new not in lines[check]] == []


@pytest.mark.parametrize(
    ("name", "copies"), [("victory-point-salad.xlsx", [50, 83]), ("squib-quantity_explosion.csv", [4])]
)
def test_a_real_spreadsheet_gives_its_cards(real_data, tmp_path, name, copies):
    adopt(Path(shutil.copy(real_data / "card-data" / name, tmp_path)))
    content = check_pack(tmp_path).bundle.content
    assert [sum(record["copies"] for record in records) for records in content.values()] == copies
