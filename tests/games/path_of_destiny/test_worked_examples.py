"""The examples of the Wild Hunt (W) and Naglfar (N) rulebooks, on the shipped packs."""

from questwright.games.path_of_destiny.rules import generals, legendary, scoring
from tests.games.path_of_destiny.staging import (
    answer,
    cards,
    give_trait,
    heights,
    position,
    scores,
    top,
)


def test_w1_three_heroes_with_four_red_cards_defeat_imlerith():
    state = position("geralt,ciri,dandelion")
    imlerith = state.front.tracks["red"]
    imlerith.height = 2
    for hero, played in zip(state.heroes, [("red", "red"), ("red", "blue"), ("green", "red")], strict=True):
        hero.timeline = cards(*played)
    generals.strategic_withdrawal(state, state.front)
    assert (imlerith.general.name, imlerith.height) == ("Imlerith", 0)
    assert [weakness.general for weakness in state.front.held] == ["imlerith"]


def test_w2_advancement_gives_two_experience_and_brings_eredins_trait_into_effect():
    state = position()
    eredin = give_trait(state, "green", {"rule": "hunt-drafts-first"}, dire=False)
    state.front.hunt.timeline = cards("green", "green")
    assert not state.abilities.switched("hunt-drafts-first")
    generals.advancement(state, state.front)
    assert (eredin.general.name, state.front.hunt.experience) == ("Eredin", 2)
    assert state.abilities.switched("hunt-drafts-first")


def test_w3_caranthir_moves_twice_for_the_last_space_and_the_banner():
    state = position()
    caranthir = state.front.tracks["yellow"]
    caranthir.height = top(caranthir) - 1
    state.front.hunt.timeline = cards("yellow", "blue/yellow")
    answer(state, "yellow")
    generals.advancement(state, state.front)
    assert (caranthir.general.name, heights(state)) == ("Caranthir", {"yellow": top(caranthir)})
    assert state.table.tallies["points-of-hunt"] == {"threat-spaces": 1, "banners": 1}
    assert scores(state) == (0, 2)


def test_w4_the_hunt_scores_six_and_three_heroes_score_eight():
    state = position("geralt,ciri,dandelion")
    for player, fight in zip(state.players, [6, 4, 2, 4], strict=True):
        player.tokens["fight"] = fight
    scoring.score_chapter(state, "fight")
    assert scores(state) == (8, 6)


def test_w5_the_hunt_scores_four_and_a_lone_hero_scores_two():
    state = position("dandelion")
    for player, fight in zip(state.players, [2, 4], strict=True):
        player.tokens["fight"] = fight
    scoring.score_chapter(state, "fight")
    assert scores(state) == (2, 4)


def test_n1_a_protected_general_stays_and_the_heroes_draw_only_a_sextant():
    state = position(pack="naglfar")
    front = state.front
    front.protected = front.tracks["red"]
    front.protected.height = 2
    state.speaker.timeline = cards("red", "red")
    answer(state, "permanent")
    generals.strategic_withdrawal(state, front)
    assert (heights(state), front.held) == ({"red": 2}, [])
    assert (len(front.sextants), len(front.kept)) == (2, 1)


def test_n2_a_multicoloured_card_moves_eredin_and_leaves_naglfar_with_imlerith():
    state = position(pack="naglfar")
    front = state.front
    imlerith, eredin = front.tracks["red"], front.tracks["green"]
    imlerith.height, eredin.height, front.protected = top(imlerith) - 1, top(eredin) - 1, imlerith
    front.hunt.timeline = cards("red", "red/green")
    answer(state, "green", "red")
    generals.wild_hunt_step(state, front)
    assert heights(state) == {"red": top(imlerith), "green": top(eredin)}
    assert (scores(state), front.protected) == ((0, 2), imlerith)
    generals.move_up(state, front, imlerith)
    assert scores(state) == (0, 2)


def test_n3_matching_the_naglfar_card_sends_the_ship_away_without_its_effect():
    state = position(pack="naglfar", mode="legendary")
    siege, hero = state.siege, state.speaker
    siege.naglfar_cards, siege.followed = [state.box.naglfar_cards["freezing-wake"]], hero
    hero.timeline, hero.experience = cards("green", "red", "blue"), 1
    legendary.face_naglfar(state, siege)
    assert (siege.followed, hero.experience, hero.wounds) == (None, 1, 0)
