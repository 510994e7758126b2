import pytest

from questwright.records import At, encode
from questwright.rules import every
from questwright.rules.checks import faulty_die_tables, manual_rules
from questwright.rules.counters import Bounds, Counters
from questwright.rules.dice import Dice, chances
from tests.rules.ladder import Ladder, ability, condition, effects

UP = {"climb": 1}


@pytest.mark.parametrize(("die", "height"), [(1, 1), (3, 1), (4, 4), (5, 5), (6, 0)])
def test_a_die_table_runs_the_row_that_was_rolled(die, height):
    ladder = Ladder([die]).do({"roll": {"1-3": [UP], "4-5": [{"climb": "rolled"}], "6": []}})
    assert ladder.height == height
    assert ladder.events == [("roll", {"result": die})]


def test_two_dice_are_added():
    assert Ladder([3, 6]).do({"roll-two": {"2-12": [{"climb": "rolled"}]}}).height == 9


def test_dice_come_from_the_table_once_the_fixed_ones_are_used():
    ladder = Ladder([1])
    ladder.table.roll = lambda sides: sides
    assert ladder.do({"roll-two": {"2-12": [{"climb": "rolled"}]}}).height == 7


def test_rolled_is_the_innermost_roll_and_the_outer_one_again_after_it():
    inner = {"roll": {"1-6": [{"climb": "rolled"}]}}
    ladder = Ladder([5, 2]).do({"roll": {"1-6": [inner, {"climb": "rolled"}]}})
    assert (ladder.height, ladder.rolled) == (2 + 5, 0)


def test_two_dice_make_seven_six_times_as_often_as_two():
    ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert chances(Dice(2, 6)) == pytest.approx({2 + place: count / 36 for place, count in enumerate(ways)})


@pytest.mark.parametrize("dice", [Dice(1, 6), Dice(2, 6), Dice(3, 4)])
def test_every_total_has_faces_that_make_it(dice):
    assert list(dice.totals) == sorted(chances(dice))
    for total in dice.totals:
        faces = dice.faces_for(total)
        assert (sum(faces), len(faces)) == (total, dice.number)
        assert set(faces) <= set(range(1, dice.sides + 1))


def test_a_choice_that_cannot_be_paid_for_is_not_offered():
    choose = {"choose": [[{"slip": 1}], [UP], [{"climb": 2}]]}
    ladder = Ladder(answers=["3"]).do(choose)
    [asked] = ladder.asked
    assert (asked.seat, asked.question, list(asked.options)) == (None, "choice", ["2", "3"])
    assert (asked.about, ladder.height) == (effects(choose)[0], 2)


def test_players_who_can_pay_for_no_choice_take_any():
    ladder = Ladder(answers=["2"]).do(UP, {"choose": [[{"slip": 2}], [{"slip": 3}]]})
    assert (list(ladder.asked[0].options), ladder.height) == (["1", "2"], 0)


@pytest.mark.parametrize(("answer", "height"), [("yes", 3), ("no", 1)])
def test_may_takes_all_of_its_effects_or_none(answer, height):
    may = {"may": [{"slip": 1}, {"climb": 3}]}
    ladder = Ladder(answers=[answer]).do(may, UP, may)
    [asked] = ladder.asked
    assert (ladder.height, asked.question, asked.about) == (height, "choice", effects(may)[0])


def test_a_branch_runs_one_side():
    branch = {"branch": {"if": {"height": {"min": 1}}, "then": [{"climb": 5}], "else": [UP]}}
    assert [Ladder().do(*[branch] * times).height for times in (1, 2)] == [1, 6]


HIGH, LOW = {"height": {"min": 2}}, {"height": {"max": 1}}


@pytest.mark.parametrize(
    ("written", "holds"),
    [
        (HIGH, True),
        (LOW, False),
        ({"height": {"min": 3}}, False),
        ({"height": {"min": 1, "max": 2}}, True),
        ({"not": HIGH}, False),
        ({"all": [HIGH, LOW]}, False),
        ({"all": [HIGH, HIGH]}, True),
        ({"any": [HIGH, LOW]}, True),
        ({"any": [LOW, LOW]}, False),
        ({"tagged": {"tag": "icy", "on": "camp"}}, True),
        ({"tagged": {"tag": "icy", "on": "climbers"}}, False),
    ],
)
def test_conditions(written, holds):
    assert condition(written).holds(Ladder().do({"climb": 2})) is holds


def test_narration_is_told_and_a_manual_rule_is_skipped_and_counted():
    ladder = Ladder().do({"say": "Wind."}, {"manual": "Sing."})
    assert condition({"manual": "It rains."}).holds(ladder)
    told = [(kind, facts["words"]) for kind, facts in ladder.events]
    assert told == [("say", "Wind."), ("manual", "Sing."), ("manual", "It rains.")]
    assert list(ladder.table.skipped) == [("rules", 1, "manual"), ("rules", "manual")]


def test_each_effect_is_a_step_towards_an_endless_game():
    assert Ladder().do(UP, UP).table.steps == 2


def test_tokens_lie_on_each_holder_apart():
    chalk = {"token": "chalk", "on": "climbers"}
    ladder = Ladder().do({"place-tokens": chalk | {"count": 3}}, {"place-tokens": chalk | {"on": "camp"}})
    ladder.run_as(["bo"], effects({"remove-tokens": chalk}))
    assert [ladder.counters.count("chalk", holder) for holder in ("ann", "bo", "camp")] == [3, 2, 1]
    assert ladder.events[0] == ("tokens-placed", {"token": "chalk", "holder": "ann", "count": 3})
    assert ladder.events[-1] == ("tokens-removed", {"token": "chalk", "holder": "bo", "count": 1})
    assert condition({"tokens": chalk | {"min": 5, "max": 5}}).holds(ladder)
    removals = effects(*({"remove-tokens": chalk | {"count": count}} for count in (2, 3, "all")))
    assert [each.affordable(ladder) for each in removals] == [True, False, True]
    ladder.run(removals[2:])
    assert [ladder.counters.count("chalk", holder) for holder in ("ann", "bo", "camp")] == [0, 0, 1]


def test_a_counter_keeps_within_its_bounds():
    counters, seen = Counters(bounds={"luck": Bounds(start=4, least=1, most=6)}), []
    for change in (0, 9, -2, -9):
        counters.add("luck", change)
        seen.append(counters.count("luck"))
    counters.set("luck", 9, "bo")
    counters.set("luck", 2)
    assert (seen, counters.count("luck", "bo"), counters.count("luck")) == ([4, 6, 4, 1], 6, 2)


NESTED = {"roll-two": {"10-12": [{"say": "High."}], "2-9": [{"branch": {"if": {"not": HIGH}, "then": [UP]}}]}}


def test_the_rules_in_a_rule_are_found_in_reading_order_with_their_addresses():
    found = list(every([*effects(NESTED), None]))
    assert [rule.verb for rule in found] == ["roll-two", "branch", "not", "height", "climb", "say"]
    assert found[-1].at == At(("rules", 0, "roll-two", "10-12", 0, "say"))


def test_rules_are_equal_by_what_they_say_and_are_written_as_they_were_read():
    one, same, other, slip = effects(UP, UP, {"climb": 2}, {"slip": 1})
    assert (one == same, one == other, one == slip, len({one, same}), repr(one)) == (
        True,
        False,
        False,
        1,
        "Climb(1)",
    )
    written = [NESTED, {"win": True}, {"manual": "Sing."}, {"manual": {"rule": "Sing.", "links": [2]}}]
    assert encode(effects(*written)) == written


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (["1-3", "4-6"], None),
        (["1-3", "6"], "has no row for 4-5"),
        (["1-4", "4-6"], "covers 4 twice"),
        (["1-7"], "has a row for 7, which cannot be rolled"),
        (["1-4", "6-5"], "runs backwards at 6-5 and has no row for 5-6"),
    ],
)
def test_a_die_table_covers_each_result_once(rows, fault):
    found = faulty_die_tables(effects(UP, {"roll": {row: [] for row in rows}}))
    assert [each.message for each in found] == ([f"this die table {fault}"] if fault else [])


def test_each_sort_of_manual_rule_is_found():
    rules = [
        *effects(UP, {"manual": "A."}),
        condition({"manual": "B."}),
        ability(switch="dry"),
        ability(manual="C."),
    ]
    assert [found.at for found in manual_rules(rules)] == [("rules", 1, "manual"), *[("rules", "manual")] * 2]


def test_choices_go_to_the_scene_s_seat(monkeypatch):
    monkeypatch.setattr(Ladder, "seat", 1)
    ladder = Ladder(answers=["1", "no"]).do({"choose": [[UP], [UP]]}, {"may": [UP]})
    assert [asked.seat for asked in ladder.asked] == [1, 1]


def test_tokens_cannot_be_paid_from_nothing():
    ladder, [removal] = Ladder(), effects({"remove-tokens": {"token": "chalk", "on": "climbers"}})
    ladder.counters.set("chalk", -4, "ann")
    ladder.actors = []
    assert (removal.affordable(ladder), ladder.counters.count("chalk", "ann")) == (False, 0)


def test_a_manual_rule_knows_the_address_of_its_words_in_each_of_its_forms():
    forms = effects({"manual": {"en": "Sing."}}, {"manual": {"rule": {"en": "Sing."}}}, {"manual": "A rule."})
    assert [(each.at[1:], each.words.at[2:], each.links) for each in forms] == [
        ((0, "manual"), ("manual", "en"), ()),
        ((1, "manual"), ("manual", "rule", "en"), ()),
        ((2, "manual"), ("manual",), ()),
    ]


def test_a_result_that_no_row_has_does_nothing():
    assert Ladder([6]).do({"roll": {"1-5": [UP]}}).height == 0
