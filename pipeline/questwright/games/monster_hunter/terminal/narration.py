"""Events in words."""

from collections.abc import Mapping
from typing import Any

from questwright.adventures.model import Entry
from questwright.games.monster_hunter.model import Attack, Behaviour, Move
from questwright.games.monster_hunter.model.board import FACINGS, NAMES
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.terminal.tabletop import holder_name
from questwright.rules import Voice
from questwright.rules.wording import capitalised
from questwright.sheets.inline import Inline, joined
from questwright.table import Event

_SENTENCES = {
    "say": "{words}",
    "manual": "Not played, as it is a manual rule: {words}",
    "day": "\n=== Day {day} ===",
    "roll": "The roll is {result}.",
    "track-revealed": "A track token shows {value}.",
    "scoutfly-level": "The scoutfly level is {total}, so the {band} track behaviour joins the deck.",
    "target": "It targets {hunter.name}.",
    "miss": "The attack reaches nobody.",
    "unharmed": "{hunter.name} is unharmed.",
    "turn": "\n{hunter.name} takes a turn.",
    "pond": "{hunter.name} wades into a pond, and discards a damage card.",
    "blunt": "The weapon is blunt, and does no damage.",
    "hunter-hurt": "{hunter.name} suffers {amount} damage, and has {hunter.health} health.",
    "hunter-heals": "{hunter.name} recovers {amount} health.",
    "hunter-ailment": "{hunter.name} suffers {ailment}.",
    "faint": "{hunter.name} faints.",
    "palico-joins": "{palico.name} joins {hunter.name} for this quest.",
    "monster-hurt": "{monster.name} suffers {amount} damage, and has {monster.health} health.",
    "monster-heals": "{monster.name} recovers {amount} health.",
    "monster-ailment": "{monster.name} suffers {symbol}.",
    "immune": "{hunter.name} cannot suffer {ailment}.",
    "part-broken": "Its {part.key} is broken.",
}


def narrate(event: Event, hunt: Hunt, words: HuntWording) -> Inline:
    facts = event.facts
    if event.kind in _SENTENCES:
        return _SENTENCES[event.kind].format(monster=hunt.monster if hunt.under_way else None, **facts)
    return _of_the_hunt(event.kind, facts, hunt, words) or _of_the_journey(event.kind, facts, words)


def _of_the_hunt(kind: str, facts: Mapping[str, Any], hunt: Hunt, words: HuntWording) -> Inline:
    match kind:
        case "behaviour":
            card = facts["behaviour"]
            return (
                f"\n{hunt.monster.name}: {card.name} "
                f"({'it is asleep' if facts['asleep'] else _symbols(card)})."
            )
        case "wind-up":
            card = facts["behaviour"]
            return f"\n{hunt.monster.name} winds up for {card.name} ({_symbols(card)})."
        case "behaviour-revealed":
            return f"The next behaviour is {facts['behaviour'].name} ({_symbols(facts['behaviour'])})."
        case "markers":
            where, amount = holder_name(facts["holder"]), facts["amount"]
            return f"{capitalised(facts['marker'].name)} tokens on {where}: {amount:+}."
        case "hunt-begins":
            rule = hunt.monster.physiology.special
            special = [f" {rule.name}: ", words.abilities(rule.abilities, rule.text)] if rule else None
            return [f"\nThe hunt for {hunt.monster.name} begins.", special, *_break_rules(hunt, words)]
        case "monster-moves":
            return f"It is at {NAMES[hunt.monster.node]}, facing {FACINGS[hunt.monster.facing]}."
        case "strike":
            drawn = " + ".join(str(card.value) for card in facts["drawn"])
            return f"Damage cards {drawn}, against {facts['armour']} armour on the {facts['part'].key}."
        case "time-card":
            card = facts["card"]
            return joined(
                [f"Time card: {card.name}.", words.voiced(Voice.YOUR).rules(card.do, card.text)], " "
            )
        case "ability":
            return words.voiced(Voice.YOUR if facts["owner"] else Voice.EACH).abilities([facts["ability"]])
    return None


def _break_rules(hunt: Hunt, words: HuntWording) -> list[Inline]:
    if not hunt.rules.brief_terminal:
        return []
    parts = [part for part in hunt.monster.parts if part.card.do or part.card.abilities or part.card.text]
    return [
        [
            f"\n{capitalised(part.key)}, once broken: ",
            words.lasting(part.card.do, part.card.abilities, part.card.text),
        ]
        for part in parts
    ]


def _of_the_journey(kind: str, facts: Mapping[str, Any], words: HuntWording) -> Inline:
    match kind:
        case "entry":
            return _entry(facts["entry"], facts["starting"], words)
        case "option" if facts["alone"]:
            option = facts["option"]
            return joined([option.prompt, words.rules(option.do, option.text)], " ")
        case "gain":
            return [facts["hunter"].name, " gains ", words.resources(facts["resources"]), "."]
        case "reward-dice":
            return (
                f"{facts['hunter'].name} rolls {', '.join(map(str, facts['dice'])) or 'nothing'} for rewards."
            )
        case "quest-over":
            result = facts["result"]
            return (
                f"The quest is {'complete' if result.won else 'failed'}: {result.reason.replace('-', ' ')}."
            )
    return None


def _entry(entry: Entry, starting: bool, words: HuntWording) -> Inline:
    heading = f"\nEntry {entry.number}. {entry.title or ''}".rstrip()
    on_start = words.rules(entry.on_start, entry.on_start_text) if starting else None
    return joined([heading, entry.story, on_start, words.rules(entry.do, entry.text)], "\n")


def _symbols(card: Behaviour) -> str:
    symbols = []
    for action in card.actions:
        if isinstance(action, Move):
            symbols.append(f"moves {action.movement.nodes} {action.movement.direction}")
        elif isinstance(action, Attack):
            harm = " ".join(filter(None, [str(action.damage), action.element, "damage"]))
            ailment = f" and {action.ailment}" if action.ailment else ""
            where = "/".join(action.arcs) or "the target's node"
            symbols.append(f"{harm}{ailment} to {where}, range {action.range}, dodge {action.dodge}")
    return "; ".join([*symbols, f"then hunter turns {card.hunter_turns}, attack cards {card.attack_cards}"])
