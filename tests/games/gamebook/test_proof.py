import json
import os
import re

import pytest

from questwright.adventures.gamebook.proof import budget
from questwright.game import Witness
from questwright.steps.target import open_target
from questwright.table import Run, play_game
from questwright.table.runner import OutOfKeys
from questwright.table.table import RuleError
from tests.conftest import PACKS
from tests.games.gamebook.books import STAMINA, book_of, opened, options, write_book
from tests.games.gamebook.brute_force import BruteForce
from tests.games.gamebook.random_books import RandomBook

WIN, LOSE = {"end": "win"}, {"end": "lose"}
LOOPS_ALLOWED = {"allow": [{"check": "dead-end", "reason": "The book is random."}]}
BOOKS = 40 * int(os.environ.get("QUESTWRIGHT_TEST_SCALE", "1"))
SLOW_BY_BRUTE_FORCE = (9, 17)
KEY = {"has": {"key": 1}}


def proof_of(target):
    proof = target.game.prove(target.bundle)
    return proof, proof.figures["adventures"][0]


def chances(tmp_path, book):
    return proof_of(opened(tmp_path / "book", book))[1]["starts"][0]["win-chance"]


def smoked(run, tmp_path, book):
    write_book(tmp_path / "book", book)
    return json.loads(run("smoke", "book", "--format", "json").stdout)


def test_the_cellar_is_won_eleven_times_in_twelve():
    _, adventure = proof_of(open_target(str(PACKS / "gamebook")))
    assert (adventure["id"], adventure["complete"]) == ("cellar", True)
    [start] = adventure["starts"]
    assert start["entry"] == 1
    assert start["win-chance"]["best"] == pytest.approx(11 / 12, abs=1e-12)


@pytest.mark.parametrize("seed", [seed for seed in range(BOOKS) if seed not in SLOW_BY_BRUTE_FORCE])
def test_a_random_book_agrees_with_brute_force(seed, tmp_path):
    book = RandomBook(seed).book()
    target = opened(tmp_path / "book", book, **LOOPS_ALLOWED)
    proof, adventure = proof_of(target)
    solver = BruteForce(book)
    best, random = solver.chances("first", 1)
    assert adventure["starts"][0]["win-chance"] == pytest.approx({"best": best, "random": random}, abs=1e-9)
    assert bool(adventure["starts"][0]["best-route"]) == (best > 0)

    witnesses = [each for each in proof.findings if isinstance(each, Witness)]

    def places(check):
        found = [each.finding.at for each in witnesses if each.finding.check.name == check]
        return {((at[1], at[3] + 1), *at[5:6]) for at in found}

    assert {place for place, *_ in places("stuck-state")} == solver.stuck
    assert not places("impossible-option") & solver.chosen
    for witness in witnesses:
        assert_leads_there(target, witness)


def assert_leads_there(target, witness):
    game, check, at = Run(target.engine(), witness.setup, 0, None, keys=witness.keys), *witness_place(witness)
    stuck_at = None
    try:
        game.play()
    except OutOfKeys:
        pass
    except RuleError as error:
        stuck_at = error.at
    assert game.table.keys == witness.keys
    if check == "stuck-state":
        assert stuck_at == at
    elif check in ("doomed-path", "impossible-option"):
        assert at[:4] in game.table.seen or game.match.reader.excess(game.match.reader.place)


def witness_place(witness):
    return witness.finding.check.name, getattr(witness.finding.at, "at", witness.finding.at)


@pytest.mark.parametrize("seed", [3, 8, 13])
def test_the_sensible_bot_wins_as_often_as_the_best_choices_do(seed, tmp_path):
    target = opened(tmp_path / "book", RandomBook(seed).book(), **LOOPS_ALLOWED)
    best, engine = proof_of(target)[1]["starts"][0]["win-chance"]["best"], target.engine()
    wins = 0
    for game in range(300):
        try:
            wins += play_game(engine, {}, game)[0].won
        except RuleError:
            continue
    assert wins / 300 == pytest.approx(best, abs=0.08)


def test_a_choice_after_a_roll_knows_the_roll_and_one_before_it_does_not(tmp_path):
    after = {"roll": {"1-3": [{"choose": [[WIN], [LOSE]]}], "4-6": [{"choose": [[LOSE], [WIN]]}]}}
    before = {
        "choose": [[{"roll": {"1-3": [WIN], "4-6": [LOSE]}}], [{"roll": {"1-3": [LOSE], "4-6": [WIN]}}]]
    }
    assert chances(tmp_path, book_of({"do": [after]})) == {"best": 1, "random": 0.5}
    assert chances(tmp_path, book_of({"do": [before]})) == {"best": 0.5, "random": 0.5}


def test_a_loop_that_is_rarely_left_is_solved_exactly(tmp_path):
    rare = {"roll-dice": {"of": "3d100", "results": {"3": [WIN], "4": [LOSE], "5-300": [{"goto": 1}]}}}
    assert chances(tmp_path, book_of({"do": [rare]})) == pytest.approx({"best": 0.25, "random": 0.25})


def test_waiting_for_ever_is_not_a_win(tmp_path):
    book = book_of(options([{"goto": 1}], [{"roll": {"1": [WIN], "2-6": [LOSE]}}]))
    assert chances(tmp_path, book) == pytest.approx({"best": 1 / 6, "random": 1 / 6})


def test_a_state_holds_only_what_can_still_matter(tmp_path):
    entries = []
    for number in range(30):
        onward, item = {"goto": 2 * number + 3}, {f"item-{number}": 1}
        entries.append({"do": [{"may": [{"gain": item}]}, {"goto": 2 * number + 2}]})
        entries.append(options({"if": {"has": item}, "do": [onward]}, [LOSE]))
    book = book_of(*entries, {"do": [WIN]}, items=[f"item-{number}" for number in range(30)])
    _, adventure = proof_of(opened(tmp_path / "book", book))
    assert adventure["states"] == 91
    assert adventure["starts"][0]["win-chance"] == pytest.approx(
        {"best": 1, "random": 4**-30}, rel=1e-9, abs=0
    )


def test_past_the_budget_nothing_is_claimed(run, tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", 10_000)
    gold = {"id": "gold", "name": "Gold"}
    pump = options([{"gain": {"gold": 1}}, {"goto": 1}], {"if": {"has": {"gold": 9000}}, "do": [WIN]})
    report = smoked(run, tmp_path, book_of(pump, counters=[gold]))
    [adventure] = report["packs"][0]["adventures"]
    assert not adventure["complete"]
    assert adventure["starts"] == [{"entry": 1, "win-chance": None, "best-route": None}]
    assert report["diagnostics"] == []
    assert re.search(r"incomplete.*\n.*gold \(\d+ values\)", run("smoke", "book").stdout)


def test_a_manual_rule_leaves_only_its_own_adventure_incomplete(tmp_path):
    book = book_of({"do": [{"manual": "Sing."}, WIN]})
    book["adventures"].append({"id": "untouched", "entries": [{"number": 1, "do": [WIN]}]})
    proof, _ = proof_of(opened(tmp_path / "book", book))
    assert [(each["complete"], each["starts"][0]["win-chance"]) for each in proof.figures["adventures"]] == [
        (False, None),
        (True, {"best": 1, "random": 1}),
    ]


def test_a_stuck_state_is_an_error_with_a_log_that_replay_tells(run, tmp_path):
    first = {"do": [{"roll": {"1-5": [{"gain": {"key": 1}}], "6": []}}, {"goto": 2}]}
    report = smoked(run, tmp_path, book_of(first, options({"if": KEY, "do": [WIN]}), items=["key"]))
    [fault] = report["diagnostics"]
    assert (fault["check"], fault["severity"]) == ("stuck-state", "error")
    assert "entries 1 > 2" in fault["message"]
    [log] = (tmp_path / "build").rglob("stuck-state-*.json")
    assert json.loads(log.read_bytes())["setup"]["dice"] == "6"
    told = run("replay", "book", log).output
    assert "The dice show 6." in told
    assert "no option of entry 2 is allowed" in told


def test_a_key_behind_its_own_door_is_only_warned_of(run, tmp_path):
    door = options({"if": KEY, "do": [{"goto": 2}]}, [{"goto": 1}])
    report = smoked(run, tmp_path, book_of(door, {"do": [{"gain": {"key": 1}}, WIN]}, items=["key"]))
    assert {(fault["check"], fault["severity"]) for fault in report["diagnostics"]} == {
        ("impossible-option", "warning"),
        ("unobtainable-item", "warning"),
        ("unreachable-ending", "warning"),
    }
    assert all("questwright replay" in fault["hint"] for fault in report["diagnostics"])


def test_only_the_entry_where_hope_is_lost_is_doomed(run, tmp_path):
    entries = [
        options([{"gain": {"key": 1}}, {"goto": 2}], [{"goto": 2}]),
        options([{"goto": 3}], [{"lose": {"stamina": 1}}, {"goto": 3}]),
        options({"if": KEY, "do": [WIN]}, [LOSE], [{"goto": 3}]),
    ]
    [fault] = smoked(run, tmp_path, book_of(*entries, items=["key"], counters=[STAMINA]))["diagnostics"]
    assert fault["message"].startswith("no win is possible from entry 2,")
    assert "no Key" in fault["hint"]
