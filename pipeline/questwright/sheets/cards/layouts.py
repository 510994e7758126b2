"""A pack's own card designs, laid over the game's."""

from dataclasses import replace

from questwright.diagnostics import Finding
from questwright.records import MANIFEST, At, decode
from questwright.sheets.cards.layout_data import CardData, UsedNames
from questwright.sheets.cards.layout_model import Layout, SideChoice
from questwright.sheets.cards.layout_side import SideLayout
from questwright.sheets.cards.model import Element, Frame, PrintedCard, Side, Size
from questwright.sheets.fields import Fields
from questwright.sheets.materials import Materials

_SMALLEST_CARD = 20
"""A smaller piece is a token, on which no game's back could be read."""


class Layouts:
    def __init__(self, materials: Materials, fields: Fields) -> None:
        languages = materials.bundle.languages(materials.language)
        self._layouts = {
            kind: decode(Layout, layout, MANIFEST / "layouts" / kind, languages)
            for kind, layout in materials.pack.layouts.items()
        }
        self._icons, self._fields = materials.icons, fields
        self._names = UsedNames()
        self._findings: dict[At | str, Finding] = {}

    def apply(self, card: PrintedCard) -> PrintedCard:
        if (layout := self._layouts.get(card.kind)) is None:
            return card
        size = Size(*(layout.size or card.size))
        data = CardData(card, layout, self._fields, self._names)
        face = self._side(layout.face, data, card.face, size)
        is_token = layout.form != "rectangle" or min(size) < _SMALLEST_CARD
        back = face if is_token and not layout.back else self._side(layout.back, data, card.back, size)
        return replace(card, face=face, back=back, size=size, form=layout.form)

    def findings(self) -> list[Finding]:
        """Return what was wrong with the layouts of the cards so far."""
        return [*self._names.findings(), *self._findings.values()]

    def _side(self, choice: SideChoice | None, data: CardData, own: Side, size: Size) -> Side:
        if (elements := data.chosen(choice)) is None:
            return tuple(_stretched(element, data.card.size, size) for element in own)
        return SideLayout(data, own, size, self._icons, self._findings).laid_out(elements)


def _stretched(element: Element, old: Size, new: Size) -> Element:
    across, down = new.width / old.width, new.height / old.height
    x, y, width, height = element.frame
    frame = Frame(x * across, y * down, width * across, height * down)
    if width == height and width < min(old):  # A medallion stays round.
        side = min(frame.width, frame.height)
        frame = Frame(frame.x + (frame.width - side) / 2, frame.y + (frame.height - side) / 2, side, side)
    return replace(element, frame=frame)
