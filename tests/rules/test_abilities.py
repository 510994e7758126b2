from typing import Annotated

from questwright.rules import Ability, Effect
from questwright.rules.values import Value
from tests.rules.ladder import Ladder, ability, effects

UP = [{"climb": 1}]
WAVE = [{"wave": {"flag": "red"}}]


def with_abilities(*abilities, **more):
    ladder = Ladder()
    ladder.abilities.add(abilities, **more)
    return ladder


class Then(Effect):
    call: Annotated[object, Value()]

    def apply(self, scene):
        self.call(scene.abilities)


def test_modifiers_add_up_and_stop_at_the_least():
    ladder = with_abilities(ability(modify={"length": -3, "nerve": -3}), ability(modify={"length": 1}))
    value = ladder.abilities.value
    assert (value("length", 5), value("length", 1), value("nerve", 1), value("knots", -1)) == (3, 0, -2, -1)


def test_the_first_ability_that_sets_a_quantity_has_the_last_word():
    abilities = [ability(modify={"length": 1}), ability(set={"length": 4}), ability(set={"length": 9})]
    assert with_abilities(*abilities).abilities.value("length", 1) == 4


def test_an_ability_applies_only_while_its_condition_holds():
    high = {"height": {"min": 1}}
    ladder = with_abilities(ability(switch="dry", if_=high), ability(modify={"length": 1}, if_=high))
    before = (ladder.abilities.switched("dry"), ladder.abilities.value("length", 1))
    ladder.do(*UP)
    assert (before, ladder.abilities.switched("dry"), ladder.abilities.value("length", 1)) == (
        (False, 1),
        True,
        2,
    )


def test_a_condition_is_asked_of_the_actor_concerned():
    chalked = {"tokens": {"token": "chalk", "on": "climbers", "min": 1}}
    ladder = with_abilities(ability(switch="dry", if_=chalked))
    ladder.abilities.add([ability(modify={"nerve": 1}, if_=chalked)], "ann")
    ladder.counters.add("chalk", 1, "bo")
    assert [ladder.abilities.switched("dry", actor) for actor in ("ann", "bo", None)] == [False, True, True]
    assert (ladder.abilities.value("nerve", 0), ladder.actors) == (0, ["ann", "bo"])


def test_an_owner_s_ability_is_theirs_alone():
    ladder = with_abilities(ability(modify={"nerve": 1}), ability(when="falls", do=WAVE), owner="bo")
    assert [ladder.abilities.value("nerve", 0, actor) for actor in ("ann", "bo", None)] == [0, 1, 1]
    for actor in ("ann", "bo", None):
        ladder.abilities.fire("falls", actor)
    assert ladder.waved == [("red", ["bo"])] * 2
    assert ladder.events[0] == ("ability", {"ability": ability(when="falls", do=WAVE), "owner": "bo"})


def test_a_trigger_acts_on_the_actor_concerned_or_else_on_everyone():
    ladder = with_abilities(ability(when="falls", do=WAVE), ability(when="dawn", do=WAVE))
    ladder.abilities.fire("falls", "ann")
    ladder.abilities.fire("dawn")
    assert ladder.waved == [("red", ["ann"]), ("red", ["ann", "bo"])]


def test_once_is_once_whatever_period_ends():
    ladder = with_abilities(ability(when="dawn", do=UP, once=True))
    for _ in range(2):
        ladder.abilities.fire("dawn")
        ladder.abilities.end("day")
    assert ladder.height == 1


def test_a_limit_counts_afresh_in_each_period():
    ladder, heights = with_abilities(ability(when="dawn", do=UP, limit={"per": "day", "times": 2})), []
    ladder.abilities.add([ability(switch="dry")], period="storm")
    for ending in ("storm", "day", "day", "day"):
        for _ in range(3):
            ladder.abilities.fire("dawn")
        heights.append(ladder.height)
        ladder.abilities.end(ending)
    assert heights == [2, 2, 4, 6]


def test_only_the_first_replacement_runs_and_only_in_its_moment_s_place():
    ladder = with_abilities(
        ability(when="falls", do=[{"climb": 9}]),
        ability(instead="falls", do=UP, once=True),
        ability(instead="falls", do=WAVE, once=True),
    )
    assert (ladder.abilities.replaced("falls", "ann"), ladder.height, ladder.waved) == (True, 1, [])
    ladder.abilities.fire("falls", "ann")
    assert (ladder.height, ladder.waved) == (10, [])
    assert [ladder.abilities.replaced("falls", "bo") for _ in range(2)] == [True, False]
    assert ladder.waved == [("red", ["bo"])]


def test_a_promised_ability_holds_through_the_next_period_only():
    ladder, seen = with_abilities(ability(modify={"length": 1})), []
    ladder.abilities.promise("day", [ability(modify={"length": 10})])
    for step in ("end", "begin", "end", "begin"):
        getattr(ladder.abilities, step)("day")
        seen.append(ladder.abilities.value("length", 0))
    assert seen == [1, 11, 1, 1]


def test_no_ability_sets_itself_off():
    ladder = with_abilities(Ability("dawn", do=(*effects(*UP), Then(lambda in_play: in_play.fire("dawn")))))
    ladder.abilities.fire("dawn")
    ladder.abilities.fire("dawn")
    assert ladder.height == 2


def test_an_ability_that_an_earlier_one_ends_does_not_run():
    ladder = with_abilities(Ability("dawn", do=(Then(lambda in_play: in_play.end("day")),)))
    ladder.abilities.add([ability(when="dawn", do=UP)], period="day")
    ladder.abilities.fire("dawn")
    assert ladder.height == 0


def test_a_scene_can_hold_triggers_back_without_spending_them(monkeypatch):
    ladder = with_abilities(ability(when="dawn", do=UP, once=True))
    with monkeypatch.context() as patched:
        patched.setattr(Ladder, "triggers_abilities", False)
        ladder.abilities.fire("dawn")
    assert ladder.height == 0
    ladder.abilities.fire("dawn")
    assert ladder.height == 1


def test_a_manual_ability_is_skipped_when_it_comes_into_play():
    ladder = with_abilities(ability(manual="Ropes fray."))
    assert (ladder.events, list(ladder.table.skipped)) == (
        [("manual", {"words": "Ropes fray."})],
        [("rules",)],
    )


def test_an_owner_s_replacement_is_theirs_alone():
    ladder = with_abilities(ability(instead="falls", do=UP), owner="bo")
    assert [ladder.abilities.replaced("falls", actor) for actor in ("ann", "bo")] == [False, True]


def test_with_no_ability_a_moment_passes():
    ladder = Ladder()
    ladder.abilities.fire("dawn")
    assert (ladder.abilities.replaced("falls"), ladder.abilities.switched("dry"), ladder.events) == (
        False,
        False,
        [],
    )
