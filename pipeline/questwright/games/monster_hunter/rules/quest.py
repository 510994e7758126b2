"""A quest from start to end."""

import contextlib

from questwright.games.monster_hunter.model.symbols import BANDS
from questwright.games.monster_hunter.rules import hunters, movement, rewards
from questwright.games.monster_hunter.rules.gathering import gathering_phase
from questwright.games.monster_hunter.rules.hunt import Hunt, holds_while_gathering
from questwright.games.monster_hunter.rules.hunter_turn import hunter_turns
from questwright.games.monster_hunter.rules.monster_turn import monster_turn
from questwright.games.monster_hunter.rules.time_deck import QuestOver
from questwright.table import Result


def play_quest(hunt: Hunt) -> Result:
    """Gather, hunt and carve."""
    if (result := play_gathering(hunt)).won and (result := play_hunting(hunt)).won:
        with contextlib.suppress(QuestOver):  # Nothing can fail a quest that is complete.
            hunt.abilities.fire("quest-completed")
        rewards.take_rewards(hunt)
    return result


def play_arena(hunt: Hunt) -> Result:
    hunt.monster.build_deck(hunt.table.chance.pick(BANDS))
    return play_hunting(hunt)


def play_gathering(hunt: Hunt) -> Result:
    try:
        gathering_phase(hunt)
    except QuestOver as over:
        return over.result
    return Result(True, "found-the-monster")


def play_hunting(hunt: Hunt) -> Result:
    try:
        prepare(hunt)
        while True:
            monster_turn(hunt)
            hunter_turns(hunt)
    except QuestOver as over:
        hunt.turn = None
        return over.result


def prepare(hunt: Hunt) -> None:
    physiology = hunt.monster.physiology
    hunt.monster.found = True
    hunt.table.saw(physiology)
    hunt.table.emit("hunt-begins")
    for figure in ("faints", "parts-broken"):
        hunt.table.tally(figure, amount=0)  # A report should show a zero too.
    if physiology.special:
        hunt.abilities.add(physiology.special.abilities, period="special")
    for hunter in hunt.hunters:
        movement.place_hunter(hunt, hunter)
        for gear in hunter.gear:
            hunt.table.saw(gear)
        hunt.abilities.add([each for each in hunter.abilities if not holds_while_gathering(each)], hunter)
        hunters.fill_hand(hunt, hunter)
    hunt.hunting = True
    hunt.abilities.fire("hunt-starts")
