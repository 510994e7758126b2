"""One question for several decisions, and none for a decision with one real answer."""

import pytest

from questwright.table import Choice, Engine, Match, Offer, Result
from questwright.table.failures import Failure
from questwright.table.log import GameLog, SaveFile, read_log
from questwright.table.terminal import Sitting


class Walk(Match):
    """Twice: bow to either side, and walk up to three paces. Nobody may stop after only one."""

    seats = ("Walker",)

    def __init__(self, table, pit):
        self.table, self.pit, self.paces = table, pit, 0

    def play(self):
        for _ in range(2):
            self.table.decide(0, "bow", {"left": 0, "right": 0})
            self.paces = 0
            while self.paces < 3 and self.table.decide(0, "step", self.steps()):
                self.paces += 1
                if self.paces == self.pit:
                    self.table.decide(0, "pit", {"on": 0, "climb": 0})
        return Result(True, "walked")

    def steps(self):
        return {"on": True} if self.paces == 1 else {"on": True, "stop": False}

    def offer(self, decision):
        if decision.question == "bow":
            return Offer("", [Choice("Bow", [("bow", "right")])])
        if decision.question == "pit":
            return None
        ends = [end for end in (0, 2, 3) if end >= self.paces]
        ways = {end: [("step", "on")] * (end - self.paces) + [("step", "stop")] for end in ends}
        return Offer("How far?", [Choice(f"To {end}", steps) for end, steps in ways.items()])

    def audit(self):
        pass

    def sensible_bot(self, chance):
        return Onward()

    def draw(self, seat):
        return ""

    def ask(self, decision):
        return f"{decision.question}?"

    def label(self, decision, key):
        return key

    def narrate(self, event):
        return None


class Onward:
    def decide(self, decision):
        return "on"


class Walks(Engine):
    def set_up(self, chosen):
        return chosen

    def start(self, setup, table):
        return Walk(table, int(setup["pit"]))

    def smoke_setups(self):
        return []


class Keyboard:
    def __init__(self, typed):
        self.typed, self.lines = typed.split(), []

    def write(self, text):
        self.lines += text.split("\n")

    def read(self, prompt):
        if not self.typed:
            raise EOFError
        return self.typed.pop(0)


@pytest.fixture
def sit(tmp_path):
    """Play on from the last call. Return the saved keys, the lines shown and the outcome."""
    path = tmp_path / "walk.save"

    def play(typed, pit=0):
        if not path.exists():
            SaveFile.create(path, GameLog("walk", "", {"pit": str(pit)}, 0, people=(0,)))
        keyboard = Keyboard(typed)
        outcome = Sitting(Walks(None), read_log(path), SaveFile.resume(path), keyboard).play()
        return " ".join(read_log(path).keys), keyboard.lines, outcome

    return play


def test_one_answer_stands_for_several_decisions_and_the_save_holds_each(sit):
    keys, lines, outcome = sit("2 3")
    assert (keys, outcome.won) == ("right on stop right on on", True)
    assert lines.count("How far?") == lines.count("> Walker: Bow") == 2


def test_undo_takes_back_a_whole_answer_and_passes_what_was_not_asked(sit):
    assert sit("2 u 1")[0] == "right stop right"


def test_undo_does_so_in_a_resumed_game_too(sit):
    sit("2")
    keys, lines, _ = sit("u u 3")
    assert (keys, lines.count("There is nothing to undo yet.")) == ("right on on right", 1)


def test_an_interrupted_answer_is_dropped_and_the_person_is_asked_again(sit):
    keys, lines, _ = sit("3 2", pit=2)
    assert (keys, lines[-3:]) == ("right on climb", ["How far?", "  1. To 2", "  2. To 3"])


def test_the_bot_gives_a_whole_answer(sit):
    assert sit("a")[0] == "right on on right"


def test_a_choice_that_is_no_option_is_the_engines_failure(sit, monkeypatch):
    monkeypatch.setattr(Walk, "offer", lambda match, decision: Offer("", [Choice("", [("bow", "low")])]))
    assert isinstance(sit("")[2], Failure)
