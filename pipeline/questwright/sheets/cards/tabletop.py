"""Decks for Tabletop Simulator: sheets of card images, and a saved object that loads them.

The keys are those of https://kb.tabletopsimulator.com/custom-content/save-file-format/. A card's id is
its sheet's key times 100, plus its place on the sheet, counted along the rows from 0.
"""

import hashlib
import io
import json
import math
from collections.abc import Sequence

from questwright.records import Json
from questwright.sheets.cards.copies import Copy, PrintedSide
from questwright.sheets.cards.imposition import Placed
from questwright.sheets.cards.model import POKER, Frame, Size
from questwright.sheets.cards.pages import CardPages
from questwright.sheets.file_names import file_name
from questwright.sheets.inline import plain
from questwright.sheets.typesetter import Typesetter

MOST_FACES = 69
"""A sheet is at most 10 cards by 7, and its last place is kept for the image of a hidden card."""
MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FORMS = {"hexagon": {"Type": 3}, "ellipse": {"Type": 4}}
_PIXELS_PER_MM = 8
_DECKS_ACROSS, _DECK_SPACING = 8, 5.0


class TabletopExport:
    """`address` is where the game will find the sheets: a URL, or a folder as `file:///...`."""

    def __init__(self, address: str, typesetter: Typesetter) -> None:
        self._address, self._typesetter = address.rstrip("/") + "/" if address else "", typesetter
        self._files: dict[str, bytes] = {}
        self._sheets = 0

    def files(self, copies: Sequence[Copy]) -> dict[str, bytes]:
        """Return the saved object and its sheets by name, with a deck for each kind and group."""
        piles: dict[tuple[str, str | None, Size], list[Copy]] = {}
        for copy in copies:
            piles.setdefault((copy.card.kind, copy.card.group, copy.card.size), []).append(copy)
        pack = self._typesetter.materials.pack
        decks = [self._deck(pile, position) for position, pile in enumerate(piles.values())]
        saved = {"SaveName": plain(pack.name), "GameMode": "", "Table": "", "Sky": "", "ObjectStates": decks}
        return {f"tts/{pack.id}.json": json.dumps(saved, indent=1).encode(), **self._files}

    def _deck(self, pile: Sequence[Copy], position: int) -> Json:
        first = pile[0].card
        name = f"{first.group} {first.kind}" if first.group else first.kind
        designs = list({(copy.face.key, copy.back.key): copy for copy in pile}.values())
        ids: dict[object, int] = {}
        sheets = {}
        for start in range(0, len(designs), MOST_FACES):
            self._sheets += 1
            batch = designs[start : start + MOST_FACES]
            sheets[str(self._sheets)] = self._sheet(batch, file_name(name))
            ids |= {(c.face.key, c.back.key): self._sheets * 100 + index for index, c in enumerate(batch)}
        row, column = divmod(position, _DECKS_ACROSS)
        scale = round(first.size.height / POKER.height, 3)
        transform = {"posX": column * _DECK_SPACING, "posY": 1, "posZ": -row * _DECK_SPACING}
        transform |= {"rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": scale, "scaleY": 1, "scaleZ": scale}
        cards: list[Json] = []
        for copy in pile:
            card_id = ids[copy.face.key, copy.back.key]
            own = {str(card_id // 100): sheets[str(card_id // 100)]}
            named = {"Name": "Card", "Nickname": plain(copy.card.name), "Transform": transform}
            cards.append(named | {"CardID": card_id, "CustomDeck": own})
        if len(cards) == 1:
            return cards[0]
        deck = {"Name": "DeckCustom", "Nickname": name, "Transform": transform, "CustomDeck": sheets}
        return deck | {"DeckIDs": [card["CardID"] for card in cards], "ContainedObjects": cards}

    def _sheet(self, batch: Sequence[Copy], name: str) -> Json:
        size = batch[0].card.size
        grids = [
            (across, max(2, math.ceil((len(batch) + 1) / across))) for across in range(2, _MOST_COLUMNS + 1)
        ]
        grids = [grid for grid in grids if grid[1] <= _MOST_ROWS]
        grid = max(grids, key=lambda grid: (_density(size, grid), -grid[0] * grid[1]))
        unique = len({copy.back.key for copy in batch}) > 1
        backs = ([copy.back for copy in batch], grid) if unique else ([batch[0].back], (1, 1))
        return {
            "FaceURL": self._image([copy.face for copy in batch], grid, f"{name}-faces"),
            "BackURL": self._image(*backs, f"{name}-backs"),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,
            "UniqueBack": unique,
        } | _FORMS.get(batch[0].card.form, {})

    def _image(self, sides: Sequence[PrintedSide], grid: tuple[int, int], name: str) -> str:
        """Draw a sheet whose cells are whole pixels, and return its URL."""
        from PIL import Image

        size, (across, down) = sides[0].design.size, grid
        density = _density(size, grid)
        width, height = (int(length * density) for length in size)
        cell, card_pages = Size(width / density, height / density), CardPages()
        for side in sides:
            card_pages.add(cell, [Placed(side, Frame(0, 0, *cell))])
        # Typst pays for a whole page at each clipped shape, so cards are drawn apart and pasted together.
        sheet, saved = Image.new("RGB", (across * width, down * height), "white"), io.BytesIO()
        for index, card in enumerate(self._typesetter.pngs("cards", card_pages.data(), density * 25.4)):
            sheet.paste(Image.open(io.BytesIO(card)), (index % across * width, index // across * height))
        sheet.save(saved, "PNG", compress_level=3)
        image = saved.getvalue()
        # The game caches an image by its URL, so a sheet that changes needs a new name.
        file = f"{name}-{hashlib.sha256(image).hexdigest()[:8]}.png"
        self._files[f"tts/{file}"] = image
        return self._address + file


def _density(size: Size, grid: tuple[int, int]) -> float:
    """Return the pixels to a millimetre at which a grid of cards fits a sheet."""
    return min(
        _PIXELS_PER_MM, *(MOST_PIXELS // count / length for count, length in zip(grid, size, strict=True))
    )
