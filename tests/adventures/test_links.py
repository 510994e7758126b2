import pytest

from questwright.adventures import checks
from questwright.adventures.graphs import find_loop, reachable, reaching, strongly_connected, traps
from questwright.adventures.playing import StuckError, play_adventure
from questwright.rules.language import destinations, leaves
from tests.rules.ladder import Ladder, adventure, effects, entry, option

UP, WIN, GO, HIGH = {"climb": 1}, {"win": True}, {"goto": 2}, {"height": {"min": 1}}
TOP = entry(2, do=[WIN])
ENDING = checks.Ending("the top", "win: true")


def test_reachability_both_ways():
    links = {1: [2], 2: [3, 1], 3: [], 4: [3]}
    assert (reachable(links, [2]), reaching(links, [2])) == ({1, 2, 3}, {1, 2})


def test_loops_are_found_after_those_that_they_lead_to():
    links = {1: [2], 2: [3, 4], 3: [1, 9], 4: [5], 5: [4, 6], 6: [], 7: [4, 7]}
    assert [sorted(group) for group in strongly_connected(links)] == [[6], [4, 5], [1, 2, 3], [7]]
    assert (find_loop({1: [2], 2: [3], 3: [1]}), find_loop({1: [2], 2: []})) == ([1, 2, 3, 1], None)


def test_only_the_place_where_players_stick_is_a_trap():
    links = {1: [2, 5], 2: [3], 3: [4], 4: [3, "gone"], 5: ["end"], 6: []}
    assert [sorted(group) for group in traps(links, ["end"])] == [[3, 4], [6]]


@pytest.mark.parametrize(
    ("written", "surely", "perhaps", "leads_to"),
    [
        (UP, False, False, []),
        (GO, True, True, [2]),
        ({"may": [GO]}, False, False, [2]),
        ({"choose": [[GO], [UP]]}, False, False, [2]),
        ({"choose": [[GO], [UP, WIN]]}, True, True, [2, "win"]),
        ({"choose": [[GO], [{"branch": {"if": HIGH, "then": [GO]}}]]}, False, True, [2, 2]),
        ({"roll": {"1-3": [GO], "4-6": []}}, False, False, [2]),
        ({"roll": {"1-3": [GO], "4-6": [WIN]}}, True, True, [2, "win"]),
        ({"roll": {"1-6": [{"branch": {"if": HIGH, "then": [GO]}}]}}, False, True, [2]),
        ({"branch": {"if": HIGH, "then": [UP], "else": [WIN]}}, False, True, ["win"]),
        ({"branch": {"if": HIGH, "then": [GO], "else": [WIN]}}, True, True, [2, "win"]),
        (
            {"branch": {"if": HIGH, "then": [{"branch": {"if": HIGH, "then": [GO]}}], "else": [GO]}},
            False,
            True,
            [2, 2],
        ),
        ({"manual": "Guess."}, False, False, []),
        ({"manual": {"rule": "Guess.", "links": [2]}}, False, True, [2]),
    ],
)
def test_whether_and_where_an_effect_leads(written, surely, perhaps, leads_to):
    do = effects(written)
    assert (leaves(do, surely=True), leaves(do, surely=False), destinations(do)) == (
        surely,
        perhaps,
        leads_to,
    )


def told(findings):
    return [(each.message, "/".join(map(str, getattr(each.at, "at", each.at)[3:]))) for each in findings]


def dead_ends(*entries):
    return told(checks.dead_ends(adventure(*entries), ENDING))


def test_a_choice_of_which_only_one_branch_leads_on_is_a_dead_end():
    assert dead_ends(entry(1, option({"choose": [[GO], [UP]]})), TOP) == [
        ("after some rolls or choices, this option of entry 1 leads nowhere", "0/options/0")
    ]


def test_an_entry_or_an_option_with_no_link_is_a_dead_end_and_those_before_it_are_not_blamed():
    assert dead_ends(
        entry(1, option({"goto": 3}), option(UP)), entry(2, do=[{"goto": 3}]), entry(3, do=[UP])
    ) == [
        ("this option of entry 1 leads nowhere", "0/options/1"),
        ("entry 3 has no option and no link", "2/number"),
    ]


def test_entries_that_lead_only_to_each_other_are_one_dead_end():
    ring = [entry(number, do=[{"goto": 11 + (number - 10) % 11}]) for number in range(11, 22)]
    pair = [entry(4, do=[{"goto": 3}]), entry(3, do=[{"goto": 4}])]
    assert dead_ends(entry(1, do=[{"goto": 1}]), *pair, entry(5, do=[{"goto": 99}]), *ring) == [
        ("entry 1 leads only to itself, and never to the top", "0/number"),
        ("entries 3, 4 lead only to each other, and never to the top", "2/number"),
        (
            "entries 11, 12, 13, 14, 15, 16, 17, 18, 19, 20… lead only to each other, and never to the top",
            "4/number",
        ),
    ]


def test_a_condition_is_taken_to_hold_when_looking_for_dead_ends():
    perhaps = {"branch": {"if": HIGH, "then": [GO]}}
    assert dead_ends(entry(1, option(perhaps)), TOP, entry(3, do=[perhaps])) == []


def test_an_unreachable_entry_is_reported_unless_a_broken_link_may_be_meant_for_it():
    def found(first, starts=(1,)):
        story = adventure(entry(1, do=[first]), TOP, entry(3, do=[{"goto": 4}]), entry(4, do=[WIN]))
        return list(checks.unreachable_entries(story, starts, "Link to it."))

    assert told(found(GO)) == [(f'no path leads to entry {n} of "ladder"', f"{n - 1}/number") for n in (3, 4)]
    assert [each.hint for each in found(GO)] == [
        "Link to it.",
        "Only entries that cannot be reached lead here.",
    ]
    assert found({"goto": 33}) == found(GO, [1, 33]) == found(GO, [1, 3]) == []


def test_what_follows_a_sure_link_never_happens():
    perhaps = {"branch": {"if": HIGH, "then": [GO]}}
    first = entry(1, option(GO, UP, UP), option(perhaps, {"may": [GO, UP]}), do=[perhaps])
    story = adventure(first, entry(2, option(WIN), do=[WIN]), entry(3, do=[GO]))
    assert told(checks.unreachable_effects(story)) == [
        ("the group has left the entry before this", "0/options/0/do/1/climb"),
        ("the group has left the entry before this", "0/options/1/do/1/may/1/climb"),
        ("the group leaves entry 2 before its options", "1/options"),
    ]


def test_only_open_options_are_offered_and_a_start_s_rule_runs_once():
    options = [option(WIN, only_if={"height": {"min": 9}}), option({"goto": 1}), option(GO, only_if=HIGH)]
    story, ladder = adventure(entry(1, *options, on_start=[{"climb": 3}], do=[UP]), TOP), Ladder(answers="23")
    assert (play_adventure(ladder, story, 1), ladder.height) == ("win", 5)
    first = story.entries[0]
    assert [(each.question, list(each.options), each.about) for each in ladder.asked] == [
        ("option", ["2", "3"], first)
    ] * 2
    assert ladder.events[:3] == [
        ("entry", {"entry": first, "starting": True}),
        ("option", {"option": first.options[1], "alone": False}),
        ("entry", {"entry": first, "starting": False}),
    ]
    assert ladder.table.seen == {each.at for each in story.entries}


def test_a_manual_rule_s_links_are_further_ways_on():
    guess = {"manual": {"rule": "Guess.", "links": [2]}}
    story = adventure(entry(1, option({"goto": 3}), do=[guess]), TOP, entry(3, option(guess, guess, WIN)))
    by_link, by_option = Ladder(answers=["entry-2"]), Ladder(answers=["1", "win"])
    assert play_adventure(by_link, story, 1) == play_adventure(by_option, story, 1) == "win"
    asked = [(each.question, list(each.options)) for each in by_option.asked]
    assert asked == [("option", ["1", "entry-2"]), ("link", ["win", "entry-2"])]
    assert [facts["alone"] for kind, facts in by_option.events if kind == "option"] == [False, True]


@pytest.mark.parametrize(
    ("only", "message", "steps"),
    [
        (option(WIN, only_if=HIGH), "no option of entry 1 is allowed", ()),
        (option(UP), "this option of entry 1 can end without leading anywhere", ("options", 0)),
    ],
)
def test_players_who_cannot_go_on_are_stuck(only, message, steps):
    with pytest.raises(StuckError, match=message) as stuck:
        play_adventure(Ladder(), adventure(entry(1, only)), 1)
    assert stuck.value.at == ("adventures", "ladder", "entries", 0, *steps)


def test_the_links_of_several_manual_rules_add_up():
    ladder = Ladder().do(*({"manual": {"rule": "Guess.", "links": [link]}} for link in (2, 3)))
    assert ladder.links == (2, 3)


@pytest.mark.parametrize(("size", "cut"), [(10, False), (11, True)])
def test_a_long_loop_is_named_by_its_first_ten_entries_and_points_at_four(size, cut):
    ring = adventure(*(entry(number, do=[{"goto": (number + 1) % size}]) for number in range(size)))
    [found] = checks.dead_ends(ring, ENDING)
    assert ("…" in found.message, [at[3:] for at in found.related]) == (
        cut,
        [(n, "number") for n in (1, 2, 3)],
    )


def test_a_start_that_is_no_entry_hides_what_cannot_be_reached_even_if_all_others_are_starts():
    story = adventure(entry(1, do=[WIN]), TOP)
    assert list(checks.unreachable_entries(story, [9], "Link to it.")) == []
