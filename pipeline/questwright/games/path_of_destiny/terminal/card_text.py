"""Cards and effects as plain text."""

from dataclasses import dataclass

from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.lasting import Lasting, worded
from questwright.phrasebook import Phrasebook
from questwright.records import Text
from questwright.rules import Effects
from questwright.sheets.inline import Inline, plain


@dataclass(frozen=True, slots=True)
class CardText:
    words: Phrasebook

    def line(self, text: Inline) -> str:
        """Return text on one line, with a word for each icon."""
        return " ".join(plain(text).split())

    def effects(self, do: Effects, text: Text | None = None) -> str:
        """On one line, a stroke shows where an effect that holds others ends."""
        nested = any(hasattr(effect, "do") for effect in do[:-1])
        return self.line(worded(do, self.words, text, " / " if nested else " ")) or "Nothing happens."

    def lasting(self, lasting: Lasting) -> str:
        return self.line(lasting.worded(self.words))

    def brief(self, card: ActionCard) -> str:
        """Return a card's colours and Symbols, as in `red/blue: fight magic`."""
        colours = "/".join(card.colours)
        return f"{colours}: {' '.join(card.symbols)}" if card.symbols else colours

    def card(self, card: ActionCard) -> str:
        rule = f". {self.effects(card.do, card.text)}" if card.do or card.text else ""
        return f"{self.line(card.name)} ({self.brief(card)}{rule})"
