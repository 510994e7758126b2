import random
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from questwright.table import Table
from questwright.table.log import read_log
from tests.authoring import edit

PLAY = ("play", "pack", "--seed", 5, "--save")
TO_THE_END = "a\n" * 2000


def rewrite(path, **changes):
    path.write_bytes(replace(read_log(path), **changes).to_bytes())


def weaken(pack):
    edit(pack / "monster.yaml", "health: 45", "health: 5")


@pytest.mark.parametrize(
    ("change", "news"),
    [
        (weaken, "pack has changed since this game began"),
        (lambda pack: edit(pack / "monster.yaml", "health: 45", "health: ["), "pack has errors now"),
        (lambda pack: pack.rename(pack.with_name("elsewhere")), "pack cannot be opened"),
        (shutil.rmtree, "pack cannot be opened"),
    ],
)
def test_a_save_goes_on_with_the_content_that_it_began_with_and_says_so(mossback, run, change, news):
    run(*PLAY, "whole.save", input=TO_THE_END)
    told = run("replay", "pack", "whole.save")
    run(*PLAY, "game.save", input="a\na\nq\n")
    change(mossback)
    resumed = run("play", "pack", "--resume", "game.save", input=TO_THE_END)
    assert (resumed.exit_code, told.stderr) == (0, "")
    assert resumed.stderr == f'note: {news}, so the game uses the content of "mossback" that it began with.\n'
    assert run("replay", "pack", "game.save").stdout == told.stdout


def test_a_save_opens_with_no_pack_named(mossback, run):
    run(*PLAY, "game.save", input="1\nq\n")
    assert run("play", "--resume", "game.save", input="1\nq\n").exit_code == 0
    assert run("replay", "game.save").stdout == run("replay", "pack", "game.save").stdout != ""


def test_a_save_of_another_pack_is_refused(mossback, run):
    run(*PLAY, "game.save", input="q\n")
    result = run("play", "ancient-forest", "--resume", "game.save")
    assert (result.exit_code, 'a game of the pack "mossback"' in result.stderr) == (1, True)


def test_art_does_not_make_a_save_larger(mossback, run, tmp_path):
    run(*PLAY, "plain.save", input="q\n")
    Image.frombytes("RGB", (600, 600), random.Random(0).randbytes(1_080_000)).save(mossback / "yawn.png")
    edit(mossback / "behaviours.yaml", "name: Yawn", "name: Yawn\n    art: yawn.png")
    run(*PLAY, "art.save", input="q\n")
    assert (tmp_path / "art.save").stat().st_size < (tmp_path / "plain.save").stat().st_size + 500
    shutil.rmtree(mossback)
    assert run("play", "--resume", "art.save", input=TO_THE_END).exit_code == 0


def test_a_save_without_content_is_refused_and_kept_once_its_own_pack_changes(mossback, run, tmp_path):
    run("compile", "pack")
    run(*PLAY, "game.save", input="1\nq\n")
    rewrite(save := tmp_path / "game.save", content="")
    saved = save.read_bytes()
    weaken(mossback)
    result = run("play", "pack", "--resume", save)
    assert (result.exit_code, "before the content" in result.stderr, save.read_bytes()) == (1, True, saved)
    run("play", "build/mossback/bundle.json", "--resume", save, input="q\n")
    assert run("play", "pack", "--resume", save, input="q\n").exit_code == 0


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"rules_version": 99}, "by a newer Questwright, under version 99 of the rules of Monster Hunter"),
        ({"rules_version": 0}, "damaged"),
        ({"content": "bm90IGEgYnVuZGxl"}, "the content in it cannot be read"),
    ],
)
def test_a_save_that_cannot_be_played_is_refused_and_kept(mossback, run, tmp_path, changes, words):
    run(*PLAY, "game.save", input="1\nq\n")
    rewrite(save := tmp_path / "game.save", **changes)
    saved = save.read_bytes()
    weaken(mossback)
    result = run("play", "pack", "--resume", save)
    assert (result.exit_code, words in result.stderr, save.read_bytes()) == (1, True, saved)


def test_each_set_of_rules_holds_until_the_next():
    rules = {1: "first", 3: "third"}
    picked = [Table(rules_version=version).rules_in_force(rules) for version in (1, 2, 3, 4)]
    assert (picked, Table().rules_in_force(rules)) == (["first", "first", "third", "third"], "third")
