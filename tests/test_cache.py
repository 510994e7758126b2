"""Work is done once, and neither the cache nor the number of jobs changes a result."""

import json
import os
import random
import re
import shutil
import subprocess
import sys

import pytest

from questwright import cache
from questwright.cache import FOLDER, Cache
from questwright.sheets.document import Flow, Heading, Panel, Paragraph, Sheet, Table
from questwright.steps.target import open_target
from questwright.table import smoke_games
from tests.authoring import edit
from tests.sheets.support import sheet_files, text_of


def outputs(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and FOLDER not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in files if not path.name.startswith(".")}


def test_a_result_is_kept_for_its_key_and_its_edition(tmp_path):
    Cache(tmp_path, "one").put("key", b"kept")
    asked = [("one", "key"), ("two", "key"), ("one", "other")]
    assert [Cache(tmp_path, edition).get(key) for edition, key in asked] == [b"kept", None, None]


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: b"", lambda data: data[:-1] + b"?"])
def test_a_damaged_result_is_made_again(tmp_path, damage):
    Cache(tmp_path).put("key", b"kept")
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert Cache(tmp_path).bytes_for("key", lambda: b"new") == Cache(tmp_path).get("key") == b"new"


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "file").write_text("in the way")
    blocked = Cache(tmp_path / "file")
    assert blocked.json_for("key", lambda: (1, 2)) == [1, 2]
    blocked.trim()
    assert (tmp_path / "file").read_text() == "in the way"


def test_what_was_used_longest_ago_goes_first_and_nothing_else_is_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 25_000)
    kept = Cache(tmp_path)
    for key in "abc":
        kept.put(key, bytes(10_000))
        for file in tmp_path.iterdir():
            os.utime(file, (file.stat().st_mtime - 60,) * 2)
    (tmp_path / "mine.txt").write_bytes(bytes(50_000))
    kept.get("a")
    kept.trim()
    assert [key for key in "abc" if kept.get(key)] == ["a", "c"]
    assert (tmp_path / "mine.txt").exists()


def built(run, pack, out, *options):
    """Return what a build prints and writes, as if it had been into the same folder as any other."""
    printed = run("build", pack, "--out", out, "--format", "json", *options).stdout
    return json.loads(printed.replace(f"{out}/", "OUT/"))["diagnostics"], outputs(pack.parent / out)


def random_edit(pack, chance):
    """Change one number or one name somewhere."""
    file = chance.choice(sorted(path for path in pack.glob("*.yaml") if path.name != "pack.yaml"))
    text = file.read_text(encoding="utf-8")
    places = list(
        re.finditer(r"(?:damage|health|time|tracks|potions|dodge|armour): (\d)|(?:name|story): (\w)", text)
    )
    start, end = (found := chance.choice(places)).span(found.lastindex)
    file.write_text(
        text[:start] + (str(chance.randint(1, 9)) if found[1] else "Zed ") + text[end:], encoding="utf-8"
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("QUESTWRIGHT_TEST_SCALE", "1"))))
def test_after_any_edits_a_warm_build_gives_the_bytes_and_diagnostics_of_a_cold_one(copy_pack, run, seed):
    pack, chance = copy_pack("monster-hunter"), random.Random(seed)
    built(run, pack, "warm")
    for _ in range(3):
        random_edit(pack, chance)
        warm, cold = built(run, pack, "warm"), built(run, pack, "cold", "--no-cache")
        assert warm == cold
        assert warm[1]
    assert not (pack.parent / "cold" / FOLDER).exists()


def test_a_fault_and_its_log_come_back_from_the_cache(copy_pack, run, tmp_path):
    pack = copy_pack("monster-hunter")
    edit(pack / "quest.yaml", "do: [hunt: true]", "options: [{if: {tracks: {min: 3}}, do: [hunt: true]}]")
    first, logs = run("smoke", pack, "--format", "json").stdout, outputs(tmp_path / "build")
    shutil.rmtree(tmp_path / "build" / "mossback")
    assert "stuck-state" in first
    assert (run("smoke", pack, "--format", "json").stdout, outputs(tmp_path / "build")) == (first, logs)


def test_nothing_is_set_or_played_again_when_nothing_has_changed(copy_pack, run, monkeypatch):
    pack = copy_pack("monster-hunter")
    first = built(run, pack, "out")
    monkeypatch.setattr(smoke_games, "attempt", None)
    monkeypatch.setattr("questwright.sheets.typesetter.Typesetter._write_new_images", None)
    monkeypatch.setattr("questwright.games.monster_hunter.checks.explorer.proof.explore_adventure", None)
    assert built(run, pack, "out") == first


def test_a_quest_s_games_never_meet_what_its_engine_calls_unused():
    target = open_target("ancient-forest")
    engine = target.engine()
    for chosen in list(engine.smoke_setups())[::9]:
        setup = engine.set_up(chosen)
        _, table = smoke_games.attempt(engine, setup, 0, "sensible", audit=False)
        unused = set(engine.unused_in(setup))
        assert unused or setup["mode"] == "campaign"
        assert not unused & {at[:2] for at in table.seen}


def test_any_number_of_jobs_gives_the_same_bytes(copy_pack, run):
    pack = copy_pack("monster-hunter")
    assert built(run, pack, "one", "--jobs", 1) == built(run, pack, "three", "--jobs", 3)
    smoked = [run("smoke", pack, "--no-cache", "--format", "json", "--jobs", jobs).stdout for jobs in (1, 2)]
    assert smoked[0] == smoked[1]


def test_two_builds_at_once_share_a_cache_and_one_that_is_killed_leaves_it_sound(pack, run, tmp_path):
    command = [sys.executable, "-m", "questwright", "build", pack, "--out", "shared"]
    dies = "import os, pathlib; pathlib.Path.replace = lambda *_: os._exit(9); import questwright.__main__"
    killed = subprocess.run(
        [sys.executable, "-c", f"{dies}; questwright.__main__.main()", *command[3:]], cwd=tmp_path
    )
    assert (killed.returncode, any((tmp_path / "shared" / FOLDER).iterdir())) == (9, True)
    builds = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [each.wait() for each in builds] == [0, 0]
    assert built(run, pack, "shared") == built(run, pack, "cold", "--no-cache")


def words(number):
    return f"Place{number}. " + "word " * 150


@pytest.mark.parametrize(
    "body",
    [
        [block for n in range(60) for block in (Heading(f"Head{n}", 2), Paragraph(words(n)))],
        [Flow([Panel(f"Head{n}", [Paragraph(words(n))]) for n in range(60)])],
        [Table(["Name", "Text"], [[f"Head{n}", words(n)] for n in range(60)])],
    ],
    ids=["paragraphs", "flow", "table"],
)
def test_a_long_sheet_with_no_chapters_is_cut_and_loses_nothing(monkeypatch, body):
    monkeypatch.setattr("questwright.sheets.volumes.MOST_PAGES", 4)
    files = sheet_files(Sheet("places", "Places", body))
    texts = [text_of(data) for name, data in files.items() if name.endswith(".pdf")]
    found = [[re.findall(rf"{word}(\d+)", text) for word in ("Head", "Place")] for text in texts]
    assert len(texts) > 1
    assert all(heads == places for heads, places in found)
    assert sorted(int(n) for heads, _ in found for n in heads) == list(range(60))
