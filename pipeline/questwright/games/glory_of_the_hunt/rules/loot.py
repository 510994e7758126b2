"""The cards on the tile where a figure has ended its move."""

from questwright.games.glory_of_the_hunt.model.box import DeckCard, Item, Trap
from questwright.games.glory_of_the_hunt.rules import harm
from questwright.games.glory_of_the_hunt.rules.board import Pile
from questwright.games.glory_of_the_hunt.rules.combat import defends
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Action, Cause, Hunt


def loot_actions(hunt: Hunt, figure: Figure) -> list[Action]:
    """A Hunter may flip and take cards. The Monster may shuffle any of them back."""
    piles = [pile for pile in _piles(hunt, figure) if pile.face_down or pile.face_up]
    if not piles:
        return []
    hidden = sum(len(pile.face_down) for pile in piles)
    shown = [item for pile in piles for item in pile.face_up]
    actions = []
    if not figure.is_hunter and hidden + len(shown) > 1:
        actions.append(Action("scatter-all"))
    if hidden:
        actions.append(Action("flip" if figure.is_hunter else "scatter"))
    return actions + [Action("take" if figure.is_hunter else "scatter", item) for item in shown]


def flip(hunt: Hunt, hunter: Figure) -> None:
    """Loot stays face up until it is taken. A trap or an event resolves at once, and is discarded."""
    pile = next(pile for pile in _piles(hunt, hunter) if pile.face_down)
    card = pile.face_down.pop()
    hunt.table.saw(card)
    hunt.table.tally("cards-flipped")
    hunt.table.emit("flipped", who=hunter, card=card)
    if isinstance(card, Item):
        pile.face_up.append(card)
        return
    hunt.cards.discard(card)
    with hunt.table.playing(card):
        if not (isinstance(card, Trap) and defends(hunt, hunter, card.ignores_defence, card.name)):
            harm.suffer(hunt, hunter, card.do, Cause(f"{card.at[0]}/{card.id}"))


def take(hunt: Hunt, hunter: Figure, item: Item) -> None:
    hunter.inventory.append(_lift(hunt, hunter, item))


def scatter(hunt: Hunt, monster: Figure, item: Item | None) -> None:
    """Shuffle back one face-up item, or else one face-down card."""
    hidden = (pile.face_down for pile in _piles(hunt, monster) if pile.face_down)
    hunt.cards.shuffle_in(_lift(hunt, monster, item) if item else next(hidden).pop())


def scatter_all(hunt: Hunt, monster: Figure) -> None:
    cards: list[DeckCard] = []
    for pile in _piles(hunt, monster):
        cards += [*pile.face_down, *pile.face_up]
        pile.face_down, pile.face_up = [], []
    hunt.cards.shuffle_in(*cards)


def _piles(hunt: Hunt, figure: Figure) -> list[Pile]:
    return hunt.board.piles_in_reach(figure.square, figure.size)


def _lift(hunt: Hunt, figure: Figure, item: Item) -> Item:
    next(pile for pile in _piles(hunt, figure) if item in pile.face_up).face_up.remove(item)
    return item
