"""The shipped packs and the starter, as an author meets them."""

import json

import pytest

from questwright.games.path_of_destiny import GAME
from questwright.sheets.inline import plain
from questwright.steps.target import open_target
from tests.games.path_of_destiny.staging import (
    SMALL,
    engine,
)


def printed(pack, set_code=None):
    counts = {}
    for design in GAME.cards(engine(pack).bundle, "en"):
        if set_code in (None, design.set):
            counts[design.kind] = counts.get(design.kind, 0) + design.copies
    return counts


def diagnostics(result):
    return [diagnostic["check"] for diagnostic in json.loads(result.stdout)["diagnostics"]]


def write_pack(folder, manifest, source=""):
    folder.mkdir()
    heading = f"format: 1\nid: {folder.name}\nname: Test\ngame: path-of-destiny\n"
    (folder / "pack.yaml").write_text(heading + manifest, encoding="utf-8")
    (folder / "more.yaml").write_text(source, encoding="utf-8")
    return folder


def test_the_packs_print_the_stated_counts_of_cards():
    stated = {"tale-cards": 23, "action-cards": 6, "side-quests": 6, "traits": 16, "weaknesses": 16}
    assert printed("wild-hunt", "POD:WH") == stated
    assert printed("naglfar", "POD:NF") == {"naglfar-cards": 4, "sextants": 4}
    assert printed("naglfar").items() >= {"monsters": 2, "automas": 1, "rules": 1}.items()


def test_the_characters_have_the_stated_initiative_order():
    characters = sorted(engine("wild-hunt").box.characters.values(), key=lambda each: each.initiative)
    stated = "wild-hunt dandelion vesemir yarpen dijkstra regis geralt yennefer letho ciri triss"
    assert [character.id for character in characters] == stated.split()


def test_every_shipped_record_is_marked_as_a_stand_in():
    content = engine("naglfar").bundle.content
    assert {record["origin"] for records in content.values() for record in records} == {"stand-in"}


def test_the_shipped_packs_have_no_warning(run):
    assert diagnostics(run("check", "wild-hunt", "naglfar", "--format", "json")) == []


def test_naglfar_builds_in_french_without_a_warning(run, tmp_path):
    result = run("build", "naglfar", "--language", "fr")
    assert result.exit_code == 0
    assert "warning[" not in result.stdout
    assert "Repli stratégique" in (tmp_path / "build/naglfar/sheets/rules.html").read_text(encoding="utf-8")


def test_the_starter_builds_without_a_warning_and_all_of_it_is_played(run):
    run("init", "path-of-destiny", "mine")
    result = run("build", "mine")
    assert result.exit_code == 0
    assert "warning[" not in result.stdout
    assert "Everything was seen in play." in result.stdout


def test_wild_hunt_conflicts_with_the_legendary_monsters_module(run, tmp_path):
    write_pack(tmp_path / "legendary-monsters", "")
    write_pack(tmp_path / "both", "extends: [wild-hunt, ../legendary-monsters]")
    assert diagnostics(run("check", "both", "--format", "json")) == ["conflicting-packs"]


def test_the_rules_sheet_follows_the_packs_settings(copy_pack):
    def turn_steps(folder):
        sheet = next(iter(GAME.sheets(open_target(folder).bundle, "en")))
        return " ".join(plain(item) for block in sheet.body for item in getattr(block, "items", ()))

    pack = copy_pack("path-of-destiny")
    assert "the one with the latest.†" in turn_steps(pack)
    rules = pack / "rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace("latest-token", "earliest-token"), encoding="utf-8")
    assert "the one with the earliest.†" in turn_steps(pack)


@pytest.mark.parametrize(
    ("source", "check"),
    [
        ("weaknesses: [{id: w, name: W, general: eredin, do: [draw: 1]}]", "schema"),
        ("action-cards: [{id: a, name: A, colours: [red], do: [play-card: true]}]", "schema"),
        ("traits: [{id: t, name: T, general: eredin, passive: {when: turn-start}}]", "schema"),
        ("traits: [{id: t, name: T, general: eredin, passive: {text: Nothing.}}]", "schema"),
        ("automas: [{id: second, name: A, drafts: blind, prefers: lowest, uses-abilities: true}]", "schema"),
        (
            "weaknesses: [{id: w, name: W, general: eredim, do: [push-back: {spaces: 1}]}]",
            "unknown-reference",
        ),
        ("action-cards: [{id: a, name: A, colours: [red], do: [manual: Sing.]}]", "manual-rule"),
        (
            "tales: [{id: long, name: L, start: early}]\ntale-cards: [{id: early, name: E, story: S, paths: "
            "[{symbol: fight, goto: the-torn-sky}, {symbol: magic, goto: the-last-ferry}]}]",
            "tale-length",
        ),
    ],
)
def test_faulty_additions_are_reported_under_one_name(source, check, run, tmp_path):
    write_pack(tmp_path / "mine", "extends: [wild-hunt]", source)
    assert set(diagnostics(run("check", "mine", "--format", "json"))) == {check}


def test_a_manual_rule_is_skipped_and_counted(run, copy_pack):
    source = copy_pack("path-of-destiny") / "tale.yaml"
    source.write_text(source.read_text("utf-8").replace("It is over.", "Done., do: [manual: Bow.]"), "utf-8")
    report = json.loads(run("simulate", "pack", "--games", "3", "--format", "json").stdout)
    assert report["manual-rules-skipped"] == {"rules": 1, "times": 3}


def test_a_game_at_the_terminal_is_saved_resumed_and_replayed(run):
    first = run("play", SMALL, "--seed", "4", "--save", "game.save", input="1\n1\nq\n")
    assert "Which cards do you draft?" in first.stdout
    last = run("play", SMALL, "--resume", "game.save", input="1\n" * 200)
    [verdict] = [line for line in last.stdout.splitlines() if "against the Wild Hunt's" in line]
    assert run("replay", SMALL, "game.save").stdout.splitlines()[-1] == verdict
