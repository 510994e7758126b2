"""The rulings on setting up, turn order, teams and the end, and the audit that guards them."""

import pytest

from questwright.games.glory_of_the_hunt.rules import course, free_actions, harm, turn
from questwright.table import Result, RuleError, Run, SetupError, play_game


def end(s, rule, *arguments):
    with pytest.raises(harm.HuntOver):
        s.do(rule, *arguments)
    s.match.audit()
    return course.outcome(s.hunt), course.winners(s.hunt)


def kill(s, figure, by=None):
    return harm.wound, figure, figure.hp, harm.Cause("blow", by)


def test_hunters_choose_among_the_four_centre_squares(scene):
    s = scene()
    assert [s.offered("deploy", n) for n in (0, 1)] == [
        ["1:B2", "1:C2", "1:B3", "1:C3"],
        ["1:C2", "1:B3", "1:C3"],
    ]


def test_starting_equipment_is_taken_out_of_the_deck(scene):
    for party, left in (("archer", 0), ("monk", 1)):
        assert [card.id for card in scene(party).hunt.cards.cards].count("longbow") == left


def test_the_monsters_hp_follows_the_number_of_hunters(scene):
    assert [scene(party).beast.hp for party in ("monk", "monk,scout,archer,knight")] == [10, 28]


def test_only_tied_hunters_roll_again(scene):
    s = scene("archer,knight,monk,scout")
    order = s.do(course.roll_off, s.hunt.hunters, dice=[3, 1, 3, 5, 2, 2, 1, 6])
    assert order == [s.scout, s.monk, s.archer, s.knight]


def test_the_order_is_fixed_and_the_monster_arrives_last_for_a_full_turn(small_engine):
    run, events = Run(small_engine, small_engine.set_up({"players": "3", "rounds": "2"}), 1), []
    run.table.listener = events.append
    run.play()
    order = run.match.hunt.order
    assert order[-1] is run.match.hunt.monster
    assert [event.facts["who"] for event in events if event.kind == "turn"] == order * 2
    kinds = [event.kind for event in events]
    arrival = kinds.index("deployed")
    assert kinds[:arrival].count("move-roll") == 3
    assert {"laid", "move-roll"} <= set(kinds[arrival : kinds.index("turn", arrival)])


def test_the_monster_deploys_on_a_centre_square_with_no_hunter_and_no_lock(scene):
    s = scene()
    s.lay("vault", (0, -1))
    s.lay("store", (0, 1))
    s.do(turn.deploy, s.beast, choices=["3:C3"])
    assert (s.offered("deploy"), s.board.names[s.beast.square]) == (["3:B2", "3:C2", "3:B3", "3:C3"], "3:C3")


def test_a_large_monster_deploys_on_all_four_centre_squares(scene):
    s = scene(monster_size="2")
    s.lay("store", (0, 1))
    s.do(turn.deploy, s.beast)
    assert [s.board.names[square] for square in s.beast.squares] == ["2:B2", "2:C2", "2:B3", "2:C3"]


def test_with_nowhere_to_deploy_the_monster_waits(scene):
    s = scene()
    s.lay("vault", (0, -1))
    s.do(turn.take_turn, s.beast)
    assert (s.beast.state, len(s.board.laid)) == ("waiting", 2)


def test_a_team_sums_its_current_members_and_a_dead_one_adds_nothing(scene):
    s = scene("archer,knight,monk")
    s.archer.glory, s.knight.glory, s.monk.glory = 1, 2, 4
    s.do(free_actions.act_freely, s.archer, choices=["join:2", "yes"])
    s.do(free_actions.act_freely, s.monk, choices=["join:1", "yes", "no"])
    assert [hunter.score for hunter in s.hunt.hunters] == [3, 3, 4]
    s.do(free_actions.act_freely, s.monk, choices=["join:1", "yes", "yes"])
    s.do(*kill(s, s.knight))
    assert s.archer.score == 5
    s.do(free_actions.act_freely, s.archer, choices=["go-alone"])
    assert (s.archer.score, s.monk.score) == (1, 4)


def test_the_game_ends_at_once_when_the_monster_dies_and_it_scores_nothing(scene):
    s = scene()
    s.put(s.beast, "1:B3")
    s.beast.glory = 99
    assert end(s, *kill(s, s.beast, s.knight)) == (Result(True, "monster-slain"), [s.knight])
    assert s.beast.glory == 0


def test_the_dead_cannot_win_even_in_the_best_team_or_when_all_have_nothing(scene):
    s = scene("archer,knight,monk")
    s.put(s.beast, "1:C3")
    s.do(free_actions.join, s.archer, s.knight, choices=["yes"])
    s.do(*kill(s, s.archer))
    assert end(s, *kill(s, s.beast))[1] == [s.knight, s.monk]


@pytest.mark.parametrize(
    ("glory", "result", "winners"),
    [
        (6, Result(True, "escaped-with-most-glory"), ["archer"]),
        (5, Result(True, "tied-with-monster"), ["archer", "beast"]),
        (4, Result(False, "escaped-with-less-glory"), ["beast"]),
    ],
)
def test_a_hunter_who_has_left_wins_on_points(scene, glory, result, winners):
    s = scene()
    s.archer.glory, s.beast.glory = glory, 5
    s.do(harm.escape, s.archer)
    assert end(s, *kill(s, s.knight)) == (result, [getattr(s, name) for name in winners])


def test_the_monster_wins_when_every_hunter_is_dead(scene):
    s = scene("archer")
    assert end(s, *kill(s, s.archer)) == (Result(False, "hunters-slain"), [s.beast])


def test_a_game_that_reaches_the_round_cap_is_unfinished(small_engine):
    result, run = play_game(small_engine, {"rounds": "1"}, 0)
    assert (result, run.table.tallies["winners"].total()) == (Result(False, "unfinished"), 0)
    assert run.match.verdict(result) == "Unfinished after 1 round: nobody wins."


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"players": "0"}, "from 1 to 4"),
        ({"players": "5"}, "not the Monster"),
        ({"players": "²"}, "from 1 to 4"),
        ({"party": ""}, "1 to 4 Hunters, not 0"),
        ({"party": "archer,archer"}, "twice"),
        ({"party": "archr"}, 'Did you mean "archer"'),
        ({"party": "archer", "players": "2"}, "the party has 1"),
        ({"monster": "dragon"}, "The Monsters are: beast"),
        ({"monster-size": "3"}, "from 1 to 2"),
        ({"rival-glory": "maybe"}, "yes or no"),
        ({"rounds": "9" * 5000}, "from 1 to 1000"),
    ],
)
def test_a_wrong_setting_is_refused(small_engine, chosen, message):
    with pytest.raises(SetupError, match=message):
        small_engine.set_up(chosen)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda s: s.take("mail"), '"Mail" is in the game 0 times'),
        (lambda s: s.archer.inventory.extend(s.archer.hands), '"Longbow" is in the game 2 times'),
        (lambda s: s.hunt.tiles.draw(), "is in the game"),
        (lambda s: s.give(s.archer, "sword", equipped=True), "two hands"),
        (lambda s: s.give(s.archer, *["knife"] * 7), "7 items"),
        (lambda s: s.give(s.beast, "key"), "carries items"),
        (lambda s: s.put(s.archer, "1:C2"), "shares a square"),
        (lambda s: setattr(s.archer, "square", (0, 0)), "floor"),
        (lambda s: setattr(s.archer, "hp", 11), "11 HP of 10"),
        (lambda s: s.archer.team.append(s.knight), "team"),
        (lambda s: (s.lay("vault", (0, -1)), s.put(s.beast, "2:A1")), "locked door"),
        (lambda s: s.lay("straight", (1, 0)), "runs into a wall"),
    ],
)
def test_the_audit_notices_an_illegal_table(scene, damage, message):
    s = scene()
    s.match.audit()
    damage(s)
    with pytest.raises(RuleError, match=message):
        s.match.audit()
