"""A hand of attack cards, with a letter for each different card, so that choices can be short."""

from collections.abc import Iterable, Iterator

from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.rules import hunters
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.terminal import prompts
from questwright.rules.wording import as_typed


def letters(hunter: Hunter) -> dict[AttackCard, str]:
    """Letter cards by their place in the deck's list, so that a card keeps its letter for a whole quest."""
    names = sorted({*hunter.deck_list, *(card.id for card in hunter.hand)})
    cards = sorted(dict.fromkeys(hunter.hand), key=lambda card: card.id)
    return {card: _letter(names.index(card.id)) for card in cards}


def _letter(place: int) -> str:
    return chr(ord("a") + place % 26) * (1 + place // 26)


def spelled(hunter: Hunter, cards: Iterable[AttackCard]) -> str:
    lettered = letters(hunter)
    return "+".join(sorted(lettered[card] for card in cards))


def _copies(hunter: Hunter, card: AttackCard) -> str:
    count = hunter.hand.count(card)
    return f"{count}x " if count > 1 else ""


def in_full(hunter: Hunter, words: HuntWording) -> Iterator[str]:
    for card, letter in letters(hunter).items():
        yield f"{letter}) {_copies(hunter, card)}{as_typed(prompts.card_text(card, words))}"


def in_brief(hunt: Hunt, hunter: Hunter) -> str:
    """Name each card, with its agility."""
    return ", ".join(
        f"{letter}) {_copies(hunter, card)}{card.name} {hunters.agility(hunt, hunter, card)}"
        for card, letter in letters(hunter).items()
    )
