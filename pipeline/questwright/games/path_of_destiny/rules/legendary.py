"""The Legendary Monster's steps, its die, Wounds, and Naglfar in pursuit."""

from collections.abc import Sequence
from itertools import permutations

from questwright.games.path_of_destiny.model.box import ActionCard, MonsterAction, NaglfarCard
from questwright.games.path_of_destiny.rules.pieces import Player, Siege
from questwright.games.path_of_destiny.rules.state import State


class HeroFell(Exception):
    """A Hero has reached the Monster's limit of Wounds, and the game is lost."""


def monster_action(state: State, siege: Siege) -> None:
    if action := _turn_up(state, siege):
        state.table.saw(action)
        state.table.emit("monster-action", monster=siege.monster, action=action)
        state.resolve(action.do)


def activate(state: State, siege: Siege) -> None:
    """The Monster moves down the Pool, going round, and strikes whoever drafted where it stops."""
    for _ in range(state.abilities.value("activations", 1)):
        if not (action := _turn_up(state, siege)):
            return
        siege.spot = (siege.spot + action.steps) % len(state.pool)
        victim = next((player for player in state.players if player.spot == siege.spot), None)
        state.table.emit("monster-moved", monster=siege.monster, spot=siege.spot, victim=victim)
        if victim:
            state.resolve(siege.monster.strike, victim)
            if siege.naglfar_cards:
                siege.followed = victim
                state.table.emit("followed", player=victim)


def shakes_off(cards: Sequence[ActionCard], demand: NaglfarCard) -> bool:
    """Say whether two cards show the Naglfar card's colours, one each and in either order."""
    first, second = demand.colours
    return any(first in one.colours and second in other.colours for one, other in permutations(cards, 2))


def face_naglfar(state: State, siege: Siege) -> None:
    """Naglfar stays with a player who fails to match its card."""
    if (player := siege.followed) and siege.naglfar_cards:
        card = siege.naglfar_cards[-1]
        state.table.saw(card)
        if shakes_off(player.last_cards, card):
            siege.followed = None
            state.table.emit("shaken-off", player=player)
        else:
            state.table.emit("caught", player=player, card=card)
            state.resolve(card.do, player)


def next_naglfar_card(siege: Siege) -> None:
    del siege.naglfar_cards[-1:]


def roll_die(state: State, player: Player, re_rolls: int) -> None:
    if not state.siege:
        return
    faces = state.siege.monster.die
    for left in range(re_rolls, -1, -1):
        face = faces[state.table.roll(len(faces)) - 1]
        state.table.emit("rolled", player=player, face=face)
        if not left or state.choose(player, "re-roll", {"keep": True, "re-roll": False}, face):
            break
    state.resolve(face.do, player)


def wound(state: State, player: Player, count: int) -> None:
    """Add Wounds, or remove them with a negative count. Without a Monster there are none."""
    if state.siege and count:
        player.wounds += count
        state.table.tally("wounds", amount=count)
        state.table.emit("wounds", player=player, amount=count)
        if player.wounds >= state.siege.monster.wound_limit:
            state.table.emit("fell", player=player)
            raise HeroFell


def _turn_up(state: State, siege: Siege) -> MonsterAction | None:
    """Discard the top card of the Main deck, and return the action of its first colour."""
    if not (card := state.deck.draw()):
        return None
    state.deck.discard(card)
    return siege.monster.actions[card.colours[0]]
