"""Setting up a position on the table, and answering its decisions from a script."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from questwright.games.path_of_destiny import GAME
from questwright.games.path_of_destiny.model.box import ActionCard, Trait
from questwright.games.path_of_destiny.model.lasting import Lasting
from questwright.games.path_of_destiny.model.vocabulary import VOCABULARY
from questwright.games.path_of_destiny.rules.course import read_on
from questwright.records import Text, decode
from questwright.rules import Effect
from questwright.steps.target import open_target
from questwright.table import Table

SMALL = str(Path(__file__).parents[2] / "fixtures" / "packs" / "path-of-destiny")


@cache
def engine(pack):
    return GAME.engine(open_target(pack).bundle)


class Script:
    """Gives the keys that it is told to, and fails at a decision that the test did not expect."""

    def __init__(self):
        self.keys, self.asked = [], []

    def decide(self, decision):
        assert self.keys, f"unexpected {decision.question}: {list(decision.options)}"
        self.asked.append(decision)
        return self.keys.pop(0)


def laid_out(party, pack="wild-hunt", mode="versus", seed=0):
    table = Table(seed)
    table.player = Script()
    return engine(pack).start({"mode": mode, "party": party}, table).state


def position(party="geralt", pack="wild-hunt", mode="versus"):
    """Return the first Turn, with Fight and Exploration active, and no points, Traits or Abilities."""
    state = laid_out(party, pack, mode)
    read_on(state, state.page.id)
    assert state.active == ["fight", "exploration"]
    state.chapter = state.turn = 1
    for player in state.players:
        player.side.points = 0
        player.side.quests.clear()
        player.character = replace(player.character, abilities=())
    for track in state.front.tracks.values() if state.front else ():
        track.trait = None
    return state


def answer(state, *keys):
    state.table.player.keys += keys


def asked(state):
    return [(decision.seat, decision.question) for decision in state.table.player.asked]


def effects(*written):
    return tuple(decode(Effect, effect, vocabulary=VOCABULARY) for effect in written)


def lasting(written):
    return decode(Lasting, written, vocabulary=VOCABULARY)


def card(colours, symbols="", *do):
    """Return a card such as `card("red/green", "fight magic")`."""
    name = f"{colours} {symbols}".strip()
    return ActionCard(
        id=name,
        name=Text(name),
        colours=tuple(colours.split("/")),
        symbols=tuple(symbols.split()),
        do=effects(*do),
    )


def cards(*colours):
    return [card(each) for each in colours]


def give_trait(state, colour, passive, *, dire=True):
    track = state.front.tracks[colour]
    track.trait = Trait(id="trait", name=Text("Trait"), general=track.general.id, passive=lasting(passive))
    if dire:
        track.height = next(height for height, space in enumerate(track.general.track, 1) if space.dire)
    state.update_abilities()
    return track


def amend(state, setting, **values):
    """Change some values of one group of the rules' settings."""
    state.rules = replace(state.rules, **{setting: replace(getattr(state.rules, setting), **values)})


def top(track):
    return len(track.general.track)


def heights(state):
    return {colour: track.height for colour, track in state.front.tracks.items() if track.height}


def scores(state):
    """Return the Heroes' points, then the Wild Hunt's."""
    return tuple(side.points for side in state.sides)
