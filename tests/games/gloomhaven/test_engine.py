import json
from functools import cache

import pytest

from questwright.games.gloomhaven import GAME
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.rules.audit import fight_faults
from questwright.shipped import shipped_packs
from questwright.steps.check import check_pack
from questwright.table import Run, SetupError, play_game, playthrough
from questwright.table.runner import OutOfKeys
from tests.games.gloomhaven.arena import PACK, Arena


@cache
def engine(folder=None):
    return GAME.engine(check_pack(folder or shipped_packs()["gloomhaven-sampler"]).bundle)


def test_a_scenario_as_text(text_snapshot):
    assert playthrough(engine(), {"party": "dikewarden,lamplighter"}, 1) == text_snapshot


def test_a_campaign_as_text(text_snapshot):
    assert playthrough(engine(PACK), {"mode": "campaign"}, 1) == text_snapshot


@pytest.mark.parametrize("number", range(1, 9))
@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_every_question_has_words_and_the_board_fits_the_terminal(number, bot):
    setup = engine().set_up(
        {
            "quest": list(engine().layouts)[number - 1],
            "players": str(2 + number % 3),
            "level": str(1 + number % 4),
            "choices": "all" if number % 2 else "usual",
        }
    )
    run = Run(engine(), setup, number, bot)
    player, lines = run.player, []

    class Reader:
        def decide(self, decision):
            assert run.match.ask(decision)
            if len(run.table.keys) % 10 == 0:
                assert all(run.match.label(decision, key) for key in decision.options)
                lines.extend(run.match.draw(decision.seat).splitlines())
            return player.decide(decision)

    run.player = Reader()
    run.narrate_to(lambda line: None)
    assert run.match.verdict(run.play())
    assert max(map(len, lines)) <= 80


def test_recorded_keys_give_the_same_game():
    result, played = play_game(engine(), {"mode": "campaign", "attempts": "3"}, 5, "random")
    again = Run(engine(), played.setup, 5, None, keys=played.table.keys)
    assert (again.play(), again.match.draw(0)) == (result, played.match.draw(0))


def test_the_sensible_bot_wins_where_the_random_one_does_not():
    wins = {
        bot: sum(play_game(engine(PACK), {}, seed, bot)[0].won for seed in range(8))
        for bot in ("sensible", "random")
    }
    assert wins["sensible"] >= 7 > 3 >= wins["random"]


def test_unlock_all_puts_items_that_must_be_found_in_the_shop():
    def shop(unlock):
        run = Run(engine(), engine().set_up({"unlock": unlock}), 0, None)
        with pytest.raises(OutOfKeys) as stop:
            run.play()
        return stop.value.decision.options

    assert ["buy:false-lamp" in shop(each) for each in ("none", "all")] == [False, True]


def test_a_seat_sees_only_its_own_hand():
    _, run = play_game(engine(PACK), {"quest": "keep"}, 1)
    assert [run.match.draw(seat).count("Hand:") for seat in (0, None)] == [1, 0]


@pytest.mark.parametrize(
    ("chosen", "words"),
    [
        ({"quest": "gaet"}, 'Did you mean "gate"'),
        ({"party": "guard"}, "two to four"),
        ({"party": "guard,gaurd"}, 'no class "gaurd"'),
        ({"party": "guard,guard", "players": "3"}, "players is 3"),
        ({"players": "²"}, "from 2 to 4"),
        ({"level": "10"}, "from 1 to 9"),
        ({"unlock": "some"}, "none or all"),
        ({"mode": "solo"}, "scenario and campaign"),
        ({"mode": "campaign", "quest": "gate"}, "not a setting of the mode"),
    ],
)
def test_a_wrong_setting_is_refused(chosen, words):
    with pytest.raises(SetupError, match=words):
        engine(PACK).set_up(chosen)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda hero, rat: hero.hand.pop(), "5 ability cards"),
        (lambda hero, rat: hero.modifiers.deck.draw(), "modifier deck"),
        (lambda hero, rat: setattr(rat, "hex", hero.hex), "2 figures"),
        (lambda hero, rat: setattr(rat, "hex", Hex(40, 0)), "where no figure can"),
        (lambda hero, rat: setattr(rat, "health", 0), "0 of 5"),
    ],
)
def test_the_audit_notices_a_spoilt_table(spoil, words):
    arena = Arena()
    figures = arena.hero("A1"), arena.monster("E5")
    assert not list(fight_faults(arena.fight))
    spoil(*figures)
    assert words in next(fight_faults(arena.fight))


def test_play_saves_a_game_that_replay_tells_again(run):
    played = run("play", PACK, "--seed", 3, "--save", "game.save", input="a\n" * 2000)
    assert played.exit_code == 0
    assert run("replay", PACK, "game.save").stdout.strip().splitlines()[-1] in played.stdout


def test_simulate_names_its_figures(run):
    report = json.loads(run("simulate", PACK, "--mode", "campaign", "--games", 3, "--format", "json").stdout)
    assert report["games"] == 3
    assert report["figures"]["kills"]["by"]["rat"] >= 2


def test_smoke_counts_manual_rules_and_says_what_had_no_map(run, copy_pack):
    pack = copy_pack("gloomhaven")
    text = (pack / "scenarios.yaml").read_text(encoding="utf-8")
    text = text.replace("start: true", "start: true\n    special-rules: [manual: Whisper.]")
    (pack / "scenarios.yaml").write_text(text + "  - {id: cave, name: Cave, start: true}\n", encoding="utf-8")
    report = run("smoke", pack).stdout
    assert "1 scenario has no map and was not played: Cave." in report
    assert "1 manual rule" in report
