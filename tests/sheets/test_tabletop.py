import io
import json
from dataclasses import replace

import pytest
from PIL import Image

from questwright.sheets.cards.model import Frame, PrintedCard, Shape, Size
from tests.sheets.support import card_files

SIZE = Size(41.3, 63.1)


def deck(count, unique_backs=False):
    def side(*colour):
        return (Shape(Frame(0, 0, *SIZE), "#" + bytes(colour).hex()),)

    return [
        PrintedCard(
            kind="test",
            record=str(index),
            name=f"Card {index}",
            size=SIZE,
            face=side(index * 2, 0, 0),
            back=side(0, index * 2 * unique_backs, 99),
        )
        for index in range(count)
    ]


def exported(cards):
    files = card_files(cards, tts_address="https://example.org/decks")
    images = {
        name.replace("tts/", "https://example.org/decks/"): Image.open(io.BytesIO(data)).convert("RGB")
        for name, data in files.items()
        if name.endswith(".png")
    }
    return json.loads(files["tts/sample.json"])["ObjectStates"], images


def colours(image, sheet, place):
    """Return the colours in one place of a sheet, cut out as the game cuts it."""
    (width, spare_x), (height, spare_y) = (
        divmod(image.width, sheet["NumWidth"]),
        divmod(image.height, sheet["NumHeight"]),
    )
    assert spare_x == spare_y == 0
    row, column = divmod(place, sheet["NumWidth"])
    cell = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    return [colour for _, colour in cell.getcolors()]


@pytest.mark.parametrize(("count", "on_sheets"), [(69, [69]), (70, [69, 1]), (115, [69, 46])])
def test_a_sheet_has_at_most_69_faces_and_4096_pixels_and_no_gaps(count, on_sheets):
    [pile], images = exported(deck(count))
    assert pile["DeckIDs"] == [key * 100 + place for key, n in enumerate(on_sheets, 1) for place in range(n)]
    assert max(max(image.size) for image in images.values()) <= 4096
    for index, card in enumerate(pile["ContainedObjects"]):
        key, place = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(key)]
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert place < sheet["NumWidth"] * sheet["NumHeight"] - 1
        assert not sheet["UniqueBack"]
        assert card["Nickname"] == f"Card {index}"
        assert colours(images[sheet["FaceURL"]], sheet, place) == [(index * 2, 0, 0)]


def test_different_backs_get_a_sheet_of_their_own_in_the_same_order():
    [pile], images = exported(deck(5, unique_backs=True))
    sheet = pile["CustomDeck"]["1"]
    assert sheet["UniqueBack"]
    assert [colours(images[sheet["BackURL"]], sheet, n) for n in range(5)] == [
        [(0, n * 2, 99)] for n in range(5)
    ]


def test_copies_share_a_face_and_a_lone_card_is_no_deck():
    first, second = deck(2)
    (pile, lone), _ = exported([replace(first, copies=3), replace(second, group="wolf")])
    assert pile["DeckIDs"] == [100, 100, 100]
    assert (lone["Name"], lone["CardID"], list(lone["CustomDeck"])) == ("Card", 200, ["2"])
