"""Going from hex to hex, by choice or by force."""

from collections.abc import Iterator, Sequence

from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Figure, Obstacle, credited
from questwright.games.gloomhaven.rules.health import afflict, suffer
from questwright.games.gloomhaven.rules.paths import Ground

Path = tuple[Hex, ...]


def travel(
    fight: Fight, figure: Figure, path: Sequence[Hex], ground: Ground, by: Figure | None = None
) -> None:
    """Move along a path. Unless `by` is forcing it, a trap that stuns or immobilizes ends the move.

    So does any harm that sets off a rule which moves a figure or a door.
    """
    if not path:
        return
    fight.table.emit("forced" if by else "moved", figure=figure, to=path[-1])
    taken = ground.taken
    for hex_ in path:
        if hex_ not in taken:
            figure.hex = hex_
        grounded = ground.gait == "walk" or (ground.gait == "jump" and hex_ == path[-1])
        if grounded and hex_ in ground.negative:
            board, occupied = fight.board, {each.hex for each in fight.figures}
            _enter(fight, figure, hex_, by)
            if fight.board is not board or any(each.hex not in occupied for each in fight.figures):
                return
        if not (figure.on_map if by else figure.able("immobilize")):
            return


def _enter(fight: Fight, figure: Figure, hex_: Hex, by: Figure | None) -> None:
    if trap := fight.traps.pop(hex_, None):
        fight.table.emit("trap-sprung", figure=figure, hex=hex_)
        suffer(fight, figure, trap.damage, by)
        afflict(fight, figure, trap.inflict)
    if hex_ in fight.hazardous and figure.on_map:
        fight.table.emit("hazard", figure=figure, hex=hex_)
        suffer(fight, figure, tables.hazard_damage(fight.level), by)


def shove(fight: Fight, by: Figure, target: Figure, hexes: int) -> bool:
    """Push an enemy, or pull it if `hexes` is negative. A character may skip it, but not use a part of it."""
    if not (hexes and target.on_map and by.on_map) or isinstance(target, Obstacle):
        return False
    ground = fight.ground(target)
    ways: dict[tuple[Hex, Path], Path] = {}
    for path in _shoves(ground, by.hex, (target.hex,), hexes):
        while path and path[-1] in ground.taken:
            path = path[:-1]
        if path:
            ways.setdefault((path[-1], tuple(each for each in path if each in ground.negative)), path)
    if not ways:
        return False
    options = {"-".join(map(str, path)): path for path in sorted(ways.values())}
    chooser = credited(by)
    if chooser:
        options["skip"] = ()
    path = fight.table.decide(
        chooser.seat if chooser else None, "push" if hexes > 0 else "pull", options, target
    )
    travel(fight, target, path, ground, by)
    return bool(path)


def _shoves(ground: Ground, source: Hex, path: Path, hexes: int) -> Iterator[Path]:
    """Yield each way that goes the whole distance or runs into something. Difficult terrain is no slower."""
    distance, step = ground.board.distances(source), 1 if hexes > 0 else -1
    onward = [
        each
        for each in ground.board.adjacent[path[-1]]
        if each in distance and distance[each] == distance[path[-1]] + step and each not in ground.barred
    ]
    if len(path) > abs(hexes) or not onward:
        yield path[1:]
        return
    for each in onward:
        yield from _shoves(ground, source, (*path, each), hexes)
