"""Seeded searches on the shipped packs, the real ones, and YAML in every style."""

import csv
import io
import os
import random
import shutil
import zipfile

import pytest

from questwright.editing.changes import Insert, Put, Remove, changed, differences
from questwright.editing.references import all_references
from questwright.editing.rename import plan_rename
from questwright.editing.renumber import Numbered
from questwright.editing.revision import write_changes
from questwright.editing.texts import edited, text_edits
from questwright.schema.values import untyped
from questwright.shipped import shipped_packs
from questwright.sources.files import read_document, spans_in
from questwright.sources.positions import span_at
from questwright.steps.adopting import adopt
from questwright.steps.check import check_pack
from questwright.steps.export import export
from questwright.steps.importing import import_files
from tests.conftest import PACKS

SCALE = int(os.environ.get("QUESTWRIGHT_TEST_SCALE", "1"))
VALUES = [
    *(0, -7, True, "", "plain", "12", "no", "a: b", "x # y", "it's", '"q"', "[a], {b}", "- c", "é🐉", "\\"),
    *("two\nlines", "one\n\n\nfour", "a  b " * 40 + "c", "long words " * 20 + "end", "tab\there", "---"),
    *([], {}, [1, "a, b"], {"k": 1}, [{"goto": 3}], {"a": {"b": ["Some words. " * 12 + "End."]}, "c": 2}),
]
STYLES = """\
--- # every style
list:
- &first {a: 1, b: [x, y: z], 'c': "d"}   # one
-   key: value
    empty:
    folded: >-   # two
       some text
       and more

    # three
    literal: |
      kept
      lines
- - nested
  - [
      1,  # four
      2,
    ]
- *first
- <<: *first
  own: plain text
    over two lines
-
  late: !!str 5
last: 'end'"""
IMPORTED = {
    "datatool": ["monster-hunter/ancient-forest.json"],
    "storyline": ["gloomhaven/scenarios.json", "gloomhaven/achievements.json"],
    "twine": ["twine/ha-fogo-na-aldeia.html"],
}


def as_csv(to):
    export(check_pack(PACKS / "monster-hunter"), "csv", to.parent)
    shutil.copytree(to.parent / "mossback" / "export", to, ignore=shutil.ignore_patterns(".*"))
    shutil.copy(PACKS / "monster-hunter" / "pack.yaml", to)


@pytest.fixture(scope="module", params=[*shipped_packs(), "as-csv", *IMPORTED, "netrunner"])
def folder(request, tmp_path_factory):
    """Each test leaves it as it was."""
    name, tmp_path = request.param, tmp_path_factory.mktemp(request.param)
    to = tmp_path / "pack"
    if name in IMPORTED:
        import_files(name, [request.getfixturevalue("real_data") / file for file in IMPORTED[name]], to)
    elif name == "netrunner":
        with zipfile.ZipFile(request.getfixturevalue("real_data") / "card-data" / "netrunner.zip") as archive:
            archive.extractall(to, [name for name in archive.namelist() if "v2/" not in name])
        adopt(to)
    elif name == "as-csv":
        as_csv(to)
    else:
        shutil.copytree(shipped_packs()[name], to)
    return to


def value_of(text, file):
    return untyped(read_document(text.encode(), file).value)


def places(value, steps=()):
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*steps, step)
            yield from places(item, (*steps, step))


def any_change(value, chance):
    steps, new = chance.choice(list(places(value))), chance.choice(VALUES)
    added = Insert(steps, new) if isinstance(steps[-1], int) else Put((*steps[:-1], "added"), new)
    return chance.choice([Put(steps, new), Remove(steps), added])


def test_an_edit_changes_only_its_own_value(folder):
    """Files with anchors are left out: there, a change is meant to reach the aliases too."""
    chance = random.Random(folder.parent.name[:-1])
    files = [path for path in sorted(folder.rglob("*")) if path.suffix in (".yaml", ".json")]
    files = [path for path in files if b": &" not in path.read_bytes()]
    # A long file takes long to read, so it is drawn less often.
    for path in chance.choices(
        files, [max(path.stat().st_size, 20_000) ** -1 for path in files], k=15 * SCALE
    ):
        text = path.read_text("utf-8").replace("\n", chance.choice(["\n", "\r\n"]))
        before = value_of(text, path.name)
        change = any_change(before, chance)
        assert value_of(edited(text, path.name, [change]), path.name) == changed(before, change), change
        span = span_at(spans_in(text, path.name), change.steps)
        if isinstance(change, Put) and span and span.inner is None:
            first_line = text.rfind("\n", 0, span.start)
            last_line = (text + "\n").index("\n", span.end)
            assert all(
                first_line < e.start <= e.end <= last_line for e in text_edits(text, path.name, [change])
            )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_changes_only_its_own_value_in_every_style_of_yaml(line_end):
    text, chance = STYLES.replace("\n", line_end), random.Random(line_end)
    before = value_of(text, "a.yaml")
    for _ in range(300 * SCALE):
        change = any_change(before, chance)
        if change.steps[:2] != ("list", 0) or (isinstance(change, Insert) and len(change.steps) == 2):
            after = edited(text, "a.yaml", [change])
            assert value_of(after, "a.yaml") == changed(before, change), (change, after)
            assert after.count("\n") == after.count(line_end)


def cells_of(text):
    return [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text))]


def test_an_edit_changes_only_its_own_cell(tmp_path):
    as_csv(tmp_path / "pack")
    chance = random.Random(0)
    for path in (
        sorted(set((tmp_path / "pack").glob("*.csv")) - {tmp_path / "pack" / "entries.csv"}) * 5 * SCALE
    ):
        text = path.read_text("utf-8-sig")
        rows = cells_of(text)
        row, column = chance.randrange(1, len(rows)), chance.randrange(len(rows[0]))
        rows[row][column] = chance.choice(["plain", 'a "b", c', "two\nlines", "é;🐉"])
        steps = ("", row - 1, *rows[0][column].removesuffix(" (yaml)").split("."))
        after = edited(text, path.name, [Put(steps, rows[row][column])])
        assert cells_of(after) == rows


def test_the_differences_of_two_values_turn_one_into_the_other():
    chance, old = random.Random(0), value_of(STYLES, "a.yaml")
    for _ in range(100 * SCALE):
        new = result = old
        for _ in range(3):
            new = changed(new, any_change(new, chance)) or old
        for change in differences(old, new):
            result = changed(result, change)
        assert result == new


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*")}


def test_rename_and_renumber_there_and_back_give_the_same_bytes(folder):
    before, checked, chance = files_of(folder), check_pack(folder), random.Random(1)
    records = checked.linker.index.records
    targets = {each.target for each in all_references(checked.linker) if each.by_id}
    own = sorted(each for each in targets if records[each.kind][each.id].pack == checked.name)
    named = [each for each in own if not each.noun] or own
    for kind, old, *_ in chance.choices(named, k=SCALE):
        write_changes(folder, plan_rename(checked, kind, old, "99999").changes())
        assert files_of(folder) != before
        write_changes(folder, plan_rename(check_pack(folder), kind, "99999", old).changes())
        assert files_of(folder) == before
    for adventure in sorted({each.id for each in own if each.noun})[:SCALE]:
        entries = Numbered(checked, adventure)
        moves = {old: new + 1000 for old, new in entries.shuffled(1).items()}
        write_changes(folder, entries.plan(moves).changes())
        assert files_of(folder) != before
        back = Numbered(check_pack(folder), adventure).plan({new: old for old, new in moves.items()})
        write_changes(folder, back.changes())
        assert files_of(folder) == before
