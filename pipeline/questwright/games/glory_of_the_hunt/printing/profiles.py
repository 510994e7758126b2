"""What a player card says of a character, which the sheets say too."""

from collections import Counter

from questwright.games.glory_of_the_hunt.model.box import Box, Hunter, Monster
from questwright.phrasebook import Phrasebook
from questwright.sheets.inline import Inline, joined


def health(words: Phrasebook, who: Hunter | Monster) -> tuple[str, str]:
    """Return a label and its value."""
    amounts = [who.hp] if isinstance(who, Hunter) else who.hp.by_party
    if len(set(amounts)) == 1:
        return words.say("hp"), str(amounts[0])
    return words.say("hp-by-party"), " / ".join(map(str, amounts))


def starting_kit(box: Box, hunter: Hunter) -> list[tuple[str, Inline]]:
    """Return the phrase for each place that holds something, with the names of its items."""
    places = {"equipped": Counter(hunter.equipped), "inventory": Counter(hunter.inventory)}
    return [
        (place, joined(with_count(box.items[name].name, count) for name, count in items.items()))
        for place, items in places.items()
        if items
    ]


def with_count(name: Inline, count: int) -> Inline:
    return [name, f" ×{count}" if count > 1 else ""]


def traits(words: Phrasebook, who: Hunter | Monster) -> list[str]:
    large = isinstance(who, Monster) and who.size > 1
    applies = {"always-flammable": who.flammable, "large-base": large}
    return [words.say(trait) for trait in applies if applies[trait]]
