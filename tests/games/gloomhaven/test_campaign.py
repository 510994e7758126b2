"""The FAQ's rulings on the campaign, as corrected."""

from dataclasses import replace

import pytest

from questwright.games.gloomhaven.model.campaign import Achievement, Event, PersonalQuest, Scenario
from questwright.games.gloomhaven.model.mercenaries import Item
from questwright.games.gloomhaven.rules import campaign, city, gear, growth, tables
from questwright.records import decode
from questwright.table import Result
from tests.games.gloomhaven.arena import Town, small_box, with_records


def gold(town):
    return [each.gold for each in town.sheets]


def take_quest(sheet, **quest):
    sheet.quest = decode(PersonalQuest, {"id": "quest", "name": "Quest", **quest})


def item(name, slot="small", **more):
    return {"id": name, "slot": slot, "cost": 10, "use": "spent", **more}


@pytest.mark.parametrize(("amount", "total"), [({"each": -10}, 80), ({"collective": -10}, 110), (-10, 80)])
def test_each_is_for_every_character_collective_is_shared_and_neither_means_each(amount, total):
    town = Town(size=4)
    town.give({"gold": amount})
    assert sum(gold(town)) == total


def test_the_players_share_out_a_collective_loss_but_must_pay_what_they_can():
    town = Town()
    town.answer(share="25")
    town.give({"gold": {"collective": -40}})
    assert town.offered("share") == [[str(amount) for amount in range(10, 31)]]
    assert gold(town) == [5, 15]
    town.give({"gold": {"collective": -40}})
    assert gold(town) == [0, 0]


def test_one_character_of_the_players_choice_gets_an_events_item():
    town = Town()
    town.answer(who="seat-2")
    town.give({"item": "tonic"})
    assert [len(each.items) for each in town.sheets] == [0, 1]


def test_a_duplicate_that_is_sold_goes_to_the_shop():
    town = Town(with_records(small_box(), "items", Item, item("relic", copies=3)), size=1)
    relic = town.party.box.items["relic"]
    town.give({"item": "relic"})
    assert not town.party.in_shop(relic)
    town.give({"item": "relic"})
    assert (town.party.in_shop(relic), gold(town)) == (True, [35])


def test_the_first_outcome_that_applies_is_read_and_its_price_is_paid():
    for purse, reputation, left in ((3, 1, 1), (2, 0, 4)):
        town = Town()
        campaign.shuffle_decks(town.party)
        town.sheets[0].gold = town.sheets[1].gold = purse
        city.draw_event(town.party, "road")
        assert (town.party.reputation, sum(gold(town)), town.party.events["road"]) == (reputation, left, [])


@pytest.mark.parametrize(
    ("test", "reputation", "read"),
    [
        ({"max-reputation": -5}, -5, "fits"),
        ({"max-reputation": -5}, -4, "otherwise"),
        ({"max-reputation": 0}, 1, "otherwise"),
        ({"min-reputation": 5}, 5, "fits"),
        ({"min-reputation": 5}, 4, "otherwise"),
        ({"min-reputation": 0}, -1, "otherwise"),
    ],
)
def test_an_outcome_applies_up_to_its_bound_on_reputation_and_not_past_it(test, reputation, read):
    option = {"prompt": "Knock.", "outcomes": [{"if": test, "story": "fits"}, {"story": "otherwise"}]}
    event = {"id": "door", "deck": "city", "story": "A door.", "options": [option, option]}
    town = Town(with_records(small_box(), "events", Event, event))
    campaign.shuffle_decks(town.party)
    town.party.reputation = reputation
    city.draw_event(town.party, "city")
    assert town.happened("story", "text") == [read]


def test_an_event_goes_back_under_its_deck_only_if_it_says_so():
    town = Town()
    campaign.shuffle_decks(town.party)
    town.answer(event="b")
    city.draw_event(town.party, "road")
    assert len(town.party.events["road"]) == 1


def test_levelling_up_in_town_is_compulsory_keeps_experience_and_adds_a_card_of_that_level_or_lower():
    town = Town()
    sheet = town.sheets[0]
    sheet.xp = 100
    city.visit(town.party)
    assert (sheet.level, sheet.xp, len(sheet.perks)) == (3, 100, 2)
    assert [each.id for each in sheet.pool[6:]] == ["lunge", "sweep"]


def test_experience_goes_on_past_level_nine():
    town = Town()
    town.give({"xp": {"each": 500}}, {"xp": {"each": 500}})
    city.visit(town.party)
    assert (town.sheets[0].level, town.sheets[0].xp) == (9, 1000)


def test_a_perk_may_be_taken_once_for_each_of_its_boxes():
    town = Town(size=1)
    town.give({"checkmarks": {"each": 9}})
    assert ["perk-1" in each for each in town.offered("perk")] == [True, True, False]


def test_three_checkmarks_give_a_perk_at_once_which_cannot_be_lost_or_owed():
    town = Town(size=1)
    town.give({"checkmarks": {"each": 4}}, {"checkmarks": {"each": -3}})
    assert (town.sheets[0].checkmarks, len(town.sheets[0].perks)) == (3, 1)


def test_lost_experience_and_prosperity_never_cost_a_level():
    town = Town(size=1)
    town.give({"xp": {"each": 50}}, {"prosperity": 6})
    city.visit(town.party)
    town.give({"xp": {"each": -20}}, {"prosperity": -1})
    assert (town.sheets[0].xp, town.party.marks) == (45, 5)
    town.give({"prosperity": -3})
    assert (town.party.marks, town.party.prosperity) == (4, 2)


def test_each_retirement_gives_that_player_one_more_perk_and_the_city_prosperity():
    town = Town()
    for _ in range(2):
        take_quest(town.sheets[0], goal={"hold-gold": 1})
        city.visit(town.party)
    assert ([len(each.perks) for each in town.sheets], town.party.marks) == ([2, 0], 2)


def test_a_quest_must_still_be_fulfilled_on_reaching_town():
    town = Town()
    take_quest(sheet := town.sheets[0], goal={"hold-gold": 30})
    assert growth.must_retire(town.party, sheet)
    town.give({"gold": {"each": -1}})
    city.visit(town.party)
    assert town.sheets[0] is sheet


def test_a_quests_scenario_unlocks_by_itself_and_must_then_be_completed():
    town = Town()
    take_quest(sheet := town.sheets[0], goal={"hold-gold": 30}, then="keep")
    city.follow_quests(town.party)
    assert ("keep" in town.party.unlocked, growth.must_retire(town.party, sheet)) == (True, False)
    campaign.complete(town.party, town.party.box.scenarios["keep"])
    assert growth.must_retire(town.party, sheet)


@pytest.mark.parametrize(
    ("goal", "done"),
    [
        ({"kill": {"count": 9, "monsters": ["rat", "bat"]}}, 6),
        ({"kill": {"count": 9, "elite": True}}, 1),
        ({"kill-types": 9}, 3),
    ],
)
def test_kills_count_in_total_and_a_boss_is_a_type_but_no_elite(goal, done):
    town = Town()
    take_quest(sheet := town.sheets[0], goal=goal)
    sheet.kills.update({("rat", "normal"): 3, ("rat", "elite"): 1, ("bat", "normal"): 2, ("ogre", "boss"): 1})
    assert sheet.quest.goal.progress(town.party.box, sheet) == done


def test_unlocking_a_class_again_gives_a_random_scenario_and_item_design():
    box = with_records(small_box(), "items", Item, item("relic", random=True))
    town = Town(with_records(box, "scenarios", Scenario, {"id": "cave", "random": True}))
    town.give({"unlock-class": "guard"})
    assert (town.party.unlocked, town.party.designs) == (["gate", "cave"], ["relic"])


def test_a_scenario_that_needs_an_achievement_incomplete_closes_when_it_is_won():
    cave = {"id": "cave", "start": True, "requires": [{"incomplete": ["key"]}]}
    pit = {"id": "pit", "start": True, "blocked-by": [{"lost": ["key"]}]}
    town = Town(with_records(small_box(), "scenarios", Scenario, cave, pit))
    states = []
    for effect in ({"say": "At first."}, {"achieve": "key"}, {"lose-achievement": "key"}):
        town.give(effect)
        states.append([town.party.can_play(town.party.box.scenarios[name]) for name in ("cave", "pit")])
    assert states == [[True, True], [False, True], [True, False]]


def test_winning_an_achievement_again_upgrades_it_and_one_of_a_group_replaces_another():
    records = [
        {"id": "tech", "upgrades": ["tech-2"]},
        {"id": "tech-2"},
        *({"id": n, "group": "rule"} for n in "ab"),
    ]
    town = Town(with_records(small_box(), "achievements", Achievement, *records))
    town.give(*({"achieve": name} for name in ("a", "tech", "tech", "tech", "b")))
    assert town.party.achievements == ["tech", "tech-2", "b"]


def run_campaign(town, *wins):
    campaign.shuffle_decks(town.party)
    town.answer(event=["b"] * len(wins))
    results = iter(wins)
    return campaign.play_campaign(town.party, lambda _: Result(next(results), "goal-met"), len(wins))


def test_a_failed_scenario_gives_no_rewards_and_may_be_retried_with_no_road_event():
    town = Town()
    assert run_campaign(town, False, False) == Result(False, "out-of-attempts")
    assert (town.party.achievements, town.party.unlocked, town.happened("event", "deck")) == (
        [],
        ["gate"],
        ["road"],
    )


def test_there_is_a_road_event_on_the_way_to_a_scenario_and_none_on_the_way_back():
    town = Town()
    town.answer(travel="city")
    assert run_campaign(town, True, True) == Result(True, "finale")
    assert [each.kind for each in town.events if each.kind in ("city", "event")] == ["city", "event"] * 2


def test_links_and_the_city_spare_the_road_event():
    gate, keep = small_box().scenarios.values()
    linked = replace(gate, linked_to=("keep",), in_city=True)
    trips = [(None, gate), (gate, keep), (None, linked), (linked, keep), (keep, linked)]
    assert [campaign.needs_road_event(*trip) for trip in trips] == [True, True, False, False, False]


def test_one_donation_a_visit_buys_two_blessings():
    town = Town(size=1)
    town.answer(shop="donate")
    city.visit(town.party)
    assert ["donate" in each for each in town.offered("shop")] == [True, False]
    assert (gold(town), town.sheets[0].handicaps[0].conditions) == ([20], ("bless", "bless"))


def test_the_shop_has_a_limited_stock_prices_by_reputation_and_pays_half():
    town = Town(size=3)
    town.give({"reputation": 7})
    town.answer(shop=["buy:tonic", "leave", "buy:tonic", "leave"])
    city.visit(town.party)
    assert (gold(town), town.offered("shop")[-1]) == ([22, 22, 30], ["leave", "donate"])
    town.answer(shop="sell:tonic")
    city.shop(town.party, town.sheets[0])
    assert gold(town)[0] == 27


@pytest.mark.parametrize(
    ("worn", "slot", "level", "fits"),
    [
        (["one-hand"], "one-hand", 1, True),
        (["one-hand"], "two-hands", 1, False),
        (["head"], "head", 9, False),
        (["small"], "small", 2, False),
        (["small"], "small", 3, True),
    ],
)
def test_equipment_slots(worn, slot, level, fits):
    new, *old = (decode(Item, {"name": "", **item("thing", each)}) for each in (slot, *worn))
    assert gear.fits(new, old, level) == fits


def test_the_tables():
    assert [tables.scenario_level(levels) for levels in ([1, 1], [2, 2], [2, 3], [9, 9])] == [1, 1, 2, 5]
    assert [tables.price_change(each) for each in (-20, -3, -2, 2, 3, 6, 7, 19)] == [
        5,
        1,
        0,
        0,
        -1,
        -1,
        -2,
        -5,
    ]
    assert [tables.hazard_damage(each) for each in (0, 1, 2, 7)] == [1, 1, 2, 4]
