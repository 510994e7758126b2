"""Casual play, random dungeons, swapping characters, permanent death, enhancements and gear by quest."""

from dataclasses import replace

import pytest

from questwright.games.gloomhaven.model.campaign import PersonalQuest
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Enhancement
from questwright.games.gloomhaven.rules import campaign, city, enhancing, hand, health, tables
from questwright.table import Result, Run, SetupError
from questwright.table.runner import OutOfKeys
from tests.games.gloomhaven.arena import PACK, Arena, Town, small_box, with_records
from tests.games.gloomhaven.test_engine import engine


def travel(town, *keys, play=lambda scenario: None):
    """Take these answers in turn, win each scenario, and return those that were played."""
    played = []

    def win(scenario):
        played.append(scenario.id)
        play(scenario)
        return Result(True, "goal-met")

    town.answer(travel=keys)
    campaign.play_campaign(town.party, win, sum(each not in ("city", "swap") for each in keys))
    return played


def with_classes(*names):
    box = small_box()
    return replace(
        box, classes={**box.classes, **{n: replace(box.classes["guard"], id=n, name=n) for n in names}}
    )


def with_dungeon():
    box = small_box()
    cellar = replace(box.scenarios["keep"], id="cellar", number=None, dungeon=True, finale=False, requires=())
    return replace(box, scenarios={**box.scenarios, "cellar": cellar})


def test_casual_play_gives_no_rewards_and_allows_no_donation_or_city_event_afterwards():
    town = Town(with_dungeon())
    event = replace(town.party.box.events["toll"], deck="city")
    town.party.events["city"] = [event]
    town.answer(city_event=["skip"])
    assert travel(town, "scenario:gate", "casual:gate", "city", "scenario:keep") == ["gate", "gate", "keep"]
    assert [each.gold for each in town.sheets] == [35, 35]
    assert ["donate" in each for each in town.offered("shop")] == [True, True, False, False]
    assert len(town.offered("city-event")) == 1


def test_a_scenario_whose_requirement_is_unmet_can_be_played_only_in_casual_mode():
    town = Town()
    town.party.unlocked.append("keep")
    assert travel(town, "casual:keep", "scenario:gate") == ["keep", "gate"]
    assert (town.offered("travel")[0], town.party.completed) == (["scenario:gate", "casual:keep"], ["gate"])


def test_version_1_offers_no_casual_play_or_swap():
    town = Town(with_classes("scout"), version=1)
    campaign.play_campaign(town.party, lambda scenario: Result(True, "goal-met"), 2)
    assert town.offered("travel") == [["scenario:keep", "city"]]


def test_a_random_dungeon_has_no_road_event_and_counts_for_personal_quests_alone():
    town = Town(with_dungeon())
    campaign.shuffle_decks(town.party)
    assert travel(town, "dungeon") == ["cellar"]
    assert (town.happened("event", "deck"), town.party.completed, town.sheets[0].completed) == (
        [],
        [],
        ["cellar"],
    )


def test_a_new_character_is_made_only_in_the_city_and_an_old_one_swapped_in_anywhere():
    town = Town(with_classes("scout", "smith"))
    guard = town.sheets[0]
    town.answer(swap=["seat-1:new:scout", "seat-1:guard"])
    seen = []
    travel(town, "swap", "scenario:gate", "swap", "scenario:keep", play=lambda _: seen.append(town.sheets[0]))
    assert [each.class_.id for each in seen] == ["scout", "guard"]
    assert seen[1] is guard
    assert town.offered("swap")[1] == ["seat-1:guard", "skip"]


def test_items_on_the_bench_are_not_in_the_shop():
    town = Town()
    tonic = town.party.box.items["tonic"]
    town.sheets[0].items = town.sheets[1].items = [tonic]
    town.party.bench.append(town.sheets.pop())
    assert not town.party.in_shop(tonic)


def test_in_solo_play_each_character_is_a_player_for_the_perks_of_retirement():
    town = Town()
    campaign.shuffle_decks(town.party)
    for seat in (0, 1):
        town.sheets[seat].quest = town.party.box.personal_quests["ratter"]
        city.retire(town.party, town.sheets[seat])
    assert [len(each.perks) for each in town.sheets] == [1, 1]


@pytest.mark.parametrize("permanent", [True, False])
def test_with_permanent_death_no_hit_points_kill_and_no_cards_do_not(permanent):
    arena = Arena()
    arena.party.permanent_death = permanent
    fallen, weary = arena.hero("C3"), arena.hero("C4")
    health.suffer(arena.fight, fallen, 10)
    hand.exhaust(arena.fight, weary, "cards")
    assert (fallen.sheet.dead, weary.sheet.dead) == (permanent, False)


def test_a_dead_character_gets_no_reward_and_is_replaced_in_the_city():
    town = Town(with_dungeon())
    dead, survivor = town.sheets
    travel(town, "scenario:gate", "scenario:keep", play=lambda _: setattr(dead, "dead", True))
    assert (dead.gold, survivor.gold, town.sheets[0] is dead) == (30, 35, False)
    assert len(town.happened("city", "prosperity")) == 2


def test_only_checkmarks_from_battle_goals_count_for_a_personal_quest():
    box = with_records(
        small_box(), "personal_quests", PersonalQuest, {"id": "q", "goal": {"battle-checkmarks": 3}}
    )
    town = Town(box)
    town.sheets[0].battle_checkmarks = town.sheets[0].checkmarks = 2
    town.give({"checkmarks": {"each": -2}}, {"checkmarks": {"each": 1}})
    assert box.personal_quests["q"].goal.progress(box, town.sheets[0]) == 2


def enchanter(*abilities):
    stickers = [
        {"id": "plus", "cost": 10},
        *({"id": n, "cost": 10, "condition": n} for n in ("bless", "wound")),
    ]
    half = {"do": list(abilities)}
    card = {"id": "cut", "class": "guard", "initiative": 9, "top": half, "bottom": {"do": [{"move": 1}]}}
    box = with_records(small_box(), "enhancements", Enhancement, *stickers)
    return Arena(with_records(box, "ability_cards", AbilityCard, card))


@pytest.mark.parametrize(
    ("ability", "stickers"),
    [
        ({"move": {"hexes": 2, "dots": 1}}, ["plus"]),
        ({"heal": {"amount": 2, "dots": 1}}, ["plus", "bless"]),
        ({"attack": {"damage": 2, "dots": 1}}, ["plus", "wound"]),
        ({"affect": {"who": "allies", "conditions": ["invisible"], "dots": 1}}, ["bless"]),
        ({"affect": {"who": "enemy", "damage": 1, "dots": 1}}, ["wound"]),
        ({"heal": 2}, []),
    ],
)
def test_bless_enhances_only_a_beneficial_ability_that_has_a_target_and_a_dot(ability, stickers):
    arena = enchanter(ability)
    assert [
        each.enhancement.id for each in enhancing.offers(arena.party, arena.sheets[0]).values()
    ] == stickers


def test_an_enhancement_fills_its_dot_and_stays_on_the_card_for_the_whole_class():
    arena = enchanter({"attack": {"damage": 2, "dots": 1}})
    arena.answer(shop=["enhance"], enhancement="cut:top:1:plus")
    city.shop(arena.party, arena.sheets[1])
    [attack] = next(card for card in arena.hero("C3").hand if card.id == "cut").top.do
    assert (attack.damage, arena.sheets[1].gold, enhancing.offers(arena.party, arena.sheets[0])) == (
        3,
        20,
        {},
    )


def test_gear_by_quest_is_what_the_scenarios_that_lead_to_it_give():
    def shoppers(quest, gear):
        run = Run(engine(PACK), engine(PACK).set_up({"quest": quest, "gear": gear}), 1, None)
        with pytest.raises(OutOfKeys):
            run.play()
        return [(each.gold, each.xp) for each in run.match.party.members]

    assert shoppers("gate", "quest") == shoppers("keep", "starting") == [(30, 0)] * 2
    assert shoppers("keep", "quest") == [(30 + 5 + tables.USUAL_GOLD, tables.USUAL_EXPERIENCE)] * 2


@pytest.mark.parametrize(
    "chosen", [{"death": "permanent"}, {"mode": "campaign", "gear": "quest"}, {"choices": "x"}]
)
def test_a_variant_that_makes_no_sense_is_refused(chosen):
    with pytest.raises(SetupError):
        engine().set_up(chosen)
