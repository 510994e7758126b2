"""What has just happened."""

from questwright.games.gloomhaven.model.monsters import MonsterCard
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.inline import Inline, joined, plain
from questwright.table import Event

ENDINGS = {
    "goal-met": "the goal is met",
    "exhausted": "every character is exhausted",
    "out-of-time": "the last round is over",
    "failed": "a rule of the scenario has ended it",
    "given-up": "the party has given up",
    "finale": "the finale is completed",
    "no-scenario-left": "no scenario is left to play",
    "out-of-attempts": "the party has used all its attempts",
}
_LINES = {
    "scenario": "\n=== {title} (level {level}) ===",
    "scenario-won": "\n{title} is completed.",
    "scenario-lost": "\n{title} is failed.",
    "story": "{text}",
    "special-rule": "Not played: {text}",
    "manual": "  {words}",
    "say": "  {words}",
    "round": "\n--- Round {number} ---",
    "appeared": "  {figure} appears in {hex}.",
    "door-opened": "  The door in {hex} opens.",
    "door-closed": "  The door in {hex} closes.",
    "door-unlocked": "  The door in {hex} is unlocked.",
    "battle-goal-met": "{figure} has met the battle goal {goal}.",
    "buried": "{who} is dead, and a new character takes that place.",
    "moved": "  {figure} moves to {to}.",
    "forced": "  {figure} is forced to {to}.",
    "trap-sprung": "  {figure} springs the trap in {hex}.",
    "trap-laid": "  {figure} lays a trap in {hex}.",
    "hazard": "  {figure} enters hazardous terrain in {hex}.",
    "damaged": "  {figure} suffers {damage} damage ({left} left).",
    "unharmed": "  {figure} is unharmed.",
    "healed": "  {figure} heals {amount} (now {left}).",
    "afflicted": "  {figure} gains {condition}.",
    "cured": "  {figure} is rid of {condition}.",
    "retaliated": "  {figure} retaliates against {target}.",
    "died": "  {figure} dies.",
    "dismissed": "  {figure} leaves the map.",
    "infused": "  The element {element} is strong.",
    "consumed": "  The element {element} is consumed.",
    "looted": "  {figure} loots {coins} money.",
    "treasure": "  {figure} loots a treasure.",
    "item-used": "  {figure} uses {item}.",
    "card-lost": "  {figure} loses {card}.",
    "long-rest": "  {figure} takes a long rest.",
    "short-rest": "{figure} takes a short rest.",
    "exhausted": "  {figure} is exhausted.",
    "earned": "{figure} earns {gold} gold and {xp} experience.",
    "city": "\n=== The city (prosperity {prosperity}, reputation {reputation}) ===",
    "event": "\n{name} ({deck} event): {text}",
    "recruited": "{who} joins the party.",
    "level-up": "{who} reaches level {level}.",
    "retired": "{who} has fulfilled {quest}, and retires.",
    "sold": "{who} already owns {item}, and sells it for {gold} gold.",
}


def flat(text: Inline) -> str:
    return plain(text).replace("\xa0", " ")


def monster_card(wording: Wording, card: MonsterCard) -> Inline:
    rules = card.text or joined(wording.abilities(card.do, monster=True), "; ")
    return [f"({card.initiative}) ", joined([card.name, rules], ": ")]


def narrate(wording: Wording, event: Event) -> str | None:
    facts = event.facts
    match event.kind:
        case "ability" | "tokens-placed" | "tokens-removed":
            return None  # These would give away a battle goal. What else a rule does is told.
        case "turn":
            return flat(f"{facts['figure']}'s turn{', stunned' if facts['stunned'] else ''}.")
        case "revealed":
            cards = wording.listing(card.name for card in facts["cards"]) or "a long rest"
            return flat([f"{facts['figure']} ({facts['initiative']}): ", cards, "."])
        case "monster-card":
            return flat([facts["deck"], " ", monster_card(wording, facts["card"]), "."])
        case "attacked":
            drawn = joined(map(wording.modifier, facts["cards"])) or "nothing"
            return flat(
                [
                    f"  {facts['figure']} attacks {facts['target']} for {facts['value']}, and draws ",
                    drawn,
                    ".",
                ]
            )
        case "effect":
            return flat(["  ", wording.effects((facts["effect"],), own=facts["looted"])])
    return flat(_LINES[event.kind].format_map(facts))
