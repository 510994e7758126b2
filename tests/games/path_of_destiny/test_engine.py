"""Whole games: settings, bots, hidden cards, the audit and a playthrough of each mode."""

import pytest

from questwright.table import Chance, RuleError, Run, SetupError, play_game, playthrough
from tests.games.path_of_destiny.staging import (
    SMALL,
    engine,
)

TABLES = [("solo", 1), *(("versus", n) for n in range(2, 6)), *(("legendary", n) for n in range(1, 6))]


def wins(pack, chosen, games, bot="sensible"):
    return sum(play_game(engine(pack), chosen, seed, bot)[0].won for seed in range(games))


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_games_end_soundly_and_each_side_wins_some(mode, players):
    assert 0 < wins("naglfar", {"mode": mode, "players": str(players)}, 12) < 12


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_random_play_can_be_told_at_every_step_in_eighty_columns(mode, players):
    run = Run(engine("naglfar"), {"mode": mode, "players": str(players)}, players, "random")
    bot, match = run.player, run.match

    class Reader:
        def decide(self, decision):
            assert "?" in match.ask(decision)
            assert len({match.label(decision, key) for key in decision.options}) == len(decision.options)
            if decision.question == "draft":
                assert max(map(len, match.draw(decision.seat).splitlines())) <= 80
            return bot.decide(decision)

    run.player = Reader()
    run.narrate_to(lambda line: None)
    assert match.verdict(run.play()).startswith("The Heroes ")


@pytest.mark.parametrize("sensible_team", ["heroes", "hunt"])
def test_the_sensible_bot_beats_random_play_from_either_side(sensible_team):
    for seed in range(8):
        run = Run(engine("wild-hunt"), {"players": "3"}, seed)
        bots = {True: run.player, False: run.make_bot("random")}

        class Mixed:
            def decide(self, decision, run=run, bots=bots):
                return bots[run.match.state.players[decision.seat].side.team == sensible_team].decide(
                    decision
                )

        run.player = Mixed()
        assert run.play().won is (sensible_team == "heroes")


def test_neither_the_bot_nor_the_board_reads_the_other_sides_cards_or_the_piles():
    run = Run(engine("naglfar"), {"players": "3"}, 5)
    bot, state, chance = run.player, run.match.state, Chance(1)

    class Doubter:
        def decide(self, decision):
            seen = bot.decide(decision), run.match.draw(decision.seat)
            others = [p for p in state.players if p.side is not state.players[decision.seat].side]
            piles = [state.deck.cards, *(pile for p in others for pile in (p.hand, p.picked))]
            before, pooled = [list(pile) for pile in piles], [card for pile in piles for card in pile]
            chance.shuffle(pooled)
            for pile in piles:
                pile[:] = [pooled.pop() for _ in pile]
            assert (bot.decide(decision), run.match.draw(decision.seat)) == seen
            assert run.match.secret(decision) or decision.question != "play"
            for pile, cards_before in zip(piles, before, strict=True):
                pile[:] = cards_before
            return seen[0]

    run.player = Doubter()
    run.play()


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda state: state.deck.cards.pop(), "is lost"),
        (lambda state: state.pool[0].append(state.deck.cards[0]), "is copied"),
        (lambda state: state.deck.discard(state.speaker.hand.pop()), "a starting card is in the Main deck"),
        (lambda state: state.front.tracks["red"].weaknesses.draw(), "is lost"),
        (lambda state: state.front.sextants.pop(), "Broken Sextant card is lost"),
        (lambda state: setattr(state.front.tracks["red"], "height", 9), "off his Threat track"),
        (lambda state: state.order.pop(), "Initiative order"),
        (lambda state: state.speaker.used.append(2), "was not ready"),
        (lambda state: state.speaker.tokens.subtract(["fight"]), "fewer than no tokens"),
        (lambda state: state.destiny.append("fight"), "Destiny token"),
    ],
)
def test_the_audit_finds_a_broken_table(damage, complaint):
    match = Run(engine("naglfar"), {}, 0).match
    match.audit()
    damage(match.state)
    with pytest.raises(RuleError, match=complaint):
        match.audit()


@pytest.mark.parametrize(
    ("chosen", "mode", "players", "party"),
    [
        ({}, "versus", "3", "dandelion,vesemir"),
        ({"players": "1"}, "solo", "1", "dandelion"),
        ({"party": "ciri, geralt"}, "versus", "3", "ciri,geralt"),
        ({"mode": "solo", "party": "ciri"}, "solo", "1", "ciri"),
        ({"mode": "legendary"}, "legendary", "2", "dandelion,vesemir"),
    ],
)
def test_settings_that_are_left_out_are_filled_in(chosen, mode, players, party):
    setup = engine("naglfar").set_up(chosen)
    assert (setup["mode"], setup["players"], setup["party"]) == (mode, players, party)
    assert engine("naglfar").set_up(setup) == setup


@pytest.mark.parametrize(
    ("pack", "chosen", "message"),
    [
        ("wild-hunt", {"mode": "legendary"}, "no Legendary Monster"),
        ("wild-hunt", {"mode": "sollo"}, 'Did you mean "solo"'),
        ("wild-hunt", {"players": "6"}, 'takes 2 to 5 players, not "6"'),
        ("wild-hunt", {"players": "two"}, 'not "two"'),
        ("wild-hunt", {"mode": "solo", "party": "ciri,geralt"}, "takes 1 player"),
        ("wild-hunt", {"players": "4", "party": "ciri"}, "a party of 3, not of 1"),
        ("wild-hunt", {"party": "ciri,ciri"}, "twice"),
        ("wild-hunt", {"party": "wild-hunt"}, 'no Hero "wild-hunt"'),
        ("wild-hunt", {"quest": "x"}, "Choose from: the-winter-road"),
        ("naglfar", {"opponent": "wild-hunt-host"}, "no versus opponent"),
        (SMALL, {"players": "4"}, "needs 3 Heroes"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(pack, chosen, message):
    with pytest.raises(SetupError, match=message):
        engine(pack).set_up(chosen)


def test_smoke_plays_every_mode_count_and_hero():
    setups = [engine("naglfar").set_up(chosen) for chosen in engine("naglfar").smoke_setups()]
    assert {(setup["mode"], int(setup["players"])) for setup in setups} == set(TABLES)
    assert len({hero for setup in setups for hero in setup["party"].split(",")}) == 10


@pytest.mark.parametrize("mode", ["versus", "solo", "legendary"])
def test_playthrough(mode, text_snapshot, monkeypatch):
    """These are the first release's games, so they never change."""
    monkeypatch.setattr(engine(SMALL), "rules_version", 1)
    assert playthrough(engine(SMALL), {"mode": mode}, 2) == text_snapshot


def test_playthrough_under_the_current_rules(text_snapshot):
    assert playthrough(engine(SMALL), {"mode": "versus"}, 2) == text_snapshot
