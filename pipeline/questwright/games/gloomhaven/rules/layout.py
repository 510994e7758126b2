"""A map as geometry: which room a hex is in, and the board with some doors open."""

from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.model.maps import Map
from questwright.games.gloomhaven.model.places import hexes_of
from questwright.games.gloomhaven.rules.board import Board

_BOARDS_KEPT = 64


class Layout:
    """Rooms are numbered from 0. Where two touch, a wall line runs between them."""

    def __init__(self, map_: Map) -> None:
        self.map = map_
        self.doors = list(dict.fromkeys(door.hex for door in map_.doors))
        cut = {*hexes_of(map_.walls), *self.doors}
        self.room_of: dict[Hex, int] = {}
        for number, room in enumerate(map_.rooms):
            for each in hexes_of(room.hexes):
                if each not in cut:
                    self.room_of.setdefault(each, number)
        self.starts = hexes_of(map_.starts)
        self.wall_lines = [
            (here, there)
            for here, room in self.room_of.items()
            for there in around(here)
            if self.room_of.get(there, room) > room
        ]
        self._boards: dict[tuple[frozenset[Hex], frozenset[Hex]], Board] = {}

    def rooms_beside(self, door: Hex) -> list[int]:
        return sorted({self.room_of[each] for each in around(door) if each in self.room_of})

    def revealed(self, opened: frozenset[Hex]) -> list[int]:
        first = {self.room_of[each] for each in self.starts if each in self.room_of}
        return sorted(first.union(*map(self.rooms_beside, opened)))

    def board(self, opened: frozenset[Hex], shut: frozenset[Hex] = frozenset()) -> Board:
        """Return the revealed rooms and the open doors. A closed door is a wall, as is one `shut` again."""
        if (opened, shut) not in self._boards:
            if len(self._boards) >= _BOARDS_KEPT:
                self._boards.clear()
            self._boards[opened, shut] = self._board(self.revealed(opened), opened - shut)
        return self._boards[opened, shut]

    def whole(self) -> Board:
        return self._board(list(range(len(self.map.rooms))), frozenset(self.doors))

    def _board(self, rooms: list[int], opened: frozenset[Hex]) -> Board:
        floor = {each for each, room in self.room_of.items() if room in rooms} | opened
        return Board(floor, {there for here in floor for there in around(here)} - floor, self.wall_lines)
