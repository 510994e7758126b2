"""A book's pages imposed for printing on both sides, folding down the middle and stapling."""

import io

from questwright.sheets.typesetter import PAPERS, Typesetter


def booklet(book: bytes, title: str, paper: str, typesetter: Typesetter) -> bytes:
    from pypdf import PdfReader

    sides = booklet_order(len(PdfReader(io.BytesIO(book)).pages))
    if typesetter.materials.direction == "rtl":
        sides = [(right, left) for left, right in sides]
    data = {
        "title": title,
        "paper": PAPERS[paper][::-1],
        "sides": sides,
        "book": typesetter.add_file(book, "pdf"),
    }
    return typesetter.pdf("booklet", data, tagged=False)


def booklet_order(count: int) -> list[tuple[int | None, int | None]]:
    """Return the left and right page of each side, from the outermost. Blanks make up a multiple of four."""
    pages = [*range(1, count + 1), *[None] * (-count % 4)]
    pairs = [(pages[index], pages[-1 - index]) for index in range(len(pages) // 2)]
    return [(early, late) if index % 2 else (late, early) for index, (early, late) in enumerate(pairs)]
