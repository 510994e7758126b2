"""Cards as PDF pages: on paper with crop marks, one to a page for a print service, and the drift test."""

import io
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from itertools import groupby
from typing import TYPE_CHECKING

from questwright import work
from questwright.records import Json
from questwright.sheets.cards.copies import Copy, PrintedSide
from questwright.sheets.cards.imposition import Imposition, Page, Placed
from questwright.sheets.cards.model import Frame, Size
from questwright.sheets.cards.outlines import corners, outline
from questwright.sheets.typesetter import MM_PER_POINT, Typesetter

if TYPE_CHECKING:
    from pypdf import PageObject

_MARK, _MARK_GAP, _CROSS = 4.0, 0.8, 0.9
_PAGES_AT_ONCE, _CARDS_AT_ONCE = 24, 200
"""Typst needs megabytes for each page, so a longer PDF is made in parts. An edit sets one again."""


class CardPages:
    """Pages for the `cards` template, in which a side that several cards share is given once."""

    def __init__(self, bleed: float = 0) -> None:
        self._bleed = bleed
        self._sides: dict[str, tuple[int, Json]] = {}
        self._pages: list[Json] = []

    def add(self, size: Size, cards: Iterable[Placed], **marks: Json) -> None:
        self._pages.append({"size": size, "cards": [self._card(card) for card in cards], **marks})

    def add_alone(self, side: PrintedSide) -> None:
        """Add a page that is one side with its bleed."""
        frame = Frame(self._bleed, self._bleed, *side.design.size)
        self.add(Size(*frame.inset(-self._bleed)[2:]), [Placed(side, frame)])

    def data(self, title: str = "") -> Json:
        sides = [side for _, side in self._sides.values()]
        return {"title": title, "bleed": self._bleed, "sides": sides, "pages": self._pages}

    def _card(self, placed: Placed) -> Json:
        design = placed.side.design
        if design.key not in self._sides:
            side: dict[str, Json] = {"size": design.size, "elements": design.elements}
            if design.form != "rectangle":
                side["cut"] = outline(design.form, design.size)
                side["inked"] = outline(design.form, design.size, self._bleed)
            self._sides[design.key] = (len(self._sides), side)
        imprints = [words.element for words in placed.side.imprints]
        index = self._sides[design.key][0]
        return {"side": index, "imprints": imprints, "frame": placed.frame, "turn": placed.turn}


def cards_pdf(copies: Sequence[Copy], imposition: Imposition, typesetter: Typesetter) -> tuple[bytes, int]:
    """Return the PDF, and how many pieces of paper it takes. Sheets that are alike are set only once."""
    pages = list(imposition.pages(copies))
    order: list[int] = []
    for sheets, both_sides in groupby(range(len(pages)), key=lambda index: pages[index].sheets):
        order += list(both_sides) * len(sheets)
    step = _PAGES_AT_ONCE
    parts = [_paper_pdf(pages[at : at + step], imposition, typesetter) for at in range(0, len(pages), step)]
    whole = parts[0].result() if len(order) == len(pages) <= step else _bound(parts, order, typesetter)
    return whole, pages[-1].sheets[-1]


def service_pdf(copies: Sequence[Copy], backs: bool, bleed: float, typesetter: Typesetter) -> bytes:
    """Return a page for each face, followed by one for its back, with the trim and bleed boxes set."""
    printed = [side for copy in copies for side in ((copy.face, copy.back) if backs else (copy.face,))]
    sides = list({side.key: side for side in printed}.values())
    positions = {side.key: position for position, side in enumerate(sides)}

    def parts() -> Iterator[Future[bytes]]:
        for start in range(0, len(sides), _CARDS_AT_ONCE):
            card_pages = CardPages(bleed)
            for side in sides[start : start + _CARDS_AT_ONCE]:
                card_pages.add_alone(side)
            yield _pdf(card_pages, typesetter)

    return _bound(list(parts()), [positions[side.key] for side in printed], typesetter, bleed)


def calibration_pdf(imposition: Imposition, typesetter: Typesetter) -> bytes:
    words = typesetter.materials.words
    data: Json = {name: words.say(f"calibration-{name}") for name in ("title", "front", "back")}
    data |= {"size": imposition.paper, "offset": imposition.back_offset}
    return typesetter.pdf("calibration", data, tagged=False)


def _pdf(card_pages: CardPages, typesetter: Typesetter) -> Future[bytes]:
    materials = typesetter.materials
    return typesetter.start_pdf("cards", card_pages.data(materials.plain(materials.pack.name)), tagged=False)


def _bound(
    parts: Sequence[Future[bytes]], order: Sequence[int], typesetter: Typesetter, bleed: float | None = None
) -> bytes:
    """Join the parts' pages in some order. A page that comes again shares its content with the first."""
    from pypdf import PdfReader, PdfWriter

    distinct, written = PdfWriter(), io.BytesIO()
    for done, part in enumerate(parts, 1):
        reader = PdfReader(io.BytesIO(part.result()))
        work.current().progress("Cards", done, len(parts))
        distinct.append_pages_from_reader(reader)
        distinct.metadata = reader.metadata
    distinct.pdf_header = reader.pdf_header
    if any(image.suffix != "svg" for image in typesetter.materials.images.values()):
        # Each part has its own copy of a photograph that is on every card.
        distinct.compress_identical_objects()
    pages = list(distinct.pages)
    for page in pages if bleed is not None else ():
        _set_boxes(page, bleed or 0)
    whole = distinct
    if list(order) != list(range(len(pages))):
        whole = PdfWriter()
        whole.pdf_header, whole.metadata = reader.pdf_header, reader.metadata
        for index in order:
            whole.add_page(pages[index])
    whole.write(written)
    return written.getvalue()


def _set_boxes(page: "PageObject", bleed: float) -> None:
    from pypdf.generic import RectangleObject

    box, margin = page.mediabox, bleed / MM_PER_POINT
    page.bleedbox = RectangleObject((0, 0, box.width, box.height))
    page.trimbox = RectangleObject((margin, margin, box.width - margin, box.height - margin))


def _paper_pdf(pages: Iterable[Page], imposition: Imposition, typesetter: Typesetter) -> Future[bytes]:
    words, card_pages = typesetter.materials.words, CardPages(imposition.bleed)
    for page in pages:
        first, last = page.sheets[0], page.sheets[-1]
        number = str(first) if first == last else f"{first}–{last}"
        name = words.say("page-back" if page.is_back else "page-front", page=number)
        left = min(card.frame.x for card in page.cards)
        top = min(card.frame.y for card in page.cards) - imposition.bleed
        labels = [{"text": number if page.fold else name, "x": left + 2, "y": top - 3.2}]
        if page.fold:
            (x, y), _ = page.fold
            labels.append({"text": words.say("page-fold"), "x": x + 1 if x else 6, "y": y - 2.8 if y else 5})
        card_pages.add(
            imposition.paper,
            page.cards,
            marks=list(_crop_marks(page, imposition.bleed)),
            crosses=[] if page.is_back else list(_crosses(page)),
            outlined=not page.is_back,
            fold=page.fold,
            labels=labels,
        )
    return _pdf(card_pages, typesetter)


def _crop_marks(page: Page, bleed: float) -> Iterator[tuple[float, float, float, float]]:
    """Yield a stroke at both ends of every line to cut along, outside the cards."""
    frames = [card.frame for card in page.cards]
    xs = sorted({round(x, 3) for frame in frames for x in (frame.x, frame.x + frame.width)})
    ys = sorted({round(y, 3) for frame in frames for y in (frame.y, frame.y + frame.height)})
    for outwards, end in ((-1, 0), (1, -1)):
        near, far = outwards * (bleed + _MARK_GAP), outwards * (bleed + _MARK_GAP + _MARK)
        yield from ((x, ys[end] + near, x, ys[end] + far) for x in xs)
        yield from ((xs[end] + near, y, xs[end] + far, y) for y in ys)


def _crosses(page: Page) -> Iterator[tuple[float, float, float, float]]:
    """Yield a small cross on each corner, to cut by once the margins are gone. Tokens have their outline."""
    frames = [card.frame for card in page.cards if card.side.design.form == "rectangle"]
    for x, y in sorted({(round(x, 3), round(y, 3)) for frame in frames for x, y in corners(frame)}):
        yield x - _CROSS, y, x + _CROSS, y
        yield x, y - _CROSS, x, y + _CROSS
