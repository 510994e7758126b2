"""Effects on the behaviour deck."""

from typing import Annotated

from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, PARTS
from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Effect
from questwright.rules.values import Number, Reference, Symbol


class ShuffleBehaviours(Effect[Hunt], verb="shuffle-behaviours"):
    """Shuffle the behaviour deck, without its discards."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.behaviours.shuffle_in()
        hunt.monster.revealed = None


class RemoveBehaviourWith(Effect[Hunt], verb="remove-behaviour-with"):
    """The players take one card with this symbol out of the behaviour deck or its discards."""

    places = IN_THE_HUNT
    name: Annotated[str, Symbol((*ELEMENTS, *AILMENTS, *PARTS, "tracking"))]

    def apply(self, hunt: Hunt) -> None:
        deck = hunt.monster.behaviours
        cards = sorted([*deck.cards, *deck.discards], key=lambda card: card.id)
        if options := {card.id: card for card in cards if self.name in card.symbols}:
            hunt.monster.remove_behaviour(hunt.table.decide(None, "remove-behaviour", options))


class RemoveTopBehaviours(Effect[Hunt], verb="remove-top-behaviours"):
    """Take this many cards from the top of the behaviour deck out of the game."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.unused += hunt.monster.behaviours.deal(self.count)


class AddBehaviour(Effect[Hunt], verb="add-behaviour"):
    """Shuffle this card of the monster's into the behaviour deck, if it is not in play."""

    places = IN_THE_HUNT
    name: Annotated[str, Reference("behaviours")]

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.add_behaviour(hunt.box.behaviours[self.name])


class NextBehaviour(Effect[Hunt], verb="next-behaviour"):
    """The monster resolves this card in place of its next draw."""

    places = IN_THE_HUNT
    name: Annotated[str, Reference("behaviours")]

    def apply(self, hunt: Hunt) -> None:
        card = hunt.box.behaviours[self.name]
        if card not in hunt.monster.coming:
            hunt.monster.coming.append(card)


class RevealBehaviour(Effect[Hunt], verb="reveal-behaviour"):
    """Turn the top card of the behaviour deck face up."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        if cards := hunt.monster.behaviours.cards:
            hunt.monster.revealed = cards[-1]
            hunt.table.emit("behaviour-revealed", behaviour=cards[-1])


class Enrage(Effect[Hunt], verb="enrage"):
    """The monster is enraged. If it has a rage deck, it draws from that."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.set_rage(True)


class Calm(Effect[Hunt], verb="calm"):
    """The monster is no longer enraged, and goes back to its usual deck."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.set_rage(False)
