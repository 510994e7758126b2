"""Damage, fire, death, and the Glory Points that they bring."""

from questwright.games.glory_of_the_hunt.model.dice import D3, D6, halved
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Cause, Hunt
from questwright.rules import Effects

IGNITES_ON, IGNITES_FLAMMABLE_ON = 6, 4


class HuntOver(Exception):
    """The Monster is dead, or no Hunter remains in play."""


def suffer(hunt: Hunt, figure: Figure, effects: Effects, cause: Cause) -> None:
    """Resolve effects in order, for as long as the figure lives."""
    hunt.cause = cause
    hunt.run_as([figure], (effect for effect in effects if figure.in_play))


def wound(hunt: Hunt, victim: Figure, damage: int, cause: Cause) -> None:
    removed = min(damage, victim.hp)
    if not removed:
        return
    victim.hp -= removed
    hunt.table.tally("damage-to-hunters" if victim.is_hunter else "damage-to-monster", cause.source, removed)
    hunt.table.emit("wounded", who=victim, amount=removed)
    if cause.by and earns_glory(hunt, cause.by, victim):
        cause.by.glory += removed
        hunt.table.emit("glory", who=cause.by, amount=removed)
    if not victim.hp:
        _die(hunt, victim)


def earns_glory(hunt: Hunt, attacker: Figure, victim: Figure) -> bool:
    if attacker.state == "dead" or victim in attacker.team:
        return False
    return hunt.lineup.rival_glory or not (attacker.is_hunter and victim.is_hunter)


def scorch(hunt: Hunt, victim: Figure, cause: Cause) -> None:
    """Resolve Flaming: one die gives the extra damage and says whether the victim catches fire."""
    die, flammable = hunt.table.roll(), victim.flammable
    hunt.table.emit("scorched", who=victim, die=die)
    wound(hunt, victim, die if flammable else halved(die), cause)
    if victim.in_play and die >= (IGNITES_FLAMMABLE_ON if flammable else IGNITES_ON):
        ignite(hunt, victim, cause.by)


def ignite(hunt: Hunt, victim: Figure, by: Figure | None) -> None:
    """Of two fires the longer stays, and with it the credit."""
    if (turns := hunt.roll_dice(D3)) > victim.burning_for:
        victim.burning_for, victim.lit_by = turns, by
    hunt.table.emit("ignited", who=victim, count=victim.burning_for)


def burn(hunt: Hunt, victim: Figure) -> None:
    """Deal the damage with which a figure that is On Fire starts its turn."""
    hunt.table.emit("burns", who=victim)
    wound(hunt, victim, hunt.roll_dice(D6 if victim.flammable else D3), Cause("on-fire", victim.lit_by))
    if victim.burning_for > 1:
        victim.burning_for -= 1
    else:
        put_out(hunt, victim)


def put_out(hunt: Hunt, figure: Figure) -> None:
    if figure.burning_for and figure.in_play:
        hunt.table.emit("put-out", who=figure)
    figure.burning_for, figure.lit_by = 0, None


def escape(hunt: Hunt, hunter: Figure) -> None:
    hunter.state = "escaped"
    hunt.table.emit("escaped", who=hunter)
    _leave_play(hunt, hunter)


def _die(hunt: Hunt, figure: Figure) -> None:
    figure.state, figure.glory = "dead", 0
    hunt.board.pile_at(figure.square).face_up += figure.carried
    figure.hands, figure.inventory = [], []
    hunt.table.emit("died", who=figure)
    _leave_play(hunt, figure)


def _leave_play(hunt: Hunt, figure: Figure) -> None:
    put_out(hunt, figure)
    if figure is hunt.monster or not any(hunter.in_play for hunter in hunt.hunters):
        raise HuntOver
