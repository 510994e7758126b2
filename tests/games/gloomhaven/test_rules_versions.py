"""Each rule that version 2 changed, beside what a game that began under version 1 still does."""

import pytest

from questwright.games.gloomhaven.model.campaign import Goal
from questwright.games.gloomhaven.rules import scenario
from questwright.games.gloomhaven.rules.character_turn import character_turn
from questwright.games.gloomhaven.rules.figures import RESTING
from questwright.table import Result
from tests.games.gloomhaven.arena import CORRIDOR, Arena, at


@pytest.mark.parametrize(
    ("version", "traps", "ends"), [(2, ["A4"], "A5"), (2, ["A9"], "A2"), (1, ["A4"], "A2")]
)
def test_a_flying_monster_over_a_trap_blocks_that_hex_as_an_obstacle_would(version, traps, ends):
    arena = Arena(**CORRIDOR, version=version, traps=traps)
    arena.hero("A1"), arena.monster("A4", "bat")
    rat = arena.monster("A5", move=3, health=20)
    arena.act(rat)
    assert rat.hex == at(ends)


@pytest.mark.parametrize(("version", "gained"), [(2, False), (1, True)])
def test_experience_that_stands_alone_needs_another_ability_to_be_performed(version, gained):
    arena = Arena(version=version)
    hero = arena.hero("C3")
    card = arena.play(hero, {"xp": 1}, {"infuse": "fire"}, lost=True)
    assert (hero.xp == 1, "fire" in arena.fight.elements, card in hero.lost) == (gained, gained, gained)


def test_an_item_or_a_consumed_element_may_give_nothing_but_an_infusion_or_experience():
    arena = Arena()
    hero = arena.hero("C3")
    arena.equip(hero, do=[{"infuse": "ice"}])
    arena.fight.elements = {"air": 2}
    arena.play(hero, {"consume": {"element": "air", "do": [{"xp": 2}]}}, first=["item/gadget"])
    assert (hero.xp, list(arena.fight.elements)) == (2, ["ice"])


@pytest.mark.parametrize(("version", "state"), [(2, "ready"), (1, "spent")])
def test_an_item_may_be_used_before_a_long_rest_which_then_refreshes_it(version, state):
    arena = Arena(version=version)
    hero = arena.hero("C3")
    hero.initiative, hero.health, hero.discarded = RESTING, 1, [hero.hand.pop(), hero.hand.pop()]
    gadget = arena.equip(hero, do=[{"heal": 1}])
    arena.answer(action=["item/gadget", "end"])
    character_turn(arena.fight, hero)
    assert (hero.health, gadget.state) == (4, state)


def test_a_stunned_character_takes_a_long_rest_and_uses_no_item():
    arena = Arena()
    hero = arena.hero("C3")
    hero.initiative, hero.health, hero.conditions = RESTING, 1, ["stun"]
    arena.equip(hero, do=[{"heal": 1}])
    character_turn(arena.fight, hero)
    assert (hero.health, arena.offered("action")) == (3, [])


def test_with_no_monster_present_or_coming_all_may_agree_to_call_the_scenario_failed():
    arena = Arena(scenario={"goal": Goal(survive=5)})
    arena.answer(leading_card=["give-up", "card:cut", "card:cut", "give-up"], give_up=["play-on", "agree"])
    assert (scenario.play_scenario(arena.fight), arena.fight.round) == (Result(False, "given-up"), 2)


@pytest.mark.parametrize(("version", "monsters"), [(1, []), (2, [{}]), (2, [{"round": 3}])])
def test_nobody_gives_up_while_a_monster_is_present_or_coming(version, monsters):
    rats = [{"monster": "rat", "hex": "J9", **each} for each in monsters]
    arena = Arena(version=version, scenario={"round_limit": 1}, monsters=rats)
    scenario.play_scenario(arena.fight)
    assert [each for each in arena.offered("leading-card")[0] if not each.startswith("card:")] == []
