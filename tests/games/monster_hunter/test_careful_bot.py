"""What the sensible bot makes of Palicoes, bushes, threat and immunities."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from questwright.games.monster_hunter.bots.sensible import SensibleBot
from questwright.games.monster_hunter.model import Behaviour
from questwright.games.monster_hunter.rules import hunter_turn, movement
from questwright.table import Chance
from tests.games.monster_hunter.conftest import Scene
from tests.games.monster_hunter.effect_strategies import decode


def bot_for(scene):
    return SensibleBot(SimpleNamespace(single=scene.hunt, campaign=None, party=scene.party), Chance(0))


@pytest.fixture
def scene(scene):
    """The bot answers every question, and the monster's next card is a bite at the closest hunter."""
    scene.table.player = bot_for(scene)
    actions = [{"move": {"towards": 3}}, {"attack": {"damage": 6, "range": 1, "dodge": 3}}]
    bite = {"id": "bite", "name": "Bite", "monster": "m", "target": "closest", "actions": actions}
    scene.monster.coming = [decode(Behaviour, bite | {"hunter-turns": 2, "attack-cards": 2})]
    return scene


def turn_of_the_first(scene):
    """Return the keys that the bot chose."""
    scene.second.token_up, before = False, len(scene.table.keys)
    hunter_turn.hunter_turn(scene.hunt)
    return scene.table.keys[before:]


@pytest.mark.parametrize(("health", "called"), [(8, False), (7, False), (3, True)])
def test_a_palico_that_heals_is_saved_for_a_real_wound(scene, box, health, called):
    scene.first.palico, scene.first.health = box.palicoes["ladle"], health
    assert ("palico" in turn_of_the_first(scene)) == called


@pytest.mark.parametrize(("slots", "called"), [(0, False), (3, True)])
def test_a_palico_that_frees_slots_is_saved_until_they_are_filled(scene, box, slots, called):
    scene.first.palico = box.palicoes["whistle"]
    scene.fill_stamina(slots)
    assert ("palico" in turn_of_the_first(scene)) == called


def test_a_palico_is_used_for_a_little_when_time_is_nearly_out(scene, box):
    scene.first.palico, scene.first.health = box.palicoes["ladle"], 7
    del scene.hunt.time.deck.cards[4:]
    assert "palico" in turn_of_the_first(scene)


@pytest.mark.parametrize(("resistance", "called"), [(1, True), ("immune", False)])
def test_a_palico_is_not_spent_on_an_ailment_that_the_monster_is_immune_to(scene, box, resistance, called):
    scene.first.palico = box.palicoes["gong"]
    scene.resist(stun=resistance)
    assert ("palico" in turn_of_the_first(scene)) == called


@pytest.mark.parametrize(("immunity", "played"), [("fire", "hail"), ("ice", "blaze")])
def test_of_two_attacks_it_plays_the_one_that_the_monster_is_not_immune_to(box, immunity, played):
    plain = replace(box.attack_cards["loose"], copies=10)
    cards = {
        "blaze": replace(plain, id="blaze", inflicts="fire"),
        "hail": replace(plain, id="hail", inflicts="ice"),
    }
    others = {key: card for key, card in box.attack_cards.items() if card.hunter != plain.hunter}
    scene = Scene(replace(box, attack_cards=others | cards))
    scene.table.player = bot_for(scene)
    scene.resist(**{"fire": 1, "ice": 1, immunity: "immune"})
    scene.first.hand, scene.hunt.attack_cards = list(cards.values()), 1
    assert [key for key in turn_of_the_first(scene) if key.startswith("attack:")] == [f"attack:{played}"]


@pytest.mark.parametrize(("abilities", "dodges"), [([], True), ([{"switch": "immune-poison"}], False)])
def test_a_hunter_who_is_immune_to_poison_spends_no_card_on_dodging_it(scene, abilities, dodges):
    for ability in abilities:
        scene.ability(ability, scene.first)
    scene.first.hand, scene.monster.coming = [scene.hunt.box.attack_cards["loose"]], []
    scene.behave({"damage": 2, "dodge": 2, "ailment": "poison"})
    assert (scene.first.health == 8) == dodges


def step_of_the_first(scene):
    """Both hunters are beside the monster, and the first may step to another such node."""
    scene.place("D3 south", "D4", "D2")
    movement.move_hunter(scene.hunt, scene.first, 1, within=1)
    return scene.at(scene.first)


@pytest.mark.parametrize("bush", ["C3", "E3", "C4"])
def test_a_wounded_hunter_hides_in_a_bush_so_that_the_monster_goes_for_another(scene, bush):
    scene.first.health, scene.first.threat, scene.second.threat = 2, 4, 1
    scene.terrain(bush=bush)
    assert step_of_the_first(scene) == bush
    assert movement.choose_target(scene.hunt, "closest") is scene.second


def test_a_wounded_hunter_with_the_lower_threat_needs_no_bush(scene):
    scene.first.health, scene.first.threat, scene.second.threat = 2, 1, 4
    scene.terrain(bush="C3")
    assert step_of_the_first(scene) == "D4"


def test_a_sound_hunter_leaves_a_bush_to_draw_the_monster_off_a_wounded_one(scene):
    scene.second.health, scene.first.threat, scene.second.threat = 2, 4, 1
    scene.terrain(bush="D4")
    assert step_of_the_first(scene) != "D4"
    assert movement.choose_target(scene.hunt, "closest") is scene.first
