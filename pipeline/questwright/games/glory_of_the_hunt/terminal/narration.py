"""What happens in a game, as sentences."""

from questwright.diagnostics.reports import counted
from questwright.games.glory_of_the_hunt.model.box import DeckCard, Item
from questwright.games.glory_of_the_hunt.printing.wording import card_rules
from questwright.games.glory_of_the_hunt.rules.course import UNFINISHED, winners
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.phrasebook import Phrasebook
from questwright.sheets.inline import Inline, joined, plain
from questwright.table import Event, Result

_SENTENCES = {
    "turn": "\nRound {round}: {who}",
    "deployed": "{who} arrives at {square}.",
    "waits": "No tile is free, so {who} waits a round.",
    "laid": "Tile {tile} is {name}.",
    "nothing-fits": "No tile of the pile fits the map.",
    "move-roll": "{who} rolls {rolled} to move.",
    "in-range": "The range is {reach}, and the target is {distance} away.",
    "short": "The range is {reach}, and the target is {distance} away: it falls short.",
    "wounded": "{who} loses {amount} HP, and has {who.hp}.",
    "glory": "{who} gains {amount} GP, and has {who.glory}.",
    "restored": "{who} regains {amount} HP, and has {who.hp}.",
    "extended": "{who} gains {amount} HP, and has {who.hp} of {who.max_hp}.",
    "modified": "{who} now has {stat} {value}.",
    "scorched": "The die for the flames shows {die}.",
    "burns": "{who} burns.",
    "put-out": "{who} is no longer On Fire.",
    "flammable": "{who} is Flammable.",
    "cleansed": "{who} is no longer Flammable.",
    "discarded": "{who} discards {item}.",
    "escaped": "{who} leaves by the Exit with {who.glory} GP.",
    "died": "{who} dies, and scores nothing.",
    "say": "{words}",
    "manual": "This rule is not played here: {words}",
}
_ROLLS = {"hit": ("misses", "hits"), "block": ("fails", "blocks"), "dodge": ("fails", "dodges")}


def typed(text: Inline) -> str:
    """Return a card's wording on one line, without the signs that a console may lack."""
    return " ".join(plain(text).replace("−", "-").split())


def rules_of(card: DeckCard, words: Phrasebook) -> str:
    hands = f"{words.plural('hands', card.hands)}." if isinstance(card, Item) and card.hands else ""
    return typed(joined([hands, *card_rules(words, card)], " "))


def narrate(event: Event, words: Phrasebook) -> str:
    facts = event.facts
    match event.kind:
        case "rolled" | "re-rolled":
            rolls, end = (
                "rolls" if event.kind == "rolled" else "re-rolls",
                _ROLLS[facts["aim"]][facts["passed"]],
            )
            return "{who} {0} {die} to {aim}, needing {least}+, and {1}.".format(rolls, end, **facts)
        case "flipped":
            return f"{facts['who']} flips {facts['card'].name}. {rules_of(facts['card'], words)}"
        case "dealt" if not facts["count"]:
            return "The deck has run out."
        case "dealt":
            return f"Tile {facts['tile']} gets {counted(facts['count'], 'card')} face down."
        case "misfits":
            return f"To the bottom of the pile: {counted(facts['count'], 'tile')} that would not fit."
        case "ignited":
            return f"{facts['who']} is On Fire for {counted(facts['count'], 'turn')}."
        case "roll-off":
            return f"For the turn order: {', '.join(f'{who} {die}' for who, die in facts['rolls'].items())}."
        case "order":
            return f"The turn order is {words.listing(map(str, facts['order']))}."
        case "teamed":
            return f"{words.listing(map(str, facts['team']))} are a team."
    return _SENTENCES[event.kind].format_map(facts)


def verdict(hunt: Hunt, result: Result) -> str:
    if result == UNFINISHED:
        return f"Unfinished after {counted(hunt.round, 'round')}: nobody wins."
    end = f"{hunt.monster} is slain" if hunt.monster.state == "dead" else "No Hunter remains in play"
    best = winners(hunt)
    names, win = Phrasebook().listing(map(str, best)), "wins" if len(best) == 1 else "share the win"
    return f"{end}. {names} {win} with {best[0].score} GP."
