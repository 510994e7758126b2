"""The rulings on tiles, movement, locks and loot."""

import pytest

from questwright.game import engine_for
from questwright.games.glory_of_the_hunt.model.layout import Layout, turnings
from questwright.games.glory_of_the_hunt.rules import free_actions, loot, turn
from questwright.games.glory_of_the_hunt.rules.board import Board
from questwright.steps.check import check_pack
from questwright.table.runner import OutOfKeys, Run


def ids(cards):
    return [card.id for card in cards]


def loot_keys(s, figure):
    return [action.key for action in loot.loot_actions(s.hunt, figure)]


def test_a_tile_turns_clockwise_and_like_turnings_count_once():
    assert turnings(Layout(("xeex", "x..x", "x..x", "x..x")))[90].rows == ("xxxx", "...e", "...e", "xxxx")
    assert list(turnings(Layout(("x..x",) * 4))) == [0, 90]


def test_the_exit_is_shuffled_into_a_pile_of_29(shipped_engine):
    places = set()
    for seed in range(5):
        run = Run(shipped_engine, shipped_engine.set_up({}), seed, None)
        with pytest.raises(OutOfKeys):
            run.play()
        pile = ids(run.match.hunt.tiles.cards)
        assert (len(pile), "home" in pile) == (29, False)
        places.add(pile.index("exit"))
    assert len(places) > 1


def test_a_tile_goes_at_any_open_end_turned_so_that_corridors_meet(scene):
    s = scene()
    s.lay("straight", (0, -1))
    ways = s.board.placements(s.hunt.box.tiles["vault"])
    assert {(way.cell, way.degrees) for way in ways} == {
        ((0, -2), 0),
        ((1, 0), 90),
        ((0, 1), 180),
        ((-1, 0), 270),
    }


def test_every_touching_edge_must_match(scene):
    s = scene()
    s.lay("straight", (0, -1))
    s.lay("cross", (1, 0))
    fitting = {
        n: [w.degrees for w in s.board.placements(t) if w.cell == (1, -1)]
        for n, t in s.hunt.box.tiles.items()
    }
    assert (fitting["cross"], fitting["straight"]) == ([], [0])


def test_a_tile_that_fits_nowhere_goes_to_the_bottom(scene):
    s = scene()
    s.lay("straight", (0, -1))
    s.lay("cross", (1, 0))
    s.board.open_ends = {(1, -1): None}
    s.hunt.tiles.cards = [s.hunt.box.tiles[name] for name in ("vault", "straight", "cross")]
    s.do(turn.place_tile, s.archer)
    assert (s.board.laid[1, -1].tile.id, ids(s.hunt.tiles.cards)) == ("straight", ["cross", "vault"])


def test_the_step_is_skipped_if_no_tile_fits(scene):
    s = scene()
    s.lay("straight", (0, -1))
    s.lay("cross", (1, 0))
    s.board.open_ends = {(1, -1): None}
    s.hunt.tiles.cards = [s.hunt.box.tiles[name] for name in ("home", "cross")]
    s.do(turn.place_tile, s.archer)
    assert (len(s.board.laid), ids(s.hunt.tiles.cards)) == (3, ["home", "cross"])


def test_a_room_gets_its_cards_face_down_for_as_long_as_the_deck_lasts(scene):
    s = scene()
    assert len(s.lay("store", (0, 1)).open_pile.face_down) == 2
    s.hunt.cards.discard(*s.hunt.cards.deal(len(s.hunt.cards) - 1))
    assert len(s.lay("vault", (0, -1)).locked_pile.face_down) == 1
    s.match.audit()


def test_nobody_moves_diagonally(scene):
    s = scene("archer")
    assert set(s.reach(s.archer, 1)) == {"stay", "1:B1", "1:C2", "1:B3", "1:A2", "free"}


def test_hunters_pass_hunters_and_do_not_stop_on_them(scene):
    s = scene()
    reach = s.reach(s.archer, 2)
    assert ("1:C2" in reach, "1:D2" in reach) == (False, True)


def test_nobody_passes_the_monster_nor_it_them(scene):
    s = scene("archer")
    s.put(s.beast, "1:C2")
    assert "1:D2" not in s.reach(s.archer, 3)
    assert "1:A2" not in s.reach(s.beast, 1, 2)


def test_a_room_is_entered_by_its_door(scene):
    s = scene()
    s.lay("store", (0, -1))
    s.put(s.archer, "2:B3")
    assert [key for key in s.reach(s.archer, 2) if key.startswith("2:A")] == ["2:A2"]


def test_a_key_opens_a_lock_is_kept_and_leaves_it_locked(scene):
    s = scene()
    s.lay("vault", (0, -1))
    s.give(s.archer, "key")
    s.do(turn.move, s.archer, dice=[4], choices=["2:B2"])
    s.put(s.beast, "1:B1")
    assert s.archer.has_key
    for figure, dice in ((s.knight, [6]), (s.beast, [6, 6])):
        assert {key for key in s.reach(figure, *dice) if key.startswith("2:")} == {"2:B4", "2:C4"}


def test_a_hunter_with_no_key_can_walk_out_of_a_locked_room(scene):
    s = scene()
    s.lay("vault", (0, -1))
    s.put(s.archer, "2:B2")
    assert {"2:A1", "2:B4"} <= set(s.reach(s.archer, 2))


def test_a_large_monster_needs_room_for_its_base(scene):
    s = scene("archer", monster_size="2")
    s.lay("store", (0, -1))
    s.put(s.archer, "1:C2")
    s.put(s.beast, "2:B1")
    assert s.reach(s.beast, 6, 6) == ["stay", "2:B2", "2:B3", "2:B4"]


def test_the_exit_needs_a_key_and_keeps_score_and_equipment(scene):
    s = scene()
    s.lay("exit", (0, -1))
    assert "2:B1" not in s.reach(s.archer, 6)
    s.give(s.archer, "key")
    s.archer.glory = 4
    s.do(turn.act, s.archer, choices=["end"])
    assert "leave" not in s.offered("act")
    s.do(turn.move, s.archer, dice=[6], choices=["2:B1"])
    s.do(turn.act, s.archer, choices=["leave"])
    assert (s.archer.state, s.archer.glory, ids(s.archer.carried)) == ("escaped", 4, ["longbow", "key"])
    assert s.hunt.taken(s.knight) == {}


def test_an_exit_may_have_no_lock(edited_pack):
    folder = edited_pack(("role: exit,", "role: exit, locked: false,"))
    tile, board = engine_for(check_pack(folder).bundle).box.tiles["exit"], Board()
    board.lay(tile, (0, 0), tile.grid)
    assert (1, 0) in list(board.walk((1, 1), ()))[1]


def test_cards_are_reached_by_ending_a_move_on_their_tile(scene):
    s = scene()
    s.lay("store", (0, -1))
    s.lay("straight", (0, -2))
    s.do(turn.move, s.archer, dice=[6], choices=["3:B4"])
    assert loot_keys(s, s.archer) == []
    s.do(turn.move, s.archer, dice=[1], choices=["2:B1"])
    assert loot_keys(s, s.archer) == ["flip"]


def test_a_locked_rooms_cards_are_reached_only_from_inside(scene):
    s = scene()
    s.lay("vault", (0, -1))
    s.put(s.archer, "2:B3")
    s.put(s.knight, "2:B4")
    s.put(s.beast, "2:C4")
    assert [loot_keys(s, figure) for figure in s.hunt.figures] == [["flip"], [], []]


@pytest.fixture
def store(scene):
    s = scene()
    s.pile = s.lay("store", (0, -1)).open_pile
    s.put(s.archer, "2:B1")
    return s


def test_flipping_is_optional_and_what_is_left_lies_face_up(store):
    store.hide(store.pile, "sword", "key", "spikes")
    store.do(turn.act, store.archer, choices=["flip", "flip", "take:key", "end"])
    assert [ids(store.archer.inventory), ids(store.pile.face_up)] == [["key"], ["sword"]]
    assert (ids(store.pile.face_down), store.archer.hp) == (["spikes"], 10)
    store.match.audit()


@pytest.mark.parametrize(("die", "hp"), [(2, 8), (3, 10)])
def test_a_trap_resolves_at_once_scores_for_no_one_and_is_discarded(store, die, hp):
    store.hide(store.pile, "spikes")
    store.do(loot.flip, store.archer, dice=[die], choices=["block"])
    assert (store.archer.hp, ids(store.hunt.cards.discards)) == (hp, ["spikes"])
    assert [figure.glory for figure in store.hunt.figures] == [0, 0, 0]


def test_a_traps_fire_is_nobodys(store):
    store.hide(store.pile, "embers")
    store.do(loot.flip, store.archer, dice=[4, 6])
    assert (store.offered("defend"), store.archer.burning_for, store.archer.lit_by) == (["dodge"], 3, None)


def test_an_event_cannot_be_avoided(store):
    store.hide(store.pile, "cache")
    store.do(loot.flip, store.archer)
    assert (len(store.pile.face_down), ids(store.hunt.cards.discards)) == (1, ["cache"])


def test_a_trap_that_kills_ends_the_turn(store):
    store.hide(store.pile, "spikes", "key")
    store.archer.hp = 2
    store.do(turn.act, store.archer, dice=[1], choices=["flip", "dodge"])
    assert (store.archer.state, ids(store.pile.face_up)) == ("dead", ["longbow"])


def test_the_monster_may_shuffle_any_cards_back_and_takes_none(store):
    store.do(free_actions.act_freely, store.archer, choices=["drop:longbow"])
    store.put(store.beast, "2:C4")
    deck = len(store.hunt.cards)
    store.do(turn.act, store.beast, choices=["scatter", "end"])
    assert store.offered("act")[-4:] == ["scatter-all", "scatter", "scatter:longbow", "end"]
    assert (len(store.hunt.cards), ids(store.pile.face_up)) == (deck + 1, ["longbow"])
    store.do(turn.act, store.beast, choices=["scatter-all", "end"])
    assert len(store.hunt.cards) == deck + 3
    store.match.audit()


def test_free_actions_come_before_or_after_the_move(scene):
    s = scene()
    s.lay("vault", (0, -1))
    s.give(s.knight, "key")
    trade = ["free", "trade:2", "item:longbow", "item:key", "yes"]
    s.do(turn.move, s.archer, dice=[3], choices=[*trade, "2:B3"])
    s.do(turn.act, s.archer, choices=["free", "drop:key", "end"])
    assert (ids(s.knight.inventory), ids(s.board.laid[0, -1].locked_pile.face_up)) == (
        ["knife", "longbow"],
        ["key"],
    )


def test_a_trade_needs_consent_and_the_same_tile(scene):
    s = scene()
    s.do(free_actions.trade, s.archer, s.knight, choices=["nothing", "item:sword", "no"])
    assert (s.table.asked[-1][0], ids(s.knight.hands)) == (s.knight.seat, ["sword"])
    s.lay("straight", (0, -1))
    s.put(s.knight, "2:B4")
    assert "trade" not in [action.verb for action in free_actions.free_actions(s.hunt, s.archer)]


def test_a_gift_to_a_full_inventory_is_discarded_down_at_once(scene):
    s = scene()
    s.give(s.knight, *["knife"] * 5)
    s.do(free_actions.trade, s.archer, s.knight, choices=["item:longbow", "nothing", "yes", "item:knife"])
    assert ids(s.knight.inventory) == [*["knife"] * 5, "longbow"]
