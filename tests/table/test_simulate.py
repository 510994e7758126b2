import json
import pickle

import pytest

from questwright.game import engine_for
from questwright.steps.target import open_target
from questwright.table.simulation import statistics
from questwright.table.simulation.workers import Plan, play_series
from tests.authoring import edit


def simulated(run, *options):
    return json.loads(run("simulate", "pack", "--games", 30, "--format", "json", *options).stdout)


def test_the_report_has_a_win_rate_with_its_interval_and_says_why_games_were_lost(mossback, run, tmp_path):
    edit(mossback / "monster.yaml", "health: 45", "health: 120")
    report = simulated(run)
    assert 0 < report["wins"] < report["games"] == 30
    assert report["interval"][0] < report["win-rate"] < report["interval"][1]
    assert sum(report["lost-by"].values()) == 30 - report["wins"]
    assert report["figures"].keys() >= {"hunter-turns", "faints", "parts-broken", "damage-suffered"}
    assert "tusk-toss" in report["figures"]["damage-suffered"]["by"]
    assert "Tusk Toss" in (tmp_path / "build/mossback/simulation/index.html").read_text(encoding="utf-8")


def test_results_are_the_same_for_any_number_of_jobs(mossback, run):
    assert simulated(run, "--jobs", 1) == simulated(run, "--jobs", 3) != simulated(run, "--seed", 1)


@pytest.mark.parametrize(("health", "beyond"), [(45, False), (200, True)])
def test_against_says_whether_a_difference_is_beyond_noise(mossback, copy_pack, run, health, beyond):
    copy_pack("monster-hunter", "old")
    edit(mossback / "monster.yaml", "health: 45", f"health: {health}")
    assert simulated(run, "--against", "old")["against"]["beyond-noise"] is beyond


@pytest.mark.parametrize(("rates", "status"), [("0.5-1", 0), ("0-0.5", 1), ("60-90", 2)])
def test_an_expected_win_rate_gates_ci(mossback, run, rates, status):
    assert run("simulate", "pack", "--games", 10, "--expect-win-rate", rates).exit_code == status


def test_one_version_does_not_sway_the_bots_in_the_other(mossback, copy_pack, run):
    edit(
        copy_pack("monster-hunter", "old") / "quest.yaml", "do: [gain-tracks: 1, goto: 4]", "do: [hunt: true]"
    )
    edit(mossback / "quest.yaml", "do: [gain-tracks: 1, goto: 4]", "do: [discard-time: 20, goto: 4]")
    alone = json.loads(run("simulate", "old", "--games", 30, "--jobs", 2, "--format", "json").stdout)
    assert simulated(run, "--against", "old")["against"]["old"]["figures"] == alone["figures"]


def test_manual_rules_are_counted(mossback, run):
    edit(mossback / "quest.yaml", "do: [hunt: true]", "do: [manual: Sing., hunt: true]")
    assert simulated(run)["manual-rules-skipped"] == {"rules": 1, "times": 30}


def test_an_authors_text_stays_text_in_the_page(mossback, run, tmp_path):
    edit(mossback / "behaviours.yaml", "name: Tusk Toss", 'name: "<script>{{ 7*7 }}"')
    simulated(run)
    assert "&lt;script&gt;{{ 7*7 }}" in (tmp_path / "build/mossback/simulation/index.html").read_text(
        encoding="utf-8"
    )


def plan(pack, games):
    bundle = open_target(pack).bundle
    return Plan(engine_for, bundle, engine_for(bundle).set_up({"mode": "gathering"}), games)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_the_workers_and_keeps_what_there_is(mossback, jobs):
    import multiprocessing

    def interrupt(games):
        raise KeyboardInterrupt

    series, interrupted = play_series(plan(mossback, 10**6), jobs, interrupt)
    assert (interrupted, series.new.games, multiprocessing.active_children()) == (True, 20, [])


def test_what_is_kept_does_not_grow_with_the_games(mossback):
    few, many = (
        len(pickle.dumps(play_series(plan(mossback, games), 1, lambda _: None)[0])) for games in (50, 1000)
    )
    assert many < few + 20


def test_the_interval_is_wilsons_and_the_comparison_is_an_exact_sign_test():
    assert tuple(statistics.proportion(8, 10)) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert statistics.chance_of_split(9, 1) == pytest.approx(22 / 1024)
