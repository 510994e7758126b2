"""Floor and walls: what is adjacent, how far apart two hexes are, and what is in line of sight."""

from collections.abc import Collection, Iterable, Mapping

from questwright.games.gloomhaven.model.hexes import Hex, Point, around, corners, edge_between

FAR = 10_000
"""The distance between hexes that walls keep apart."""

Segment = tuple[Point, Point]


class Board:
    """Never changes, so it remembers its answers. Opening a door makes another board."""

    def __init__(
        self, floor: Iterable[Hex], solid: Iterable[Hex], wall_lines: Iterable[tuple[Hex, Hex]] = ()
    ) -> None:
        """`solid` hexes are all wall, and a wall line runs between two neighbours."""
        self.solid = frozenset(solid)
        open_ = dict.fromkeys(sorted(floor))
        parted = {pair for first, second in wall_lines for pair in ((first, second), (second, first))}
        self.adjacent: Mapping[Hex, tuple[Hex, ...]] = {
            here: tuple(there for there in around(here) if there in open_ and (here, there) not in parted)
            for here in open_
        }
        faces = [(here, there) for here in self.solid for there in around(here) if there not in self.solid]
        self._walls = [edge_between(*pair) for pair in (*faces, *(p for p in parted if p[0] < p[1]))]
        self._wall_corners = {point for wall in self._walls for point in wall}
        self._distances: dict[Hex, dict[Hex, int]] = {}
        self._within: dict[tuple[Hex, int], frozenset[Hex]] = {}
        self._steps: dict[tuple[Hex, ...], Mapping[Hex, tuple[Hex, ...]]] = {}
        self._sight: dict[tuple[Hex, Hex], bool] = {}

    def with_doors(self, doors: Collection[Hex]) -> Mapping[Hex, tuple[Hex, ...]]:
        """Return where a step leads from each hex, for one who may step into these doors and no farther."""
        if (key := tuple(doors)) not in self._steps:
            steps = dict(self.adjacent)
            for door in doors:
                steps |= {each: (*steps[each], door) for each in around(door) if each in self.adjacent}
            self._steps[key] = steps | dict.fromkeys(doors, ())
        return self._steps[key]

    def distances(self, origin: Hex) -> Mapping[Hex, int]:
        """Count range from a hex, nearest first: around walls, and through everything else."""
        if origin not in self._distances:
            found, waiting = {origin: 0}, [origin]
            for here in waiting:
                for there in self.adjacent[here]:
                    if there not in found:
                        found[there] = found[here] + 1
                        waiting.append(there)
            self._distances[origin] = found
        return self._distances[origin]

    def distance(self, origin: Hex, target: Hex) -> int:
        return self.distances(origin).get(target, FAR)

    def reaches(self, origin: Hex, target: Hex, range_: int) -> bool:
        """Say whether a hex is both within range and in line of sight."""
        return target in self.within(origin, range_)

    def within(self, origin: Hex, range_: int) -> frozenset[Hex]:
        """Return the hexes that are both within range and in line of sight."""
        if (origin, range_) not in self._within:
            near = (each for each, steps in self.distances(origin).items() if steps <= range_)
            self._within[origin, range_] = frozenset(each for each in near if self.sees(origin, each))
        return self._within[origin, range_]

    def sees(self, first: Hex, second: Hex) -> bool:
        """Say whether a line joins a corner of each hex without touching a wall. Adjacent hexes always do."""
        pair = (first, second) if first < second else (second, first)
        if pair not in self._sight:
            self._sight[pair] = first == second or second in self.adjacent[first] or self._clear(*pair)
        return self._sight[pair]

    def _clear(self, first: Hex, second: Hex) -> bool:
        (left, right), (top, bottom) = map(sorted, zip(first.centre, second.centre, strict=True))
        near = [
            wall
            for wall in self._walls
            if left - 4 <= wall[0][0] <= right + 4 and top - 2 <= wall[0][1] <= bottom + 2
        ]
        starts, ends = ([p for p in corners(each) if p not in self._wall_corners] for each in (first, second))
        return any(not any(_touch((start, end), wall) for wall in near) for start in starts for end in ends)


def _side(line: Segment, point: Point) -> int:
    (x, y), (to_x, to_y) = line
    return (to_x - x) * (point[1] - y) - (to_y - y) * (point[0] - x)


def _touch(line: Segment, wall: Segment) -> bool:
    one, other = _side(line, wall[0]), _side(line, wall[1])
    if one == other == 0:
        return min(line) <= max(wall) and min(wall) <= max(line)
    return one * other <= 0 and _side(wall, line[0]) * _side(wall, line[1]) <= 0
