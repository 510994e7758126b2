"""Other people's positions, each played through the engine's monster turn for every choice that it offers."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from questwright.games.gloomhaven.model.abilities import Area
from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.model.places import Patch, Spot
from questwright.games.gloomhaven.rules.board import Board
from questwright.games.gloomhaven.rules.fight import Trap
from questwright.games.gloomhaven.rules.figures import Character, Monster, Profile
from questwright.games.gloomhaven.rules.monster_turn import monster_turn
from questwright.games.gloomhaven.verbs.attack import Attack
from questwright.games.gloomhaven.verbs.move import Move
from tests.games.gloomhaven.arena import Arena

DATA = Path(os.environ.get("QUESTWRIGHT_TEST_DATA") or Path(__file__).parents[4] / "shared" / "data")
FILE = DATA / "gloomhaven" / "monster-turns.json"
CASES = json.loads(FILE.read_text(encoding="utf-8")) if FILE.is_file() else []
COLUMNS, ROWS, AREA_CENTRE = 16, 7, 24
UNKILLABLE = 1000


def hex_of(number):
    """The file's rows count upward and ours downward, so its grid is ours in a mirror."""
    return Hex.of(*divmod(int(number), ROWS))


def number_of(hex_):
    return hex_.q * ROWS + hex_.row


def lay_out(case):
    arena = Arena()
    fight = arena.fight

    def holding(sign):
        return {hex_of(number) for number, content in case["contents"].items() if content == sign}

    lines = [(hex_of(number), around(hex_of(number))[edge]) for number, edge in case["thin_walls"]]
    fight.board = Board(set(map(hex_of, range(COLUMNS * ROWS))) - holding("X"), holding("X"), lines)
    fight.obstacles, fight.hazardous, fight.difficult = holding("O"), holding("H"), holding("D")
    fight.traps = dict.fromkeys(holding("T"), Trap(1))
    for number, sign in case["figures"].items():
        common = {"name": number, "mark": sign, "hex": hex_of(number), "modifiers": fight.monster_modifiers}
        common |= {"health": UNKILLABLE, "max_health": UNKILLABLE}
        if sign == "C":
            initiative = (case["initiatives"].get(number, 0), 0)
            fight.figures.append(Character(**common, sheet=arena.sheets[0], hand=[], initiative=initiative))
        else:
            profile = Profile(move=case["move"], attack=1, range=case["range"])
            fight.figures.append(
                Monster(**common, type=fight.box.monsters["rat"], rank="normal", number=1, profile=profile)
            )
    [monster] = [each for each in fight.figures if each.mark == "A"]
    monster.flying, monster.conditions = case["flying"], ["muddle"] * case["muddled"]
    return arena, monster


def card_of(case):
    attack = Attack(0, targets=case["targets"])
    if case["aoe"]:
        attacker = None if case["range"] else Spot(hex_of(AREA_CENTRE))
        attack = replace(attack, area=Area((Patch(tuple(map(hex_of, case["aoe"]))),), attacker))
    return [Move(0, case["jumping"]), *([attack] if case["targets"] else [])]


def outcomes(case, keys=()):
    """Play the turn with these answers, and again with each answer to the next question that it asks."""
    arena, monster = lay_out(case)
    arena.answer(monster_turn=keys)
    monster_turn(arena.fight, monster, card_of(case))
    if unanswered := arena.offered("monster-turn")[len(keys) :]:
        return {outcome for key in unanswered[0] for outcome in outcomes(case, (*keys, key))}
    attacked = sorted(number_of(each.hex) for each in arena.happened("attacked", "target"))
    return {(number_of(monster.hex), tuple(attacked))}


@pytest.mark.skipif(not CASES, reason="no real content: set QUESTWRIGHT_TEST_DATA to its folder")
@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["id"]))
def test_monster_turn_gives_exactly_the_expected_outcomes(case):
    assert outcomes(case) == {(each["move_to"], tuple(sorted(each["attacks"]))) for each in case["expected"]}
