"""Where each face and back goes on the paper. Lengths are millimetres from the top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from questwright.errors import QuestwrightError
from questwright.sheets.cards.copies import Copy, PrintedSide
from questwright.sheets.cards.model import Form, Frame, Size

Backs = Literal["long", "short", "fold", "none"]
Point = tuple[float, float]

MARGIN = 6.0
"""Few printers reach nearer to the paper's edge."""
_FOLD_GAP = 3.0


class Placed(NamedTuple):
    side: PrintedSide
    frame: Frame
    """The card once it is cut."""
    turn: int = 0
    """Degrees clockwise."""


@dataclass(frozen=True, slots=True)
class Page:
    cards: Sequence[Placed]
    sheets: range
    """The pieces of paper that it is on, from 1: several, where they hold only copies of one card."""
    is_back: bool = False
    fold: tuple[Point, Point] | None = None


@dataclass(frozen=True, slots=True)
class Imposition:
    paper: Size
    backs: Backs = "long"
    bleed: float = 0
    back_offset: Point = (0, 0)

    def pages(self, copies: Sequence[Copy]) -> Iterator[Page]:
        """Yield the pages. Cards of one size and form share them, and are turned if more fit that way."""
        by_size: dict[tuple[Size, Form], list[Copy]] = {}
        for copy in copies:
            by_size.setdefault((Size(*sorted(copy.card.size)), copy.card.form), []).append(copy)
        sheets = range(1)
        for (size, _), alike in by_size.items():
            slots, flip = self._plan(size, alike[0])
            sheetfuls = (alike[start : start + len(slots)] for start in range(0, len(alike), len(slots)))
            for sheetful, repeats in groupby(sheetfuls):
                sheets = range(sheets.stop, sheets.stop + len(list(repeats)))
                yield from self._sheet(list(zip(sheetful, slots, strict=False)), flip, sheets)

    def _plan(self, size: Size, first: Copy) -> tuple[list[Frame], str]:
        """Return the places of the faces, and the edge of the paper along which the backs mirror them."""
        width, height = self.paper
        whole = Frame(0, 0, width, height).inset(MARGIN)
        rooms = {self.backs: whole}
        if self.backs == "fold":
            rooms = {
                "long": whole._replace(width=width / 2 - MARGIN - _FOLD_GAP),
                "short": whole._replace(height=height / 2 - MARGIN - _FOLD_GAP),
            }
        upright = first.card.size
        plans = [
            (self._slots(way, room), flip)
            for way in (upright, upright.turned())
            for flip, room in rooms.items()
        ]
        slots, flip = max(plans, key=lambda plan: len(plan[0]))
        if not slots:
            cards = f"{first.card.kind} cards, of {size.width:g} by {size.height:g} mm,"
            raise QuestwrightError(
                f"the {cards} do not fit on the paper. Print them with less --bleed, or without --backs fold."
            )
        return slots, flip

    def _slots(self, size: Size, room: Frame) -> list[Frame]:
        step_x, step_y = size.width + 2 * self.bleed, size.height + 2 * self.bleed
        columns, rows = int(room.width / step_x + 1e-9), int(room.height / step_y + 1e-9)
        left = room.x + (room.width - columns * step_x) / 2 + self.bleed
        top = room.y + (room.height - rows * step_y) / 2 + self.bleed
        return [
            Frame(left + x * step_x, top + y * step_y, *size) for y in range(rows) for x in range(columns)
        ]

    def _sheet(self, filled: Sequence[tuple[Copy, Frame]], flip: str, sheets: range) -> Iterator[Page]:
        width, height = self.paper
        right, down = self.back_offset
        faces, backs = [], []
        for copy, slot in filled:
            turn = 0 if (slot.width, slot.height) == copy.card.size else 90
            faces.append(Placed(copy.face, slot, turn))
            # Either way, the top of the back must lie on the top of the face.
            if flip == "long":
                behind, turn = slot._replace(x=width - slot.x - slot.width), -turn
            else:
                behind, turn = slot._replace(y=height - slot.y - slot.height), 180 - turn
            backs.append(Placed(copy.back, behind._replace(x=behind.x + right, y=behind.y + down), turn))
        if self.backs == "fold":
            upright = (width / 2, 0.0), (width / 2, height)
            level = (0.0, height / 2), (width, height / 2)
            yield Page([*faces, *backs], sheets, fold=upright if flip == "long" else level)
            return
        yield Page(faces, sheets)
        if self.backs != "none":
            yield Page(backs, sheets, is_back=True)
