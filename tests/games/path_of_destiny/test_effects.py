"""Each verb, as it is played and as it is worded."""

import json
import tomllib
from string import Formatter

import pytest

from questwright.games.path_of_destiny import GAME
from questwright.games.path_of_destiny.model.lasting import Lasting, worded
from questwright.games.path_of_destiny.model.vocabulary import TERMS, VOCABULARY
from questwright.records import decode
from questwright.sheets.inline import plain
from tests.games.path_of_destiny.staging import (
    answer,
    card,
    cards,
    effects,
    position,
    scores,
)


def test_a_trait_can_wait_for_each_moment_that_the_engine_knows():
    parts = json.loads((GAME.schemas / "_parts.schema.json").read_text(encoding="utf-8"))["definitions"]
    assert parts["lasting"]["properties"]["when"]["enum"] == list(TERMS.moments)


def test_french_has_every_phrase_with_the_same_blanks():
    def blanks(language):
        phrases = tomllib.loads((GAME.phrases / f"{language}.toml").read_text(encoding="utf-8"))
        last = {key: forms if isinstance(forms, str) else forms["other"] for key, forms in phrases.items()}
        return {key: {part[1] for part in Formatter().parse(words)} - {None} for key, words in last.items()}

    assert blanks("fr") == blanks("en")


@pytest.mark.parametrize(
    ("effect", "wording"),
    [
        ({"draw": 1}, "Draw a card."),
        ({"each-hero": [{"draw": 2}, {"discard": 2}]}, "Each Hero: Draw 2 cards. Discard 2 cards."),
        ({"push-back": {"colour": "red", "spaces": 2}}, "Push the red General back 2 spaces."),
        ({"advance": {"spaces": 1}}, "The Wild Hunt advances a General 1 space."),
        ({"this-turn": {"modify": {"defeat-threshold": -1}}}, "This Turn: A Defeat takes 1 card fewer."),
        ({"say": "the wind howls"}, "the wind howls"),
        ({"manual": "Swap seats {now}."}, "Swap seats {now}."),
    ],
)
def test_an_effect_words_itself(effect, wording):
    assert plain(worded(effects(effect), VOCABULARY.phrasebook())) == wording


def test_an_authors_text_replaces_the_wording():
    lasting = decode(Lasting, {"rule": "no-multiply", "text": "No combos."})
    assert (lasting.worded(VOCABULARY.phrasebook()), lasting.rule) == ("No combos.", "no-multiply")


@pytest.mark.parametrize(("timeline", "times"), [(["blue"], 0), (["red", "blue/red"], 2), (["red"] * 5, 3)])
def test_a_multiply_effect_repeats_for_each_card_of_its_colour_up_to_its_limit(timeline, times):
    state = position()
    state.speaker.timeline = cards(*timeline)
    state.resolve(
        effects({"for-each": {"colour": "red", "do": [{"gain-symbols": ["magic"]}]}}), state.speaker
    )
    assert state.speaker.count("magic") == times


@pytest.mark.parametrize(("mode", "gains"), [("versus", [0, 0, 1]), ("legendary", [0, 1])])
def test_dandelions_third_ability_reaches_only_the_wild_hunt_as_each_other_player(mode, gains):
    state = position("dandelion,ciri", "naglfar", mode)
    answer(state, "fight")
    state.resolve(state.box.characters["dandelion"].abilities[2].do, state.speaker)
    assert [player.experience for player in state.players] == gains


@pytest.mark.parametrize(
    ("scope", "keys", "gains"),
    [
        ("each-player", [], [1, 1, 1]),
        ("each-hero", [], [1, 1, 0]),
        ("one-hero", ["ciri"], [0, 1, 0]),
        ("the-hunt", [], [0, 0, 1]),
        ("leaders", [], [1, 0, 1]),
        ("other-players", [], [1, 1, 0]),
    ],
)
def test_an_effect_reaches_the_players_that_it_names(scope, keys, gains):
    state = position("geralt,ciri")
    state.leaders = state.players[::2]
    answer(state, *keys)
    state.resolve(effects({scope: [{"gain-experience": 1}]}), state.front.hunt)
    assert [player.experience for player in state.players] == gains


def test_nothing_is_lost_that_a_player_does_not_have():
    state = position(pack="naglfar", mode="legendary")
    hero = state.speaker
    hero.hand, hero.timeline, hero.experience, hero.wounds = cards("red"), cards("blue"), 1, 1
    hero.tokens["magic"] = hero.side.points = 1
    verbs = ["lose-symbols", "lose-experience", "lose-points", "discard", "discard-random", "discard-oldest"]
    state.resolve(effects(*({verb: 3} for verb in [*verbs, "heal-wounds"])), hero)
    assert (hero.hand, hero.timeline, +hero.tokens) == ([], [], {})
    assert (hero.experience, hero.wounds, scores(state), len(state.deck.discards)) == (0, 0, (0,), 2)


def test_an_extra_card_is_resolved_and_may_be_declined():
    state = position()
    hero = state.speaker
    hero.hand = [card("red/blue", "", {"gain-points": 1})]
    answer(state, "(none)", "red/blue")
    state.resolve(effects({"play-card": True}, {"play-card": True}), hero)
    assert (len(hero.timeline), scores(state), hero.side.deeds["multicoloured-cards"]) == (1, (1, 0), 1)


def test_effects_of_the_other_mode_do_nothing():
    state = position()
    state.resolve(effects({"suffer-wounds": 5}, {"roll-monster-die": 2}), state.speaker)
    assert state.speaker.wounds == 0
    state = position(pack="naglfar", mode="legendary")
    state.resolve(effects({"advance": {"spaces": 5}}, {"the-hunt": [{"gain-points": 1}]}), state.speaker)
    assert scores(state) == (0,)
