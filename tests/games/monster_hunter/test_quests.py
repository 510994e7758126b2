from dataclasses import replace

import pytest

from questwright.adventures.playing import visit
from questwright.games.monster_hunter.rules import gathering, quest, rewards
from questwright.games.monster_hunter.rules.audit import audit
from questwright.table import RuleError, Run, SetupError, play_game


def started(engine, **settings):
    return Run(engine, engine.set_up(settings), 0)


def test_a_starting_set_is_a_weapon_three_pieces_and_twenty_cards_at_eight_health(new_scene):
    for hunter in new_scene(4, hunting=False).hunters:
        assert (len(hunter.gear), len(hunter.attack_deck), hunter.health) == (4, 20, 8)


def test_each_hunter_has_a_different_token_and_begins_the_hunt_with_five_cards(new_scene):
    scene = new_scene(4, hunting=False)
    quest.prepare(scene.hunt)
    assert sorted(hunter.threat for hunter in scene.hunters) == [1, 2, 3, 4]
    assert [(len(hunter.hand), hunter.token_up, scene.at(hunter)) for hunter in scene.hunters] == [
        (5, True, "A6")
    ] * 4
    assert (scene.at(scene.monster), scene.facing) == ("D3", "south")


def test_the_time_deck_is_as_many_blue_cards_as_the_time_limit(new_scene):
    cards = new_scene(hunting=False).hunt.time.deck.cards
    assert (len(cards), {card.gem for card in cards}) == (22, {"blue"})


def test_a_quest_uses_the_blue_cards_of_its_own_box(box):
    others = {"more": replace(box.time_cards["feint"], id="more", set="MHW:WW", copies=45)}
    assert {
        card.set for card in replace(box, time_cards={**box.time_cards, **others}).blue_deck("anjanath", 35)
    } == {"MHW:AF"}


def test_a_few_blue_cards_from_elsewhere_join_the_deck_and_an_expansion_takes_one_box(box):
    def sets(*codes_and_copies, behaviours=box.behaviours):
        more = {
            str(code): replace(box.time_cards["feint"], id=str(code), set=code, copies=copies)
            for code, copies in codes_and_copies
        }
        merged = replace(box, time_cards={**box.time_cards, **more}, behaviours=behaviours)
        return {card.set for card in merged.blue_deck("anjanath", 35)}

    assert sets((None, 2), ("HB", 3), ("MHW:WW", 45)) == {"MHW:AF", None, "HB"}
    expansion = {key: replace(card, set="MHW:X") for key, card in box.behaviours.items()}
    assert sets(("MHW:WW", 45), behaviours=expansion) == {"MHW:AF"}


def test_the_physiology_card_matches_the_type_of_quest(new_scene, box):
    monster = new_scene(2, "anjanath-tempered", hunting=False).monster
    assert monster.health == box.physiologies["anjanath-tempered"].health


def test_a_red_card_joins_the_time_deck_as_often_as_the_box_has_it(new_scene):
    scene = new_scene(hunting=False)
    scene.do({"shuffle-in": "downwind"}, {"shuffle-in": "downwind"})
    assert len(scene.hunt.time) == 23


def test_time_cards_set_aside_are_counted_apart(new_scene):
    scene = new_scene(hunting=False)
    scene.do({"set-time-aside": 2}, {"discard-time": 1})
    assert (len(scene.hunt.time), scene.hunt.time.aside_count, scene.hunt.time.discarded_count) == (19, 2, 1)


def test_every_hunter_gains_what_the_adventure_gives_and_the_group_holds_three_potions_at_most(new_scene):
    scene = new_scene(hunting=False)
    scene.do({"gain": {"ancient-bone": 2}}, {"gain-potions": 5}, everyone=True)
    assert ([hunter.inventory["ancient-bone"] for hunter in scene.hunters], scene.party.potions) == (
        [2, 2],
        3,
    )


def test_nobody_faints_and_nothing_is_slain_before_the_hunt(new_scene):
    scene = new_scene(hunting=False)
    scene.do({"damage-hunter": 99}, {"damage-monster": 99})
    assert (scene.first.health, scene.monster.health) == (1, 1)


def test_a_starting_points_rule_applies_only_when_the_quest_starts_there(new_scene, box):
    scene, entry = new_scene(hunting=False), box.adventures["great-jagras"].by_number[1]
    assert (visit(scene.hunt, entry), scene.party.potions) == (6, 0)
    assert (visit(scene.hunt, entry, starting=True), scene.party.potions) == (6, 2)


@pytest.mark.parametrize(
    ("total", "band"), [(0, "low"), (2, "low"), (3, "middle"), (4, "middle"), (5, "high"), (9, "high")]
)
def test_the_sum_of_the_track_tokens_adds_one_of_three_cards_to_the_ten(new_scene, total, band):
    scene = new_scene(hunting=False)
    scene.hunt.tracks.supply, scene.hunt.tracks.hidden = [], [total - 1, 1]
    gathering.gathering_phase(scene.hunt)
    cards = scene.monster.behaviours.cards
    assert (len(cards), [card.track for card in cards if card.track]) == (11, [band])
    assert len(scene.hunt.tracks) == 0


@pytest.mark.parametrize(("hunters", "dice"), [(2, [3, 4, 5]), (3, [2, 3, 4]), (4, [2, 3, 4])])
def test_reward_dice_depend_on_the_party_and_the_type_of_quest(hunters, dice):
    assert [rewards.reward_dice(hunters, kind) for kind in ("assigned", "investigation", "tempered")] == dice


def test_example_three_five_and_six_give_three_rewards_or_combine_for_the_scale_at_eleven(scene):
    rewards.spend_dice(scene.hunt, scene.first, scene.monster.physiology, [3, 5, 6])
    assert scene.first.inventory.total() == 3
    scene.answers.append("6+5")
    rewards.spend_dice(scene.hunt, scene.second, scene.monster.physiology, [3, 5, 6])
    assert scene.second.inventory == {"great-jagras-scale": 1, "great-jagras-claw": 1}
    assert scene.offered("reward")[0] == {"6", "6+5", "6+3"}


def test_every_hunter_gains_the_break_rewards(scene):
    scene.monster.parts[0].broken = True
    scene.table.roll = lambda: 1
    rewards.take_rewards(scene.hunt)
    assert [hunter.inventory for hunter in scene.hunters] == [
        {"great-jagras-mane": 1, "monster-bone-small": 3}
    ] * 2


def test_a_failed_quest_gives_no_rewards(new_scene):
    scene, events = new_scene(hunting=False), []
    scene.table.listener = lambda event: events.append(event.kind)
    assert not quest.play_quest(scene.hunt).won
    assert "hunt-begins" in events
    assert "reward-dice" not in events


@pytest.mark.parametrize(
    ("settings", "helped"),
    [
        ({"players": "1"}, 2),
        ({"players": "2"}, 2),
        ({"players": "3"}, 0),
        ({"players": "4", "palicoes": "yes"}, 4),
    ],
)
def test_palicoes_are_for_one_or_two_players_or_for_reduced_difficulty(engine, settings, helped):
    run = started(engine, mode="gathering", **settings)
    run.play()
    assert len({hunter.palico for hunter in run.match.party.hunters} - {None}) == helped


def test_each_player_keeps_one_of_two_palicoes(scene):
    scene.party.choose_palicoes()
    assert [len(options) for options in scene.offered("palico")] == [2, 2]


def test_a_solo_player_takes_two_hunters(engine):
    match = started(engine, mode="solo").match
    assert (match.seats, [hunter.seat for hunter in match.party.hunters]) == (["You"], [0, 0])
    assert match.campaign


def test_an_arena_quest_sets_the_equipment_skips_gathering_and_adds_a_random_track_card(engine):
    bands = set()
    for seed in range(12):
        _, run = play_game(engine, {"quest": "live-wire"}, seed, "random")
        monster = run.match.hunt.monster
        bands |= {card.track for card in (*monster.behaviours.cards, *monster.behaviours.discards)}
        assert not any(at[0] == "adventures" for at in run.table.seen)
    assert {gear.id for gear in run.match.party.hunters[0].gear} == {
        "spine-blade",
        "jagras-helm",
        "jagras-mail",
        "jagras-greaves",
    }
    assert bands == {None, "low", "middle", "high"}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hunt: hunt.hunters[0].hand.pop(),
        lambda hunt: hunt.hunters[0].hand.append(hunt.hunters[0].hand[0]),
        lambda hunt: hunt.hunters[1].damage_deck.cards.pop(),
        lambda hunt: hunt.time.deck.cards.pop(),
        lambda hunt: hunt.monster.behaviours.cards.pop(),
        lambda hunt: hunt.tracks.supply.pop(),
        lambda hunt: hunt.elemental_deck.cards.pop(),
        lambda hunt: setattr(hunt.hunters[0], "health", 9),
        lambda hunt: setattr(hunt.party, "potions", 4),
        lambda hunt: setattr(hunt.hunters[0], "node", hunt.monster.node),
        lambda hunt: setattr(hunt.monster, "health", -1),
    ],
)
def test_the_audit_sees_a_lost_card_or_an_illegal_table(new_scene, spoil):
    hunt = new_scene(hunting=False).hunt
    hunt.monster.build_deck("low")
    quest.prepare(hunt)
    audit(hunt)
    spoil(hunt)
    with pytest.raises(RuleError):
        audit(hunt)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"quest": "great-jagras-asigned"}, 'Did you mean "great-jagras-assigned"'),
        ({"players": "5"}, "from 1 to 4"),
        ({"party": "bow,bow"}, "different hunters"),
        ({"party": "bow,dual-blades", "players": "3"}, "3 hunters, not 2"),
        ({"party": "bow,dual-blades", "equipment": "rib-blade"}, "not in the party"),
        ({"mode": "campaign", "quest": "anjanath-assigned"}, "takes no quest"),
        ({"start": "2"}, "from 1 to 1"),
        ({"inventory": "ancient-bone:x"}, "from 0 to 999"),
    ],
)
def test_a_wrong_setting_is_explained(engine, settings, words):
    with pytest.raises(SetupError, match=words):
        engine.set_up(settings)
