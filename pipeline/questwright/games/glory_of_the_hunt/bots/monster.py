"""The Monster goes for the most Glory Points this turn, and spoils any loot that it stands on."""

from questwright.games.glory_of_the_hunt.bots.odds import Scores, apart, moves, nearest, promise, towards
from questwright.games.glory_of_the_hunt.model.layout import Square
from questwright.games.glory_of_the_hunt.rules.board import cell_of, footprint
from questwright.games.glory_of_the_hunt.rules.combat import Strike, weapons
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.games.glory_of_the_hunt.rules.turn import paths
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
        by_distance = {
            d: max(promise(me, weapon, hunter, d) for weapon in arms) for d in sorted({*lines.values()})
        }
        for (x, y), distance in lines.items():
            for dx, dy in footprint((0, 0), me.size):
                if by_distance[distance] > worth.get((x - dx, y - dy), 0):
                    worth[x - dx, y - dy] = by_distance[distance]
    if scores := {key: worth[square] for key, square in moves(decision).items() if square in worth}:
        return scores
    steps = paths(hunt, me)
    return towards(hunt, decision, steps, nearest(steps, worth))


def act(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {
        key: promise(me, *option) if isinstance(option, Strike) else {"end": 0, "scatter-all": 2}.get(key, 1)
        for key, option in decision.options.items()
    }
