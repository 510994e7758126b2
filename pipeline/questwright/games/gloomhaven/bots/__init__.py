"""A bot that plays as a careful beginner does. It looks at no deck, and never at the back of an event."""

from collections.abc import Callable

from questwright.games.gloomhaven.bots.outlook import card_worth
from questwright.games.gloomhaven.bots.tactics import Tactics, best, for_the_group
from questwright.games.gloomhaven.rules.campaign import Trip
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.gear import fits
from questwright.games.gloomhaven.rules.party import Party
from questwright.table import Chance, Decision

_AT_RANDOM = (
    "event",
    "personal-quest",
    "battle-goal",
    "perk",
    "class",
    "unlock",
    "reward",
    "who",
    "start-hex",
)


class SensibleBot:
    """The rules offer the usual answer first, so that is what it gives when it has no opinion."""

    def __init__(self, party: Party, fight: Callable[[], Fight | None], chance: Chance) -> None:
        self._party, self._fight, self._chance = party, fight, chance
        self._tactics = Tactics()

    def decide(self, decision: Decision) -> str:
        return self._in_a_fight(decision) or self._anywhere(decision) or next(iter(decision.options))

    def _in_a_fight(self, decision: Decision) -> str | None:
        fight = self._fight()
        if fight is None:
            return None
        if decision.seat is None:
            return for_the_group(fight, decision)
        return self._tactics.answer(fight, decision.seat, decision)

    def _anywhere(self, decision: Decision) -> str | None:
        match decision.question:
            case question if question in _AT_RANDOM:
                return self._chance.pick(list(decision.options))
            case "leave-out" | "lose-card" | "discard-card":
                return best(decision, lambda card: -card_worth(card))
            case "new-card" | "recover":
                return best(decision, lambda card: card_worth(card) if card else -1)
            case "equip":
                return best(decision, lambda item: item.cost if item else -1)
            case "share":
                _, _, left, sharers = decision.about
                return best(decision, lambda amount: -abs(amount - left / sharers))
            case "travel":
                return best(decision, _eagerness)
            case "enhancement":
                return best(decision, lambda offer: card_worth(offer.card) if offer else -1)
            case "shop":
                return self._shop(decision)
        return None

    def _shop(self, decision: Decision) -> str:
        """Buy what can be worn, and give to the sanctuary only what is to spare."""
        assert decision.seat is not None
        sheet = self._party.members[decision.seat]
        wanted = [
            key
            for key, (deed, item) in decision.options.items()
            if deed == "buy" and fits(item, sheet.items, sheet.level)
        ]
        if wanted:
            return self._chance.pick(wanted)
        if "enhance" in decision.options:
            return "enhance"
        return "donate" if "donate" in decision.options and sheet.gold >= 40 else "leave"


def _eagerness(option: Trip | str) -> float:
    """Go back to the city after each scenario, leave the finale for last, and never play for practice."""
    if isinstance(option, Trip) and not option.casual:
        return -1 if option.scenario.finale else 0
    return 1 if option == "city" else -2
