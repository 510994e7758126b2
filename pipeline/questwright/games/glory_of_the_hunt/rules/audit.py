"""What must be true between turns."""

from collections import Counter
from collections.abc import Iterable, Iterator

from questwright.games.glory_of_the_hunt.model.box import INVENTORY, DeckCard, Tile
from questwright.games.glory_of_the_hunt.model.layout import beside
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.table import RuleError


def audit(hunt: Hunt) -> None:
    board = hunt.board
    cards = [*hunt.cards.cards, *hunt.cards.discards]
    for figure in hunt.figures:
        cards += figure.carried
        for fault in _faults(hunt, figure):
            raise RuleError(f"{figure} {fault}", figure.profile.at)
    for laid in board.laid.values():
        for pile in (laid.open_pile, laid.locked_pile):
            cards += [*pile.face_down, *pile.face_up]
        for side, cell in enumerate(beside(laid.cell)):
            if cell in board.laid and laid.layout.opens[side] != board.laid[cell].layout.opens[side - 2]:
                raise RuleError(f"a corridor runs into a wall beside tile {laid.number}", laid.tile.at)
    _all_there(cards, hunt.box.deck)
    _all_there([*hunt.tiles.cards, *(laid.tile for laid in board.laid.values())], hunt.box.tiles.values())


def _all_there(found: Iterable[DeckCard | Tile], printed: Iterable[DeckCard | Tile]) -> None:
    counts = Counter(card.at for card in found)
    for card in printed:
        if counts[card.at] != card.copies:
            message = f'"{card.name}" is in the game {counts[card.at]} times, not {card.copies}'
            raise RuleError(message, card.at)


def _faults(hunt: Hunt, figure: Figure) -> Iterator[str]:
    dead = figure.state == "dead"
    if not 0 <= figure.hp <= figure.max_hp or dead != (figure.hp == 0):
        yield f"is {figure.state} with {figure.hp} HP of {figure.max_hp}"
    if figure.glory < 0 or (dead and figure.glory):
        yield f"is {figure.state} with {figure.glory} Glory Points"
    if figure.carried and (dead or not figure.is_hunter):
        yield "carries items, and may not"
    if figure.free_hands < 0 or not all(item.hands for item in figure.hands):
        yield "has equipped what two hands cannot hold"
    # A game can end in the middle of a turn, before its Hunter has discarded.
    if len(figure.inventory) > INVENTORY and hunt.monster.state != "dead":
        yield f"has {len(figure.inventory)} items in the inventory"
    if figure not in figure.team or any(member.team is not figure.team for member in figure.team):
        yield "is in a team whose members disagree about it"
    if figure.in_play and not hunt.board.fits(figure.square, figure.size):
        yield "is not standing on the floor"
    if figure.in_play and not hunt.taken(figure).keys().isdisjoint(figure.squares):
        yield "shares a square"
    if figure.in_play and not figure.is_hunter and figure.square in hunt.board.locked:
        yield "is behind a locked door"
