"""Cards on paper: the PDF with its crop marks, and the page that measures a printer's drift."""

import io
from collections.abc import Iterable, Iterator, Sequence

from questwright.records import Json
from questwright.sheets.cards.copies import Copy
from questwright.sheets.cards.imposition import Imposition, Page, Placed
from questwright.sheets.cards.model import Size
from questwright.sheets.inline import plain
from questwright.sheets.typesetter import Typesetter

_MARK, _MARK_GAP, _CROSS = 4.0, 0.8, 0.9
_PAGES = 40
"""Typst needs megabytes for each page, so a longer PDF is made in parts."""


class CardPages:
    """Pages for the `cards` template, in which a side that several cards share is given once."""

    def __init__(self, bleed: float = 0) -> None:
        self._bleed = bleed
        self._sides: dict[str, tuple[int, Json]] = {}
        self._pages: list[Json] = []

    def add(self, size: Size, cards: Iterable[Placed], **marks: Json) -> None:
        self._pages.append({"size": size, "cards": [self._card(card) for card in cards], **marks})

    def data(self, title: str = "") -> Json:
        sides = [side for _, side in self._sides.values()]
        return {"title": title, "bleed": self._bleed, "sides": sides, "pages": self._pages}

    def _card(self, placed: Placed) -> Json:
        design = placed.side.design
        side = {"size": design.size, "elements": design.elements}
        index, _ = self._sides.setdefault(design.key, (len(self._sides), side))
        imprints = [words.element for words in placed.side.imprints]
        return {"side": index, "imprints": imprints, "frame": placed.frame, "turn": placed.turn}


def cards_pdf(copies: Sequence[Copy], imposition: Imposition, typesetter: Typesetter) -> tuple[bytes, int]:
    """Return the PDF, and how many pieces of paper it takes."""
    pages = list(imposition.pages(copies))
    parts = (
        _pdf(pages[start : start + _PAGES], imposition, typesetter) for start in range(0, len(pages), _PAGES)
    )
    return next(parts) if len(pages) <= _PAGES else _bound(parts), pages[-1].sheet


def _bound(parts: Iterable[bytes]) -> bytes:
    from pypdf import PdfReader, PdfWriter

    whole, written = PdfWriter(), io.BytesIO()
    for part in parts:
        reader = PdfReader(io.BytesIO(part))
        whole.append_pages_from_reader(reader)
        whole.metadata = reader.metadata
    whole.pdf_header = reader.pdf_header
    # Each part has its own copy of a picture that is on every card.
    whole.compress_identical_objects()
    whole.write(written)
    return written.getvalue()


def _pdf(pages: Iterable[Page], imposition: Imposition, typesetter: Typesetter) -> bytes:
    words, card_pages = typesetter.materials.words, CardPages(imposition.bleed)
    for page in pages:
        name = words.say("page-back" if page.is_back else "page-front", page=page.sheet)
        left = min(card.frame.x for card in page.cards)
        top = min(card.frame.y for card in page.cards) - imposition.bleed
        labels = [{"text": str(page.sheet) if page.fold else name, "x": left + 2, "y": top - 3.2}]
        if page.fold:
            (x, y), _ = page.fold
            labels.append({"text": words.say("page-fold"), "x": x + 1 if x else 6, "y": y - 2.8 if y else 5})
        crosses = [] if page.is_back else list(_crosses(page))
        marks = list(_crop_marks(page, imposition.bleed))
        card_pages.add(
            imposition.paper, page.cards, marks=marks, crosses=crosses, fold=page.fold, labels=labels
        )
    return typesetter.pdf("cards", card_pages.data(plain(typesetter.materials.pack.name)), tagged=False)


def calibration_pdf(imposition: Imposition, typesetter: Typesetter) -> bytes:
    words = typesetter.materials.words
    data: Json = {name: words.say(f"calibration-{name}") for name in ("title", "front", "back")}
    data |= {"size": imposition.paper, "offset": imposition.back_offset}
    return typesetter.pdf("calibration", data, tagged=False)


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
    """Yield a small cross on each corner, to cut by once the margins are gone."""
    corners = {
        (round(x + right * width, 3), round(y + down * height, 3))
        for _, (x, y, width, height), _ in page.cards
        for right in (0, 1)
        for down in (0, 1)
    }
    for x, y in sorted(corners):
        yield x - _CROSS, y, x + _CROSS, y
        yield x, y - _CROSS, x, y + _CROSS
