import json
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from questwright.adventures.explorer import states
from questwright.adventures.playing import StuckError
from questwright.bundle import Bundle
from questwright.game import Witness
from questwright.games.monster_hunter.checks.explorer.exploration import explore_adventure
from questwright.games.monster_hunter.checks.explorer.proof import explore
from questwright.games.monster_hunter.engine import HuntEngine
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.games.monster_hunter.rules.gathering import gathering_phase
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter, Party
from questwright.games.monster_hunter.rules.time_deck import QuestOver
from questwright.steps.target import open_target
from questwright.table import Run, Table
from tests.authoring import edit
from tests.conftest import PACKS

END = {"number": 9, "do": [{"hunt": True}]}


def entry(number, *options, **fields):
    return {"number": number, "options": list(options), **fields}


def option(*effects, only_if=None):
    return {"do": list(effects)} | ({"if": only_if} if only_if else {})


def names(exploration):
    return [getattr(found, "finding", found).check.name for found in exploration.findings]


def test_the_figures_of_a_small_adventure(with_adventure):
    gamble = {"roll": {"1-2": [{"gain-tracks": 1}], "3-6": [{"discard-time": 9}]}}
    entries = [
        entry(1, option({"discard-time": 2}, gamble, {"goto": 9}), option({"discard-time": 3}, {"goto": 9})),
        END,
    ]
    [figures] = explore(with_adventure(entries, time_limit=10).bundle)[0].figures
    assert (figures.least_time, figures.tracks) == (2, (0, 1))
    assert figures.chances == pytest.approx(
        {"low": 1 / 2 + 1 / 6 * 11 / 16, "middle": 1 / 6 * 5 / 16, "high": 0}
    )


def test_a_loop_that_costs_no_time_is_summed_exactly(with_adventure):
    entries = [
        entry(1, option({"goto": 1}), option({"goto": 2})),
        entry(2, option({"goto": 1}), option({"goto": 9}), option({"discard-time": 40}, {"goto": 9})),
        END,
    ]
    assert explore(with_adventure(entries).bundle)[0].figures[0].chances["low"] == pytest.approx(1 / 2)


def test_both_options_need_two_track_tokens_and_a_path_arrives_with_none(with_adventure, mossback, run):
    needy = option({"goto": 9}, only_if={"tracks": {"min": 2}})
    rare = {"roll": {"1-5": [{"gain-tracks": 3}, {"goto": 3}], "6": [{"goto": 3}]}}
    slow = [entry(4, option({"goto": 5})), entry(5, option({"goto": 3}))]
    with_adventure(
        [
            entry(1, option({"goto": 4}), option({"discard-time": 5}, {"goto": 2})),
            entry(2, option(rare)),
            entry(3, needy, needy),
            *slow,
            END,
        ]
    )
    [stuck] = json.loads(run("smoke", mossback, "--format", "json").stdout)["diagnostics"]
    assert stuck["check"] == "stuck-state"
    assert stuck["message"].endswith("entries 1 > 2 > 3")
    replayed = run(*stuck["hint"].partition("questwright ")[2].split())
    assert (
        replayed.exit_code,
        "The roll is 6." in replayed.stdout,
        "no option of entry 3" in replayed.stdout,
    ) == (1, True, True)


@pytest.mark.parametrize(
    ("condition", "setting"),
    [
        ({"has": {"mossback-tusk": 2}}, {"inventory": "mossback-tusk:2"}),
        ({"wears": "mossback"}, {"wearing": "mossback"}),
        ({"potions": {"min": 3}}, {"potions": "3"}),
    ],
)
def test_what_the_campaign_decides_is_explored_both_ways(with_adventure, condition, setting):
    [witness, *_] = explore(
        with_adventure([entry(1, option({"goto": 9}, only_if={"not": condition})), END]).bundle
    )[0].findings
    assert witness.setup.items() >= setting.items()


def test_a_condition_and_its_opposite_never_strand_a_group(with_adventure):
    has = {"has": {"mossback-tusk": 2}}
    second = entry(2, option({"goto": 9}, only_if=has))
    [exploration] = explore(
        with_adventure(
            [
                entry(1, option({"goto": 2}, only_if=has), option({"goto": 9}, only_if={"not": has})),
                second,
                END,
            ]
        ).bundle
    )
    assert (names(exploration), exploration.gaps) == (["unreachable-band"], [])


def test_a_fault_that_only_a_larger_party_meets_is_found(with_adventure):
    entries = [
        entry(
            1, option({"goto": 9}, only_if={"tracks": {"max": 3}}), do=[{"each-hunter": [{"gain-tracks": 1}]}]
        ),
        END,
    ]
    assert explore(with_adventure(entries).bundle)[0].findings[0].setup["players"] == "4"


def test_a_manual_rule_makes_the_result_incomplete_and_no_absence_is_claimed(with_adventure, mossback, run):
    never = option({"goto": 9}, only_if={"tracks": {"min": 1}})
    [exploration] = explore(
        with_adventure(
            [entry(1, never, option({"goto": 9}), do=[{"manual": "Gain a token if it rains."}]), END]
        ).bundle
    )
    assert names(exploration) == []
    assert "incomplete, as the engine cannot run a manual rule" in run("smoke", mossback).stdout


def test_so_does_the_cap_on_states(with_adventure, monkeypatch):
    monkeypatch.setattr(states, "MOST_STATES", 3)
    [exploration] = explore(
        with_adventure(
            [entry(1, option({"discard-time": 1}, {"gain-tracks": 1}, {"goto": 1}), option({"goto": 9})), END]
        ).bundle
    )
    assert [gap.reason for gap in exploration.gaps] == [states.TOO_LARGE]


def test_the_shipped_and_the_real_adventures_are_explored_completely_and_are_sound(forest, mended):
    for target in (forest, mended):
        assert [(each.gaps, each.findings) for each in explore(target.bundle)] == [([], [])] * 5


# Brute force plays the real engine once for every choice, die and token, without the explorer.


class EveryWay(Table):
    def __init__(self, script):
        super().__init__()
        self.script, self.widths, self.player, self.chance = script, [], self, self

    def below(self, count):
        self.widths.append(count)
        return self.script[len(self.widths) - 1] if len(self.widths) <= len(self.script) else 0

    def shuffle(self, cards):
        """The order of a deck has no bearing on the gathering phase."""

    def decide(self, seat, question, options, about=None):
        return list(options.values())[self.below(len(options))]


def brute_force(box, hunters=2, potions=0, bones=0):
    """Yield the chance of each game, with where it got stuck or how it reached the hunt."""
    script = []
    while True:
        table, ending = EveryWay(script), {}
        party = Party(table, box, [Hunter(box, record, 0) for record in list(box.hunters.values())[:hunters]])
        party.potions, party.hunters[0].inventory["ancient-bone"] = potions, bones
        hunt = Hunt(party)
        hunt.set_out(box.quests["mossback-assigned"])
        table.listener = lambda event, ending=ending: ending.update(band=event.facts.get("band"))
        table.auditor, level = None, hunt.tracks.scoutfly_level
        hunt.tracks.scoutfly_level = lambda hunt=hunt, ending=ending, level=level: (
            ending.update(tracks=len(hunt.tracks)) or level()
        )
        try:
            gathering_phase(hunt)
            ending["time"] = hunt.time.discarded_count + hunt.time.aside_count
        except StuckError as error:
            ending = {"stuck": error.at}
        except QuestOver:
            ending = {}
        chance = Fraction(1)
        for width in table.widths:
            chance /= width
        yield chance, ending
        script = script + [0] * (len(table.widths) - len(script))
        while script and script[-1] + 1 == table.widths[len(script) - 1]:
            script.pop()
        if not script:
            return
        script[-1] += 1


CONDITIONS = st.sampled_from(
    [
        {"tracks": {"min": 1}},
        {"tracks": {"max": 1}},
        {"potions": {"min": 1}},
        {"has": {"ancient-bone": 2}},
        {"not": {"has": {"ancient-bone": 1}}},
        {"not": {"shuffled-in": "red"}},
        {"time-discarded": {"max": 1}},
        {"more-aside-than-tracks": True},
    ]
)
PLAIN = st.sampled_from(
    [
        {"gain-tracks": 1},
        {"discard-tracks": 1},
        {"try-tracks": 1},
        {"gain-potions": 1},
        {"discard-potions": 1},
        {"gain": {"ancient-bone": 1}},
        {"may": [{"pay": {"ancient-bone": 1}}, {"gain-tracks": 1}]},
        {"shuffle-in": "red"},
        {"set-time-aside": 1},
        {"clear-time-aside": True},
        {"damage-hunter": 9},
    ]
)


def entries_from(number):
    """A link that does not lead onward costs time, so that brute force ends."""
    onward = st.integers(number + 1, 4).map(lambda target: [{"goto": target}])
    links = (
        onward | onward | st.integers(1, number).map(lambda target: [{"discard-time": 2}, {"goto": target}])
    )
    rolls = st.tuples(links, links).map(lambda rows: [{"roll": {"1-2": rows[0], "3-6": rows[1]}}])
    branches = st.tuples(CONDITIONS, links, links).map(
        lambda it: [{"branch": dict(zip(("if", "then", "else"), it, strict=True))}]
    )
    ends = links | branches | (rolls if number == 1 else links)
    options = st.builds(
        lambda effects, end, condition: option(*effects, *end, only_if=condition),
        st.lists(PLAIN, max_size=2),
        ends,
        st.none() | CONDITIONS,
    )
    return st.lists(options, min_size=1, max_size=2).map(lambda own: entry(number, *own))


@pytest.fixture(scope="module")
def small_document():
    document = json.loads(open_target(PACKS / "monster-hunter").bundle.to_bytes())
    content = document["content"]
    content["tokens"] = [t | {"copies": 1} for t in content["tokens"] if t["id"] != "track-2"]
    content["time-cards"].append({"id": "red", "name": {"en": "Red"}, "gem": "red", "pack": "mossback"})
    content["quests"][0] |= {"time-limit": 3, "scoutfly-level": {"min": 0, "max": 3}}
    return document


@settings(max_examples=60)
@given(entries=st.tuples(*map(entries_from, (1, 2, 3))))
def test_the_explorer_agrees_with_brute_force(small_document, entries):
    small_document["content"]["adventures"][0]["entries"] = [*entries, END | {"number": 4}]
    engine = HuntEngine(Bundle(small_document))
    exploration = explore_adventure(engine.box, engine.box.adventures["mossback"])
    fresh, bands = list(brute_force(engine.box)), Counter()
    for chance, ending in fresh:
        bands[ending.get("band")] += chance
    written = json.dumps(entries)
    potions, bones = (
        range(4 if '"potions"' in written else 1),
        range(5 if '"has"' in written or '"pay"' in written else 1),
    )
    endings = [
        ending
        for p in potions
        for b in bones
        for _, ending in (brute_force(engine.box, 2, p, b) if p or b else fresh)
    ]
    [figures], hunts = exploration.figures, [ending for ending in endings if "time" in ending]
    witnesses = [found for found in exploration.findings if isinstance(found, Witness)]
    assert figures.chances == pytest.approx({band: float(bands[band]) for band in figures.chances})
    assert {witness.finding.at for witness in witnesses} >= {
        ending["stuck"] for ending in endings if "stuck" in ending
    }
    for witness in witnesses:
        with pytest.raises(StuckError):
            Run(engine, witness.setup, witness.seed, None, keys=witness.keys).play()
    if '"pay"' not in written:  # A group that brings more than brute force tries can pay more often.
        counts = [ending["tracks"] for ending in hunts]
        assert figures.tracks == ((min(counts), max(counts)) if counts else None)
        assert figures.least_time == min((ending["time"] for ending in hunts), default=None)


def test_keep_potions_is_followed(with_adventure):
    thirsty = option({"goto": 9}, only_if={"potions": {"min": 2}})
    first = entry(1, thirsty, option({"goto": 9}), do=[{"gain-potions": 3}, {"keep-potions": 1}])
    assert "impossible-option" in names(explore(with_adventure([first, END]).bundle)[0])


def test_two_dice_have_their_true_weights(with_adventure):
    gamble = {"roll-two": {"2-6": [{"discard-time": 40}], "7": [], "8-12": [{"discard-time": 40}]}}
    [figures] = explore(with_adventure([entry(1, option(gamble, {"goto": 9})), END]).bundle)[0].figures
    assert sum(figures.chances.values()) == pytest.approx(6 / 36)


def test_a_group_can_pay_exactly_the_track_tokens_that_it_holds(with_adventure):
    bargain = {"may": [{"discard-tracks": 2}]}
    [exploration] = explore(
        with_adventure([entry(1, option({"gain-tracks": 2}, bargain, {"goto": 9})), END]).bundle
    )
    assert exploration.figures[0].tracks == (0, 2)


def test_a_reward_that_is_rolled_for_is_followed(with_adventure):
    lucky = option({"goto": 9}, only_if={"has": {"quality-bone": 1}})
    first = entry(1, lucky, option({"discard-time": 40}, {"goto": 9}), do=[{"roll-rewards": "mossback"}])
    [exploration] = explore(with_adventure([first, END]).bundle)
    assert exploration.gaps == []
    either_rolls_a_five = 11 / 36
    assert sum(exploration.figures[0].chances.values()) == pytest.approx(either_rolls_a_five / 2)


def test_a_verb_that_the_explorer_passes_by_changes_nothing_that_an_adventure_can_ask_about(new_scene):
    passed_by = {
        "damage-hunter": 9,
        "heal-hunter": "all",
        "afflict-hunter": "poison",
        "dull": 3,
        "damage-monster": 99,
        "heal-monster": 9,
        "afflict-monster": "sleep",
        "borrow-palico": "each",
        "reveal-tracks": "all",
    }
    scene = new_scene(hunting=False)
    hunt = scene.hunt
    scene.do({"gain-tracks": 2}, {"gain-potions": 1}, everyone=True)
    for verb, value in passed_by.items():
        assert not VOCABULARY.effects[verb].affects_path
        scene.do({verb: value}, everyone=True)
        assert (len(hunt.tracks), hunt.party.potions, hunt.time.discarded_count, hunt.party.has_any(1)) == (
            2,
            1,
            0,
            False,
        )


def test_thirty_four_way_rolls_in_one_entry_are_explored_completely(with_adventure):
    rows = {"1": [], "2": [{"gain-tracks": 1}], "3-4": [{"discard-tracks": 1}], "5-6": [{"gain-potions": 1}]}
    [exploration] = explore(
        with_adventure([entry(1, option(*[{"roll": rows}] * 30, {"goto": 9})), END]).bundle
    )
    assert (exploration.gaps, sum(exploration.figures[0].chances.values())) == ([], pytest.approx(1))


def test_the_budget_counts_the_sums_of_track_tokens_and_no_figure_is_given_past_it(
    with_adventure, mossback, run
):
    tokens = [{"id": f"odd-{n}", "type": "track", "value": n - 9, "copies": 40} for n in range(30)]
    sifting = [{"try-tracks": 6}, {"sift-tracks": True}]
    with_adventure([entry(1, option(*sifting * 6, {"goto": 9})), END], more={"tokens": tokens})
    [explored] = json.loads(run("smoke", mossback, "--rounds", 1, "--format", "json").stdout)["packs"][0][
        "adventures"
    ]
    assert (explored["complete"], explored["starts"][0]["chances"]) == (False, None)
    assert "%" not in run("smoke", mossback, "--rounds", 1).stdout


def test_a_loop_that_pays_and_can_be_left_is_a_free_loop_and_no_endless_game(run, tmp_path):
    run("init", "monster-hunter", "starter")
    last_option = "            do: Discard 1 time card. Go to entry 3.\n"
    again = "          - {prompt: Again, do: [gain: {ancient-bone: 5}, goto: 2]}\n"
    edit(tmp_path / "starter" / "quest.yaml", last_option, last_option + again)
    result = run("smoke", "starter", "--format", "json")
    found = [(each["check"], each["severity"]) for each in json.loads(result.stdout)["diagnostics"]]
    assert (found, result.exit_code) == ([("free-loop", "warning")], 0)
