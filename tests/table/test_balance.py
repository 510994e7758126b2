import json
import re
from types import SimpleNamespace

import pytest

import questwright
from questwright.game import engine_for
from questwright.records import At
from questwright.table import Result, RuleError, Run, Setting, Table
from questwright.table.simulation import wording
from questwright.table.simulation.aim import Search
from questwright.table.simulation.report import report_on
from questwright.table.simulation.totals import Series
from questwright.table.simulation.workers import Plan
from tests.authoring import edit

HEALTH = "physiologies/mossback-assigned/health"


def simulated(run, *options, pack="pack", games=20):
    return json.loads(run("simulate", pack, "--games", games, "--format", "json", *options).stdout)


def test_a_varied_value_plays_as_the_edit_would_and_changes_no_file(mossback, run, tmp_path):
    before = (mossback / "monster.yaml").read_bytes()
    low, high = simulated(run, "--vary", f"{HEALTH}=45, 130")["varied"]
    assert (low["value"], high["value"], low["win-rate"] > high["win-rate"]) == (45, 130, True)
    assert (mossback / "monster.yaml").read_bytes() == before
    page = (tmp_path / "build/mossback/simulation/index.html").read_text(encoding="utf-8")
    (left, upper), (right, lower) = re.findall(r'<circle class="new" cx="(.*?)" cy="(.*?)"', page)
    assert (float(left) < float(right), float(upper) < float(lower)) == (True, True)
    edit(mossback / "monster.yaml", "health: 45", "health: 130")
    assert high | {"diagnostics": []} == simulated(run) | {"value": 130}


def test_a_field_of_an_extended_pack_can_be_varied_and_one_out_of_play_is_named(mossback, run):
    shown = run("simulate", "pack", "--games", 3, "--vary", "hunters/bow/name/en=Archer,Fletcher").stdout
    assert "hunters/bow/name/en may not be in play" in shown


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--vary", f"{HEALTH}=40,0"], f'{HEALTH} cannot be "0": '),
        (["--vary", f"{HEALTH}=lots"], "whole number"),
        (["--vary", "physiologies/mossback-assigned/helth=4"], 'Did you mean "health"?'),
        (["--vary", "physiologies/mosback-assigned/health=4"], 'Did you mean "mossback-assigned"?'),
        (["--vary", "physiologies/mossback-assigned/monster=nobody"], 'no monster "nobody"'),
        (["--vary", "quests/mossback-assigned/starts/0=77"], "no entry 77"),
        (["--vary", "quests/mossback-assigned/starts/5=1"], "It has 0."),
        (["--vary", "quests/mossback-assigned/map=1"], "not a single value"),
        (["--vary", "health=4"], "a kind, an id and a field"),
        (["--vary", HEALTH], "values to try"),
        (["--vary", f"{HEALTH}=4", "--aim", "0.7"], "no values"),
        (["--vary", HEALTH, "--aim", "70"], "between 0 and 1"),
        (["--vary", "quests/mossback-assigned/type", "--aim", "0.7"], "whole number"),
        (["--vary", f"{HEALTH}=4", "--all"], "only one of"),
        (["--all", "--quest", "mossback-assigned"], "every quest"),
        (["--gear", "best"], "starting or quest"),
    ],
)
def test_a_wrong_call_is_explained_before_any_game_is_played(mossback, run, tmp_path, options, words):
    result = run("simulate", "pack", *options)
    assert words in result.stderr
    assert (result.exit_code, (tmp_path / "build").exists()) == (2, False)


def test_aim_finds_a_value_that_holds_on_other_seeds(mossback, run):
    aim = simulated(run, "--vary", HEALTH, "--aim", 0.5, games=16)["aim"]
    assert (aim["holds"], aim["seed"], aim["games"], aim["value"] > 45) == (True, 1, 32, True)
    assert 0.25 < aim["win-rate"] < 0.75


@pytest.mark.parametrize(
    ("curve", "start", "nearest"),
    [
        (lambda value: 1 - value / 100, 90, 30),
        (lambda value: value / 1000, 1, 700),
        (lambda value: min(1, max(0, (420 - value) / 10)), 20, 413),
        (lambda value: value / 2000, 10, 999),
        (lambda value: 0.2, 10, 10),
    ],
    ids=["falling", "rising", "flat-at-first", "out-of-reach", "no-effect"],
)
def test_the_search_finds_the_nearest_value_that_is_allowed(curve, start, nearest):
    def win_rate(value, games):
        assert 1 <= value <= 999
        return curve(value)

    assert Search(0.7, win_rate, lambda value: 1 <= value <= 999).nearest(start, 100) == nearest


def test_the_search_corrects_what_few_games_got_wrong():
    search = Search(0.7, lambda value, games: (value + (9 if games < 100 else 0)) / 100, lambda value: True)
    assert search.nearest(20, 100) == 70


def test_an_aim_out_of_reach_fails(mossback, run):
    edit(mossback / "monster.yaml", "health: 45", "health: 1")
    result = run(
        "simulate",
        "pack",
        "--games",
        3,
        "--vary",
        "quests/mossback-assigned/scoutfly-level/min",
        "--aim",
        0.1,
    )
    assert (result.exit_code, "No value of" in result.stdout) == (1, True)


@pytest.mark.parametrize("pack", ["gloomhaven-sampler", "wild-hunt"])
def test_all_plays_each_quest_as_it_is_played_alone(run, pack):
    content = questwright.compile(pack).content
    quests = simulated(run, "--all", pack=pack, games=2)["quests"]
    assert {quest["id"] for quest in quests} == {
        each["id"] for each in content.get("scenarios") or content["tales"]
    }
    alone = simulated(run, "--quest", quests[-1]["id"], pack=pack, games=2)
    assert quests[-1] | {"diagnostics": []} == alone | {"id": quests[-1]["id"]}


def test_an_expected_win_rate_must_hold_for_every_row(mossback, run):
    options = ("--games", 10, "--expect-win-rate", "0.5-1", "--vary")
    assert run("simulate", "pack", *options, f"{HEALTH}=5,10").exit_code == 0
    assert run("simulate", "pack", *options, f"{HEALTH}=5,300").exit_code == 1


def test_gear_goes_to_the_engine_and_the_report_names_it(mossback, run, monkeypatch):
    assert ", starting gear, " in run("simulate", "pack", "--games", 1).stdout
    engine = type(engine_for(questwright.compile(mossback)))
    set_up = engine.set_up
    monkeypatch.setattr(engine, "settings", [Setting("gear", "")])
    monkeypatch.setattr(engine, "set_up", lambda self, chosen: {**set_up(self, {}), **chosen})
    assert simulated(run, "--gear", "quest", games=1)["gear"] == "quest"


def test_a_game_without_gear_says_so(run):
    result = run("simulate", "wild-hunt", "--games", 1, "--gear", "quest")
    assert ("has no gear by quest" in result.stderr, ", starting gear, " in result.stdout) == (True, True)


@pytest.mark.parametrize(("bot", "named"), [("sensible", ["dud"]), ("random", [])])
def test_cards_have_figures_for_each_play_and_those_always_passed_over_are_named(mossback, bot, named):
    jab, dud, rare, echo = (
        SimpleNamespace(at=At(("cards", name))) for name in ("jab", "dud", "rare", "echo")
    )
    table, series = Table(), Series()
    for _ in range(50):
        with table.playing(jab, among=[jab, dud]):
            with table.playing(echo):
                table.tally("damage", "hero", 1)
            table.tally("damage", "hero", 3)
        table.tally("damage", "trap", 10)
    with table.playing(None, among=[rare]):
        table.tally("damage", "fist", 10)
    series.new.count(Result(True, "slain"), table)
    bundle = questwright.compile(mossback)
    report = report_on(
        Plan(engine_for, bundle, {}, 2, bot=bot), series + series, False, engine_for(bundle), None
    )
    document = report.to_json()
    assert {
        card["id"]: (card["plays"], card["chances"], card["each-play"]) for card in document["cards"]
    } == {
        "jab": (100, 100, {"damage": 3}),
        "echo": (100, 0, {"damage": 1}),
        "dud": (0, 100, {}),
        "rare": (0, 2, {}),
    }
    assert [card["id"] for card in document["never-worth-playing"]] == named
    assert ("Never worth playing, to this bot: dud" in wording.as_text(report)) == bool(named)


@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt, 130), (RuleError("stuck"), 1)])
@pytest.mark.parametrize("options", [[f"{HEALTH}=45,56,70"], [HEALTH, "--aim", 0.1]])
def test_ctrl_c_or_a_broken_game_ends_a_sweep_with_what_there_is(
    mossback, run, monkeypatch, options, stop, status
):
    play, played = Run.play, []

    def play_three(game):
        played.append(game)
        if len(played) > 3:
            raise stop
        return play(game)

    monkeypatch.setattr(Run, "play", play_three)
    result = run("simulate", "pack", "--games", 2, "--vary", *options)
    assert (result.exit_code, len(played), "after 1 of 2 games" in result.stdout) == (status, 4, True)
