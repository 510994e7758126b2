"""Whole games, with bots and at the terminal."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from questwright.game import engine_for
from questwright.games.glory_of_the_hunt.rules import turn
from questwright.steps.check import check_pack
from questwright.table import Chance, Run, Table, play_game, playthrough


def test_playthrough(small_engine, text_snapshot):
    assert playthrough(small_engine, {"players": "3"}, 3) == text_snapshot


@pytest.mark.parametrize("players", "1234")
def test_each_side_wins_some_at_every_player_count(shipped_engine, players):
    results = [play_game(shipped_engine, {"players": players}, seed)[0] for seed in range(12)]
    assert {result.won for result in results} == {True, False}
    assert "unfinished" not in {result.reason for result in results}


@pytest.mark.parametrize("size", "12")
def test_random_play_breaks_no_invariant_and_can_all_be_worded(shipped_engine, size):
    questions = Counter()

    class Reader:
        def decide(self, decision):
            questions[decision.question] += 1
            key = bot.decide(decision)
            assert sensible.decide(decision) in decision.options
            assert run.match.ask(decision)
            assert run.match.label(decision, key).isascii()
            return key

    for seed in range(3):
        run = Run(
            shipped_engine, shipped_engine.set_up({"monster-size": size, "rounds": "25"}), seed, "random"
        )
        bot, sensible, run.player = run.player, run.make_bot("sensible"), Reader()
        run.narrate_to(lambda line: None)
        run.play()
        assert max(map(len, run.match.draw(None).splitlines())) <= 80
    assert {"place", "move", "act", "defend", "free-action", "accept-trade", "accept-member"} <= set(
        questions
    )


def test_recorded_keys_give_the_same_game(shipped_engine):
    result, first = play_game(shipped_engine, {"players": "2"}, 5)
    again = Run(shipped_engine, first.setup, 5, None, keys=first.table.keys)
    assert (again.play(), again.match.draw(None)) == (result, first.match.draw(None))


def test_neither_the_view_nor_the_bot_sees_a_face_down_card(small_engine):
    class Swapper:
        def decide(self, decision):
            def seen():
                labels = [match.label(decision, key) for key in decision.options]
                return match.draw(decision.seat), labels, match.sensible_bot(Chance(1)).decide(decision)

            piles = [hunt.cards.cards, *(laid.room_pile.face_down for laid in hunt.board.laid.values())]
            before, true = seen(), [list(pile) for pile in piles]
            for pile in piles:
                pile[:] = [hunt.box.traps["spikes"]] * len(pile)
            assert seen() == before
            for pile, cards in zip(piles, true, strict=True):
                pile[:] = cards
            return before[2]

    run = Run(small_engine, small_engine.set_up({}), 2)
    match, hunt, run.player = run.match, run.match.hunt, Swapper()
    run.play()
    assert run.table.tallies["cards-flipped"].total()


def test_a_wide_map_is_drawn_in_strips(scene):
    s = scene()
    cross = s.hunt.box.tiles["cross"]
    for east in range(1, 12):
        s.board.lay(cross, (east, 0), cross.grid)
    drawn = s.match.draw(0)
    assert "Further east:\n9        10       11       12\n" in drawn
    assert max(map(len, drawn.splitlines())) <= 80


def bot_turn(s, figure, dice):
    """Have the sensible bot answer every question of one turn."""
    s.hunt.tiles.cards.clear()
    s.table.player, s.table.decide = s.match.sensible_bot(Chance(0)), Table.decide.__get__(s.table)
    s.do(turn.take_turn, figure, dice=dice)


def test_the_bot_heals_changes_weapon_and_attacks(scene):
    s = scene("monk")
    s.put(s.beast, "1:C3")
    s.give(s.monk, "sword", "salve", "shield")
    s.monk.hp = 5
    bot_turn(s, s.monk, [1, 6, 1])
    assert (s.monk.hp, s.beast.hp, [item.id for item in s.monk.hands]) == (9, 7, ["sword", "shield"])


def test_the_bot_leaves_before_the_blow_that_would_kill_it(scene):
    s = scene()
    s.lay("exit", (0, -1))
    s.give(s.archer, "key")
    s.archer.hp = 3
    bot_turn(s, s.archer, [5])
    assert s.archer.state == "escaped"


def test_the_monsters_bot_goes_for_the_kill(scene):
    s = scene("knight,monk")
    s.put(s.beast, "1:B4")
    s.monk.hp = 4
    bot_turn(s, s.beast, [1, 1, 6, 1])
    assert (s.monk.state, s.knight.hp) == ("dead", 12)


DICE = st.sampled_from([0, 1, 99, "D3", "d6 + 9", "9D6"])
EFFECTS = st.lists(
    st.one_of(
        *(st.fixed_dictionaries({verb: DICE}) for verb in ("damage", "restore", "extend")),
        st.sampled_from(
            [{verb: True} for verb in ("flames", "ignite", "extinguish", "cleanse", "flammable")]
        ),
        st.sampled_from([{"flammable": 1}, {"deal": 6}, {"say": "{0} {x}"}, {"manual": "{who}"}]),
        st.sampled_from([-9, 0, 9]).map(lambda by: {"modify": {"stat": "strength", "by": by}}),
    ),
    min_size=1,
    max_size=3,
)
BLOW = {"flaming": st.booleans(), "hits-on": st.integers(1, 6), "on-hit": EFFECTS}
ITEM = st.fixed_dictionaries(
    {"name": st.just("{odd}"), "copies": st.just(4), "hands": st.integers(1, 2)},
    optional={
        "melee": st.fixed_dictionaries({"damage": DICE}, optional=BLOW),
        "ranged": st.fixed_dictionaries({"damage": DICE, "range": DICE}, optional=BLOW),
        "thrown": st.fixed_dictionaries({"damage": DICE}, optional=BLOW),
        "modifiers": st.dictionaries(
            st.sampled_from(["strength", "dexterity", "defence"]), st.integers(-9, 9)
        ),
        "use": EFFECTS,
        "key": st.booleans(),
    },
)


@settings(max_examples=15)
@given(st.lists(ITEM, min_size=3, max_size=3), EFFECTS, DICE, st.integers(1, 2))
def test_whatever_passes_its_checks_plays(tmp_path_factory, items, effects, move, size):
    stats = {"name": "{odd}", "hp": 20, "strength": 3, "dexterity": 3, "defence": 1, "evasion": 1}
    attack = {"id": "odd", "name": "Odd", "damage": 1, "on-hit": effects}
    content = {
        "items": [{"id": f"odd-{number}", **item} for number, item in enumerate(items)],
        "events": [{"id": "odd", "name": "Odd", "copies": 9, "do": effects}],
        "hunters": [{"id": name, **stats, "inventory": ["odd-0", "odd-1", "odd-2"]} for name in "ab"],
        "monsters": [{"id": "odd", **stats, "move": move, "size": size, "attacks": [attack]}],
    }
    folder = tmp_path_factory.mktemp("odd")
    manifest = {
        "format": 1,
        "id": "odd",
        "name": "Odd",
        "game": "glory-of-the-hunt",
        "extends": ["glory-of-the-hunt"],
    }
    (folder / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (folder / "odd.json").write_text(json.dumps(content), encoding="utf-8")
    engine = engine_for(check_pack(folder).bundle)
    for bot in ("sensible", "random"):
        last = playthrough(engine, {"players": "3", "rounds": "12"}, 0, bot).splitlines()[-1]
        assert "win" in last


def test_a_game_at_the_terminal_is_saved_and_replayed(run, copy_pack):
    pack = copy_pack("glory-of-the-hunt")
    played = run(
        "play", pack, "--players", 1, "--seed", 1, "--save", "game.save", input="1\nu\n" + "a\n" * 300
    )
    verdict = next(line for line in played.stdout.splitlines() if " with " in line and "win" in line)
    assert "You rolled" in played.stdout
    assert verdict in run("replay", pack, "game.save").stdout


def test_simulate_names_what_it_counts(run, copy_pack):
    shown = run("simulate", copy_pack("glory-of-the-hunt"), "--games", 5, "--party", "archer,monk").stdout
    assert all(f"\n  {name} " in shown for name in ("Bite", "Longbow", "Archer", "Beast"))
    assert "/" not in shown.partition("Most")[2].partition("Wrote")[0]


def test_smoke_counts_the_manual_rules_that_it_skips(run, edited_pack):
    pack = edited_pack(("name: Bite,", "name: Bite, on-hit: [manual: Drag it away.],"))
    report = json.loads(run("smoke", pack, "--format", "json").stdout)
    assert [diagnostic.check for diagnostic in check_pack(pack).diagnostics] == ["manual-rule"]
    assert '"rules": 1' in json.dumps(report)
