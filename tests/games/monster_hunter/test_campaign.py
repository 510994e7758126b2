from dataclasses import replace

import pytest

from questwright.games.monster_hunter.rules import campaign as days
from questwright.games.monster_hunter.rules import forge
from questwright.table import Result


@pytest.fixture
def camp(new_scene):
    return new_scene(hunting=False)


@pytest.fixture
def campaign(camp, box, monkeypatch):
    """A campaign whose quests are won or lost as `outcomes` says, without being played."""
    own = days.Campaign(camp.party, box.campaigns["campaign"])
    own.outcomes, own.starts = [], []

    def play_quest(hunt):
        own.starts.append(hunt.quest.starts[hunt.start])
        hunt.hunters[0].health = 1
        return Result(own.outcomes.pop(0) if own.outcomes else True, "test")

    monkeypatch.setattr(days, "play_quest", play_quest)
    return own


def open_quests(campaign):
    return {key.removeprefix("quest:") for key in campaign.plans() if key.startswith("quest:")}


def test_the_great_jagras_assigned_quest_comes_first_and_unlocks_the_rest(campaign, box):
    assert open_quests(campaign) == {"great-jagras-assigned"}
    campaign.attempt(box.quests["great-jagras-assigned"])
    others = {f"{name}-assigned" for name in box.monsters if name != "great-jagras"}
    assert open_quests(campaign) == others | {"great-jagras-investigation", "great-jagras-tempered"}


def test_example_investigations_take_entries_two_three_four_and_five_won_or_lost(campaign, box):
    campaign.outcomes = [True, False, True, False, True]
    for kind in ("assigned", "investigation", "tempered", "tempered", "investigation"):
        campaign.attempt(box.quests[f"great-jagras-{kind}"])
    assert (campaign.starts, campaign.day) == ([1, 2, 3, 4, 5], 5)
    assert not any("jagras" in name for name in open_quests(campaign))


def test_a_failed_assigned_quest_is_attempted_again_without_another_day(campaign, box):
    campaign.outcomes = [False, False, True]
    for _ in range(3):
        campaign.attempt(box.quests["great-jagras-assigned"])
    assert campaign.day == 1


def test_after_another_day_that_attempt_is_no_longer_free(campaign, box):
    campaign.outcomes = [False]
    campaign.attempt(box.quests["great-jagras-assigned"])
    campaign.downtime()
    campaign.attempt(box.quests["great-jagras-assigned"])
    assert campaign.day == 3


def test_hunters_recover_at_hq(campaign, box):
    campaign.attempt(box.quests["great-jagras-assigned"])
    assert campaign.party.hunters[0].health == 8


def test_completing_a_key_quest_wins_the_campaign(campaign, camp):
    camp.answers += [
        f"quest:{name}" for name in ("great-jagras-assigned", "rathalos-assigned", "rathalos-tempered")
    ]
    assert (campaign.play(), campaign.day) == (Result(True, "key-quest-completed"), 3)


def test_the_campaign_is_lost_when_its_days_run_out(campaign, camp):
    camp.answers += ["downtime"] * 25
    assert (campaign.play(), campaign.day) == (Result(False, "out-of-days"), 25)


@pytest.mark.parametrize(
    ("mode", "timer"),
    [("campaign", 25), ("speed-run-medium", 20), ("speed-run-hard", 15), ("explorer", None)],
)
def test_the_timer_of_each_campaign(camp, box, mode, timer):
    assert days.Campaign(camp.party, box.campaigns[mode]).days == timer


def test_a_second_box_adds_twenty_days_and_another_first_quest(camp, box):
    second = replace(box.quests["anjanath-assigned"], opening=True)
    camp.party.box = replace(box, quests={**box.quests, second.id: second})
    campaign = days.Campaign(camp.party, box.campaigns["campaign"])
    assert (campaign.days, open_quests(campaign)) == (45, {"great-jagras-assigned", second.id})


def test_a_day_of_downtime_is_up_to_three_different_activities_for_every_hunter(campaign, camp):
    camp.answers += ["forage", "feast", "fire", "ice", "study", "barter"]
    campaign.downtime()
    assert (campaign.day, camp.answers, "forage" in camp.offered("activity")[1]) == (1, ["barter"], False)
    assert [(hunter.inventory.total(), hunter.meal) for hunter in camp.hunters] == [
        (1, {"fire": 1}),
        (1, {"ice": 1}),
    ]


def test_a_meal_lasts_for_one_quest(campaign, camp, box):
    camp.do({"gain-resistance": 1}, answers=["fire"])
    assert camp.first.resistance("fire") == 1
    campaign.attempt(box.quests["great-jagras-assigned"])
    assert camp.first.resistance("fire") == 0


def test_three_common_resources_swap_for_one(camp):
    camp.first.inventory.update({"ancient-bone": 3, "anjanath-fang": 5})
    camp.do({"swap-resources": 3}, answers=["coral-crystal"])
    assert +camp.first.inventory == {"coral-crystal": 1, "anjanath-fang": 5}


def test_downtime_can_give_a_fifth_investigation(campaign, camp, box):
    for kind in ("assigned", *["investigation"] * 4):
        campaign.attempt(box.quests[f"great-jagras-{kind}"])
    camp.do({"extra-investigations": 1})
    assert "great-jagras-tempered" in open_quests(campaign)


def test_example_strong_hatchets_need_the_bone_and_the_wild_hatchets(camp, box):
    hunter = next(each for each in camp.hunters if each.id == "dual-blades")
    hunter.inventory.update(dict.fromkeys(box.resources, 9))
    for name in ("bone", "wild", "strong"):
        assert {
            key for key in forge.jobs(camp.party, hunter) if key.startswith("forge") and "hatchets" in key
        } == {f"forge:weapon:{name}-hatchets"}
        forge.forge(camp.party, hunter, box.weapons[f"{name}-hatchets"])


def test_armour_needs_only_its_resources_which_are_spent(camp, box):
    piece = box.armour["azure-mail"]
    assert "forge:armour:azure-mail" not in forge.jobs(camp.party, camp.first)
    camp.first.inventory.update(piece.cost)
    camp.answers += [camp.first.id, "forge:armour:azure-mail", "equip:armour:azure-mail"]
    forge.visit_forge(camp.party)
    assert (camp.first.worn["body"], camp.first.inventory.total(), len(camp.first.worn)) == (piece, 0, 3)


def test_resources_and_armour_may_be_traded_and_weapons_may_not(camp):
    camp.second.inventory["ancient-bone"] = 1
    things = {key.partition(":")[2] for key in forge.trades(camp.party, camp.first)}
    assert things == {"ancient-bone", *(f"armour:{piece.id}" for piece in camp.second.worn.values())}
    camp.answers += [f"{camp.second.id}:ancient-bone"]
    forge.receive(camp.party, camp.first)
    assert [hunter.inventory["ancient-bone"] for hunter in camp.hunters] == [1, 0]


def test_a_new_weapon_brings_its_damage_deck_and_swaps_cards_of_the_starting_deck(camp, box):
    for name in ("cable-bow", "thunderhead"):
        camp.first.equip(box.weapons[name])
        camp.hunt.set_out(box.quests["great-jagras-assigned"])
    cards = [card.id for card in camp.first.attack_deck.cards]
    assert (len(cards), cards.count("charged-arrow"), {"loose", "bodkin"} & set(cards)) == (20, 5, set())
    assert sorted(card.value for card in camp.first.damage_deck.cards) == [2] * 6 + [3] * 5 + [4] * 3
