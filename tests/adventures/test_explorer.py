import pytest

from questwright.adventures.explorer import dependencies, states
from questwright.adventures.explorer.dependencies import Dependencies
from questwright.adventures.explorer.forks import Answer
from questwright.adventures.explorer.gaps import gaps_as_json, reasons
from questwright.adventures.explorer.paths import Guide, impossible_options, route, unrolled
from questwright.adventures.explorer.scene import BEYOND_THE_COPY, MANUAL, ExploredScene
from questwright.adventures.explorer.states import ENDED, STUCK, TOO_LARGE, Staging, StateGraph, explored
from questwright.adventures.playing import visit
from questwright.adventures.verbs import Leave
from questwright.rules import Condition, Effect
from questwright.rules.counters import Variable
from questwright.rules.dice import Dice
from questwright.table import Decision, RuleError
from tests.rules.ladder import VOCABULARY, Ladder, adventure, effects, entry, option

UP, WIN, GO = {"climb": 1}, {"win": True}, {"goto": 2}
HEIGHT = Variable("height")
STAGING = Staging(lambda trial: ExploredScene(trial, ["ann"]))


def explore(*entries, kept=(HEIGHT,)):
    story = adventure(*entries)
    known = Dependencies(story, kept)

    def walk_all():
        graph = StateGraph(story, known, STAGING)
        state = graph.start(1, {})
        while state < len(graph.states):
            graph.edges_from(state)
            state += 1
        return graph

    return explored(story, known, STAGING, walk_all)


def heights(*do):
    """Return the chance of each height after some effects."""
    return {edge.way.values[HEIGHT]: edge.way.chance for edge in explore(entry(1, do=[*do, WIN])).edges[0]}


@pytest.fixture
def new_verb(monkeypatch):
    def add(base, **methods):
        verb = type("New", (base,), methods, verb="new")
        monkeypatch.setitem(VOCABULARY.effects if base is Effect else VOCABULARY.conditions, "new", verb)
        return {"new": True}

    return add


def test_the_rows_of_two_dice_have_their_true_weights():
    table = {"roll-two": {"2": [UP], "3-6": [{"climb": 2}], "7": [{"climb": 3}], "8-12": []}}
    assert heights(table) == pytest.approx({1: 1 / 36, 2: 14 / 36, 3: 6 / 36, 0: 15 / 36})


def test_a_row_that_asks_what_was_rolled_is_followed_for_each_result():
    inner = {"roll": {"1-3": [], "4-6": [UP]}}
    found = heights({"roll": {"1-4": [], "5-6": [inner, {"climb": "rolled"}]}})
    assert found == pytest.approx({0: 4 / 6, 5: 1 / 12, 6: 2 / 12, 7: 1 / 12})


def test_choices_are_equally_likely_among_those_that_can_be_paid_for():
    assert heights({"choose": [[{"slip": 1}], [UP], [{"climb": 2}]]}) == pytest.approx({1: 1 / 2, 2: 1 / 2})


def test_nothing_runs_after_a_link():
    assert heights({"roll": {"1-2": [WIN], "3-6": []}}, UP) == pytest.approx({0: 1 / 3, 1: 2 / 3})


def test_ways_that_end_alike_are_merged_so_that_thirty_rolls_are_no_trouble():
    found = heights(*[{"roll": {"1": [], "2": [UP], "3-4": [{"climb": 2}], "5-6": [{"climb": 3}]}}] * 30)
    assert (len(found), sum(found.values()), found[0]) == (91, pytest.approx(1), pytest.approx(6.0**-30))


def test_what_no_rule_reads_again_is_no_part_of_a_state():
    gamble = {"roll": {"1-6": [{"climb": "rolled"}]}}
    gate = entry(2, option({"goto": 3}, only_if={"height": {"min": 4}}), option({"goto": 3}))
    graph = explore(
        entry(1, do=[gamble, GO]), gate, entry(3, do=[gamble, {"goto": 4}]), entry(4, do=[WIN]), kept=()
    )
    assert [state.entry for state in graph.states] == [1, *[2] * 6, 3, 4]
    assert explore(entry(1, do=[gamble, GO]), entry(2, do=[WIN]), kept=()).known.tracked == []


def test_a_verb_that_the_explorer_has_never_heard_of_is_followed(new_verb):
    double = new_verb(
        Effect, apply=lambda _, scene: scene.counters.add("height", scene.counters.count("height"))
    )
    assert heights({"climb": 3}, double) == {6: 1}


def test_so_is_one_that_rolls_its_own_die_and_keeps_figures(new_verb):
    def leap(_, scene):
        scene.table.tally("leaps")
        scene.counters.add("height", scene.table.roll())

    assert heights(new_verb(Effect, apply=leap)) == pytest.approx(dict.fromkeys(range(1, 7), 1 / 6))


def test_what_a_verb_reads_changes_or_leads_to_only_later_is_learnt(new_verb):
    def secret(_, scene):
        if scene.counters.count("height") == 1:
            scene.counters.add("luck", 1)
            raise Leave(3 + scene.counters.count("keys"))

    keys = {"place-tokens": {"token": "peg", "on": "camp"}}
    pegged = {"tokens": {"token": "peg", "on": "camp", "min": 1}}
    first = entry(1, do=[UP, keys, GO])
    graph = explore(
        first, entry(2, do=[new_verb(Effect, apply=secret), WIN]), entry(3, option(WIN, only_if=pegged))
    )
    assert ([state.entry for state in graph.states], graph.edges[2][0].target, graph.gaps) == (
        [1, 2, 3],
        ENDED,
        set(),
    )


def test_a_verb_that_reaches_beyond_the_copy_makes_the_result_incomplete_at_its_place():
    graph = explore(entry(1, do=[GO]), entry(2, do=[{"may": [{"pack": {"peg": 1}}]}, WIN]))
    place = ["adventures", "ladder", "entries", 1, "do", 0, "may", 0, "pack"]
    assert reasons(graph.gaps) == [f"{BEYOND_THE_COPY} (entry 2)"]
    assert gaps_as_json(list(graph.gaps)) == {
        "complete": False,
        "incomplete-because": [BEYOND_THE_COPY],
        "incomplete-at": [{"reason": BEYOND_THE_COPY, "entry": 2, "at": place}],
    }


def test_so_does_one_that_keeps_state_of_its_own(new_verb):
    sneak = new_verb(Effect, apply=lambda _, scene: setattr(scene, "mood", "grim"))
    assert [gap.reason for gap in explore(entry(1, do=[sneak, WIN])).gaps] == [BEYOND_THE_COPY]


def test_so_does_a_condition_and_its_option_stays_open(new_verb):
    graph = explore(entry(1, option(WIN, only_if=new_verb(Condition, holds=lambda _, scene: scene.weather))))
    assert [(gap.reason, gap.at[-2:]) for gap in graph.gaps] == [(BEYOND_THE_COPY, ("if", "new"))]
    assert graph.edges[0][0].target == ENDED


def test_a_verb_that_promises_not_to_matter_is_passed_by():
    assert gaps_as_json(explore(entry(1, do=[{"wave": {"flag": "red"}}, WIN])).gaps)["complete"]


def test_a_manual_rule_is_a_gap_and_its_links_are_followed():
    guess = {"manual": {"rule": "Guess.", "links": [2]}}
    graph = explore(entry(1, option(WIN), do=[guess]), entry(2, do=[{"manual": "Sing."}, WIN]))
    assert reasons(graph.gaps) == [f"{MANUAL} (entries 1-2)"]


@pytest.mark.parametrize(("module", "limit"), [(states, "MOST_STATES"), (dependencies, "MOST_STEPS")])
def test_past_a_limit_the_result_is_incomplete(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 50)
    graph = explore(entry(1, option(UP, {"goto": 1}), option(WIN)))
    assert (reasons(graph.gaps), gaps_as_json(graph.gaps)["incomplete-at"]) == ([TOO_LARGE], [])
    assert 0 < len(graph.edges) <= 50


def test_an_option_that_no_path_allows_is_impossible_but_not_where_players_stick_or_never_come():
    never = option(WIN, only_if={"height": {"min": 2}})
    first = entry(1, never, option(GO, only_if={"height": {"min": 1}}), do=[UP])
    [found] = impossible_options([explore(entry(3, never), entry(2, never), first)])
    assert (found.message, found.at[3:]) == (
        "this option of entry 1 can never be chosen",
        (2, "options", 0, "if"),
    )


def test_a_real_game_can_be_led_along_a_way_that_was_found():
    luck = {"roll-two": {"2-10": [], "11-12": [{"choose": [[UP], [{"climb": 2}], [{"climb": 4}]]}]}}
    graph = explore(entry(1, option(WIN), option(luck, {"may": [UP]}, GO)), entry(2, option(UP)))
    assert {edge.target for state in range(1, len(graph.states)) for edge in graph.edges[state]} == {STUCK}
    for edge in graph.edges[0]:
        ladder, guide = Ladder(), Guide(edge.way.answers)
        ladder.table.player, ladder.roll = (
            guide,
            lambda dice, rule, alike, guide=guide: guide.roll(dice, rule),
        )
        assert visit(ladder, graph.adventure.entries[0]) == edge.way.destination
        assert ladder.height == edge.way.values[HEIGHT]
        assert ladder.height < 2 or guide.dice == [5, 6]


def test_a_path_is_told_by_its_entries():
    graph = explore(
        *(entry(number, do=[{"goto": number + 1}]) for number in range(1, 42)), entry(42, do=[WIN])
    )
    trail = 0
    for state in range(41):
        trail = (trail, graph.edges[state][0])
    start, path = unrolled(trail)
    assert (start, route(path[:1]), route(path[:3])) == (0, "starting at entry 1", "entries 1 > 2 > 3")
    assert "> 20 > ... > 22 >" in route(path)
    assert "..." not in route(path[:40])


def test_another_staging_is_the_same_only_if_every_entry_ends_alike(new_verb):
    pair = Staging(lambda trial: ExploredScene(trial, ["ann", "bo"]))
    everyone = new_verb(Effect, apply=lambda _, scene: scene.counters.add("height", len(scene.everyone)))
    assert [explore(entry(1, do=[do, WIN])).is_the_same_with(pair) for do in (UP, everyone)] == [True, False]


def test_a_guide_with_no_answer_takes_the_first_option_and_the_lowest_roll_but_not_for_ever():
    guide, rule = Guide([Answer("choice", None, 7)]), effects(UP)[0]
    decision = Decision(None, "pay", {"a": 1, "b": 2, "c": 3})
    assert ([guide.roll(Dice(2, 6), rule) for _ in range(2)], guide.dice) == ([2, 2], [1, 1, 1, 1])
    assert [guide.decide(decision) for _ in range(10_001)] == ["c", *"a" * 10_000]
    with pytest.raises(RuleError, match=r"^the game has left the path$"):
        guide.decide(decision)


def test_a_staging_that_cannot_be_compared_within_the_limit_is_not_the_same(monkeypatch):
    graph = explore(entry(1, do=[UP, WIN]))
    monkeypatch.setattr(dependencies, "MOST_STEPS", graph.known.steps)
    assert not graph.is_the_same_with(STAGING)


def test_a_start_has_the_values_that_it_is_given_and_runs_its_own_rule_once():
    story = adventure(entry(1, option({"goto": 1}), on_start=[{"climb": 2}]))
    known = Dependencies(story, [HEIGHT])
    graph = explored(story, known, STAGING, lambda: StateGraph(story, known, STAGING))
    [first] = graph.edges_from(graph.start(1, {HEIGHT: 3}))
    [again] = graph.edges_from(first.target)
    assert (graph.states, again.target) == ([(1, True, (3,)), (1, False, (5,))], first.target)


def test_ways_that_differ_only_in_their_notes_are_kept_apart(new_verb):
    toll = new_verb(Effect, apply=lambda _, scene: setattr(scene.trial, "notes", scene.trial.notes + 1))
    story = adventure(entry(1, do=[{"roll": {"1-2": [toll], "3-6": []}}, WIN]))
    known, staging = Dependencies(story), STAGING._replace(notes=10)
    graph = explored(story, known, staging, lambda: StateGraph(story, known, staging))
    edges = graph.edges_from(graph.start(1, {}))
    assert {edge.way.notes: edge.way.chance for edge in edges} == pytest.approx({11: 1 / 3, 10: 2 / 3})


def test_links_to_one_place_add_their_chances():
    guess = {"manual": {"rule": "Guess.", "links": [2]}}
    graph = explore(entry(1, do=[{"roll": {"1-3": [guess], "4-6": []}}, GO]), entry(2, do=[WIN]))
    assert [edge.way.chance for edge in graph.edges[0]] == [pytest.approx(1)]


def test_a_change_that_only_some_states_make_is_learnt(new_verb):
    def bonus(_, scene):
        if scene.counters.count("peg", "camp"):
            scene.counters.add("height", 5)

    assert heights({"place-tokens": {"token": "peg", "on": "camp"}}, new_verb(Effect, apply=bonus)) == {5: 1}


def test_what_rules_depend_on_is_known_before_the_first_walk_even_behind_a_false_condition():
    pegged = {"tokens": {"token": "peg", "on": "camp", "min": 1}}
    hidden = {"branch": {"if": {"height": {"min": 1}}, "then": [{"branch": {"if": pegged, "then": [UP]}}]}}
    story = adventure(entry(1, do=[hidden, {"wave": {"flag": "red"}}, WIN]))
    known = Dependencies(story)
    assert {each.name for each in explored(story, known, STAGING, lambda: known.tracked)} == {"height", "peg"}


def test_the_results_of_a_row_are_one_way_unless_a_rule_asks_which(new_verb):
    runs = []
    counted = new_verb(Effect, apply=lambda _, scene: runs.append(bool(scene.trial.known.settled)))
    heights({"roll": {"1-6": [counted]}})
    assert runs.count(True) == 1
