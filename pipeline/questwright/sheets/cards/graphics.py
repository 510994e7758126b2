"""The files of a card's pictures, emblems and drawings, and the pictures that have too few pixels."""

from collections.abc import Iterator

from questwright.diagnostics import Finding
from questwright.records import Json
from questwright.sheets.cards import model
from questwright.sheets.cards.low_ink import darkened, lightened
from questwright.sheets.checks import LOW_RESOLUTION
from questwright.sheets.drawing import Drawing, Label
from questwright.sheets.materials import DPI, Materials
from questwright.sheets.pictures import Room, resolution

_LEAST_DPI = 150


class Graphics:
    def __init__(self, materials: Materials, low_ink: bool) -> None:
        self._materials, self._low_ink = materials, low_ink
        self._coarsest: dict[str, tuple[float, tuple[int, int]]] = {}
        """The resolution and the size of each picture that has too few pixels, by its hash."""

    def file(self, graphic: model.Graphic, room: Room, least: Room | None = None) -> dict[str, Json] | None:
        """A graphic whose size depends on the text beside it has a `least` room, and at most `room`."""
        match graphic:
            case model.Art(sha256, whole):
                self._note_resolution(sha256, (least or room)._replace(whole=whole))
                file = self._materials.asset(sha256, room._replace(whole=whole))
                return {"file": file, "fit": "contain" if whole else "cover"}
            case model.Emblem(icon, colour):
                if icon not in self._materials.icons:
                    return None
                file = self._materials.icon(icon, darkened(colour) if self._low_ink else colour)
                return {"file": file, "fit": "contain", "emblem": True}
            case model.Monogram(letters, colour):
                label = Label(
                    12, 12, letters, 22 if len(letters) == 1 else 15, colour=colour, bold=True, max_width=23
                )
                file = self._materials.drawing(Drawing(24, 24, [label], letters))
                return {"file": file, "fit": "contain", "emblem": True}
            case _:
                drawing = lightened(graphic) if self._low_ink else graphic
                return {"file": self._materials.drawing(drawing), "fit": "contain"}

    def findings(self) -> Iterator[Finding]:
        for sha256, (dpi, (width, height)) in self._coarsest.items():
            yield LOW_RESOLUTION.found(
                f"this picture of {width:,} by {height:,} pixels prints at {dpi:.0f} to the inch",
                self._materials.address_of(sha256),
                hint=f"For a sharp print, use one of {width * DPI / dpi:,.0f} by {height * DPI / dpi:,.0f}.",
            )

    def _note_resolution(self, sha256: str, room: Room) -> None:
        pixels = self._materials.pixels(sha256)
        if pixels and (dpi := resolution(pixels, room)) < _LEAST_DPI:
            self._coarsest[sha256] = min((dpi, pixels), self._coarsest.get(sha256, (dpi, pixels)))
