"""The Monster goes for the most Glory Points this turn, and spoils any loot that it stands on."""

from questwright.games.glory_of_the_hunt.bots.odds import (
    Scores,
    along,
    apart,
    best_at_each_distance,
    moves,
    nearest,
    promise,
    promises,
)
from questwright.games.glory_of_the_hunt.model.layout import Square
from questwright.games.glory_of_the_hunt.rules.board import cell_of, footprint
from questwright.games.glory_of_the_hunt.rules.combat import Strike, weapons
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.table import Decision


def deploy(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {
        key: -min(apart(square, h.square) for h in hunt.others(me))
        for key, square in decision.options.items()
    }


def place(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    """Lay loot and the Exit far from the Hunters, and bare corridor beside them."""
    away = 1 if decision.about.cards or decision.about.role else -1
    hunters = [cell_of(hunter.square) for hunter in hunt.others(me)]
    return {
        key: away * min(apart(way.cell, cell) for cell in hunters) for key, way in decision.options.items()
    }


def move(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    taken, arms = hunt.taken(me), weapons(me)
    worth: dict[Square, float] = {}
    for hunter in hunt.others(me):
        lines = hunt.board.lines_from(hunter.squares, taken)
        farthest = max(lines.values(), default=0)
        best = best_at_each_distance([promises(me, weapon, hunter, farthest) for weapon in arms])
        for dx, dy in footprint((0, 0), me.size):
            for (x, y), distance in lines.items():
                corner = x - dx, y - dy
                if best[distance] > worth.get(corner, 0):
                    worth[corner] = best[distance]
    if scores := {key: worth[square] for key, square in moves(decision).items() if square in worth}:
        return scores
    return along(nearest(hunt, me, worth), decision)


def act(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {
        key: promise(me, *option) if isinstance(option, Strike) else {"end": 0, "scatter-all": 2}.get(key, 1)
        for key, option in decision.options.items()
    }
