import json
import subprocess
import sys

import pytest

from tests.authoring import edit

PLAY = ("play", "pack", "--seed", 5, "--save")


def keys(path):
    return json.loads(path.read_bytes())["keys"]


def test_a_person_sees_a_board_and_numbered_choices_and_bots_take_the_other_seats(mossback, run):
    result = run(*PLAY, "game.save", input="a\n" * 2000)
    assert "  A    B    C    D    E    F" in result.stdout
    assert "  1. Follow the trail of fallen nests." in result.stdout
    assert "> Sword & Shield Hunter: Play" in result.stdout
    assert result.stdout.splitlines()[-3].startswith(("Won: ", "Lost: "))


def test_a_long_story_is_wrapped_between_words(mossback, run):
    assert "ing it has\ngone again.\n" in run(*PLAY, "game.save", "--people", "none").stdout


def test_undo_takes_back_the_last_choice(mossback, run, tmp_path):
    run(*PLAY, "direct.save", input="1\n2\nq\n")
    run(*PLAY, "undone.save", input="1\n1\n1\nu\nu\nnonsense\n99\n2\nq\n")
    assert keys(tmp_path / "undone.save") == keys(tmp_path / "direct.save")


def test_a_resumed_game_goes_on_as_if_it_had_never_stopped(mossback, run, tmp_path):
    run(*PLAY, "whole.save", input="1\n" * 30)
    run(*PLAY, "halves.save", input="1\n" * 15)
    run("play", "pack", "--resume", "halves.save", input="1\n" * 15)
    assert keys(tmp_path / "halves.save") == keys(tmp_path / "whole.save")


def test_a_save_survives_being_killed(mossback, run, tmp_path):
    command = [sys.executable, "-u", "-m", "questwright", *map(str, PLAY), "killed.save"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path) as game:
        game.stdin.write(b"1\n2\n")
        game.stdin.flush()
        while b"Where does" not in game.stdout.readline():
            assert game.poll() is None
        game.kill()
    run(*PLAY, "quit.save", input="1\n2\nq\n")
    assert keys(tmp_path / "killed.save") == keys(tmp_path / "quit.save")
    assert run("play", "pack", "--resume", "killed.save", input="q\n").exit_code == 0


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: text.replace('"seed": 5', '"seed": 6'), "edited"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "newer Questwright"),
        (lambda text: "[]", "not a saved game"),
    ],
)
def test_a_damaged_save_is_refused_by_name(mossback, run, tmp_path, damage, words):
    run(*PLAY, "game.save", input="1\nq\n")
    file = tmp_path / "game.save"
    file.write_text(damage(file.read_text(encoding="utf-8")), encoding="utf-8")
    result = run("replay", "pack", "game.save")
    assert (result.exit_code, "game.save" in result.stderr, words in result.stderr) == (1, True, True)


def test_a_new_game_never_overwrites_a_file(mossback, run, tmp_path):
    (tmp_path / "game.save").write_text("mine", encoding="utf-8")
    assert run(*PLAY, "game.save").exit_code == 2
    run("play", "pack"), run("play", "pack")
    assert (tmp_path / "game.save").read_text(encoding="utf-8") == "mine"
    assert sorted(file.name for file in (tmp_path / "saves").iterdir()) == [
        "mossback-1.save",
        "mossback-2.save",
    ]


def test_replay_tells_the_game_that_was_played(mossback, run):
    played = run(*PLAY, "game.save", "--people", "none").stdout
    assert run("replay", "pack", "game.save").stdout == played.rpartition("\nSaved as")[0]


def test_a_campaign_can_be_played_at_the_terminal(run):
    result = run("play", "ancient-forest", "--mode", "solo", "--seed", 1, input="1\n1\n1\nq\n")
    assert "=== Day 1 ===" in result.stdout


@pytest.mark.parametrize(
    "options", [["--set", "wether=dry"], ["--set", "potions"], ["--people", "9"], ["--players", "x"]]
)
def test_a_wrong_setting_is_a_wrong_call(mossback, run, options):
    assert run("play", "pack", *options).exit_code == 2


def test_a_name_with_a_line_break_stays_one_line_of_text(mossback, run):
    edit(mossback / "behaviours.yaml", "name: Tusk Toss", 'name: "Tusk\\n::error::boom"')
    edit(mossback / "pack.yaml", "name: Mossback", 'name: "Moss\\n::error::boom"')
    for command in [
        (*PLAY, "game.save", "--people", "none"),
        ("replay", "pack", "game.save"),
        ("simulate", "pack", "--games", 2),
        ("simulate", "pack", "--games", 2, "--all"),
    ]:
        shown = run(*command).stdout
        assert (" ::error::boom" in shown, "\n::" in shown) == (True, False)
