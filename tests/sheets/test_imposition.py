"""Cards on paper, measured in the PDF."""

import pytest

from questwright.errors import QuestwrightError
from questwright.sheets.cards.model import LARGE, MINI, POKER, TILE, Frame, PrintedCard, Shape, Size
from tests.sheets.support import Box, card_files, ink_of, pages, size_of, text_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def marked(index, size=POKER):
    """A card whose sides have colours of their own, and a dot each on the same corner of the paper."""
    whole, dots = Frame(0, 0, *size), (Frame(2, 2, 4, 4), Frame(size.width - 6, 2, 4, 4))
    face, back = (
        (Shape(whole, f"#{index:02x}{n}000"), Shape(dots[n - 1], f"#{index:02x}{n}0ff")) for n in (1, 2)
    )
    return PrintedCard(kind="test", record=str(index), name="Test", face=face, back=back, size=size)


def found(pdf):
    """Return the page and the box of each colour."""
    inks = [ink_of(page) for page in pages(pdf)]
    return {
        colour: (number, *boxes) for number, ink in enumerate(inks) for colour, boxes in ink.fills.items()
    }


def mirrored(box, edge, paper):
    width, height = PAPERS[paper]
    if edge == "long":
        return Box(width - box.right, box.top, width - box.left, box.bottom)
    return Box(box.left, height - box.bottom, box.right, height - box.top)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [POKER, MINI, LARGE, TILE, POKER.turned()], ids=str)
def test_pages_and_cards_have_their_true_size_and_cards_do_not_overlap(paper, size):
    pdf = card_files([marked(index, size) for index in range(20)], paper=paper)["cards.pdf"]
    assert all(size_of(page) == pytest.approx(PAPERS[paper], abs=0.01) for page in pages(pdf))
    places = found(pdf)
    faces = [places[f"#{index:02x}1000"] for index in range(20)]
    for index, (page, box) in enumerate(faces):
        assert sorted([box.right - box.left, box.bottom - box.top]) == pytest.approx(sorted(size), abs=0.2)
        assert min(box.left, box.top, PAPERS[paper][0] - box.right, PAPERS[paper][1] - box.bottom) > 5.9
        for other in (other for number, other in faces[:index] if number == page):
            gaps = (box.left - other.right, other.left - box.right, box.top - other.bottom)
            assert max(gaps) > -0.01


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_every_back_lies_behind_its_front_and_the_same_way_up(paper, edge, bleed):
    cards = [marked(index) for index in range(10)] + [marked(10, POKER.turned()), marked(11, MINI)]
    places = found(card_files(cards, paper=paper, backs=edge, bleed=bleed)["cards.pdf"])
    for index in range(12):
        for part in ("00", "ff"):
            (front, face), (behind, back) = (places[f"#{index:02x}{side}0{part}"] for side in (1, 2))
            assert (front % 2, behind) == (0, front + 1)
            assert back == pytest.approx(mirrored(face, edge, paper), abs=0.05)


def test_nine_poker_cards_fill_a_page_and_the_tenth_starts_the_next():
    places = found(card_files([marked(index) for index in range(10)])["cards.pdf"])
    assert [places[f"#{index:02x}1000"][0] for index in range(10)] == [0] * 9 + [2]


@pytest.mark.parametrize("size", [POKER, MINI, LARGE, TILE], ids=str)
def test_a_fold_lays_each_back_on_its_face(size):
    pdf = card_files([marked(index, size) for index in range(5)], backs="fold")["cards.pdf"]
    places = found(pdf)
    for index in range(5):
        (front, face), (behind, back) = (places[f"#{index:02x}{side}0ff"] for side in (1, 2))
        strokes = ink_of(pages(pdf)[front]).strokes
        [fold] = [line for line in strokes if max(line.right - line.left, line.bottom - line.top) > 200]
        assert behind == front
        edge = "long" if fold.left == fold.right else "short"
        assert back == pytest.approx(mirrored(face, edge, "a4"), abs=0.05)


def test_no_backs_prints_faces_alone():
    pdf = card_files([marked(index) for index in range(10)], backs="none")["cards.pdf"]
    assert len(pages(pdf)) == 2
    assert "#002000" not in found(pdf)


def test_a_back_offset_moves_only_the_backs():
    still, moved = (found(card_files([marked(0)], back_offset=by)["cards.pdf"]) for by in ((0, 0), (3, -1.5)))
    assert moved["#001000"] == still["#001000"]
    shift = [after - before for after, before in zip(moved["#002000"][1], still["#002000"][1], strict=True)]
    assert shift == pytest.approx([3, -1.5, 3, -1.5], abs=0.01)


def test_the_calibration_page_has_a_true_ruler_and_shows_the_offset():
    pdf = card_files([], calibration=True, back_offset=(3, -1))["calibration.pdf"]
    front, back = ([box for boxes in ink_of(page).fills.values() for box in boxes] for page in pages(pdf))
    assert max(box.right - box.left for box in front) == pytest.approx(100, abs=0.01)
    middles = [((box.left + box.right) / 2, (box.top + box.bottom) / 2) for box in (front[0], back[-1])]
    assert middles == [pytest.approx((105, 148.5), abs=0.01), pytest.approx((108, 147.5), abs=0.01)]
    assert "--back-offset" in text_of(pdf)


def test_bleed_runs_past_the_cut_and_crop_marks_show_the_cut():
    pdf = card_files([marked(0)], bleed=3)["cards.pdf"]
    _, ground = found(pdf)["#001000"]
    marks = [
        line for line in ink_of(pages(pdf)[0]).strokes if line.bottom < ground.top or line.right < ground.left
    ]
    xs = sorted(line.left for line in marks if line.left == line.right)
    ys = sorted(line.top for line in marks if line.top == line.bottom)
    assert xs == pytest.approx([ground.left + 3, ground.right - 3], abs=0.01)
    assert ys == pytest.approx([ground.top + 3, ground.bottom - 3], abs=0.01)
    assert sorted([xs[1] - xs[0], ys[1] - ys[0]]) == pytest.approx(POKER, abs=0.2)


def test_a_long_run_is_one_pdf_in_order_and_the_same_twice():
    cards = [marked(index, Size(150, 150)) for index in range(45)]
    pdf = card_files(cards)["cards.pdf"]
    places = found(pdf)
    assert [places[f"#{index:02x}2000"][0] for index in range(45)] == list(range(1, 90, 2))
    assert card_files(cards)["cards.pdf"] == pdf


def test_a_card_too_large_to_fold_is_refused_with_advice():
    with pytest.raises(QuestwrightError, match="without --backs fold"):
        card_files([marked(0, Size(190, 190))], backs="fold")
