"""Questions and options in words."""

from typing import Any

from questwright.adventures.model import Option
from questwright.games.monster_hunter.model import Activity, AttackCard, Behaviour, Palico, Quest, TimeCard
from questwright.games.monster_hunter.model.board import DISTANCE, NAMES, arcs_holding
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.rules.forge import Job, Trade
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.hunter_turn import Act
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.rules.rewards import Carve
from questwright.games.monster_hunter.terminal.tabletop import holder_name
from questwright.rules import Voice
from questwright.rules.wording import capitalised
from questwright.sheets.inline import Inline, joined
from questwright.table import Decision

_QUESTIONS = {
    "palico": "Which Palico does {about.name} keep?",
    "option": "What does the group do?",
    "link": "A manual rule may lead elsewhere. Where does the group go?",
    "choice": "Which do you take?",
    "who": "Which hunter?",
    "lend-palico": "Who gets the Palico?",
    "keep-track": "Keep the track token of value {about.value}?",
    "discard-track": "Which track token do you discard?",
    "pay": "Which resource do you give up?",
    "place": "Where does {about.hunter.name} start?",
    "step": "Where does {about.hunter.name} step? Nodes left: {about.left}.",
    "leap": "Where does {about.hunter.name} leap clear?",
    "target": "Whom does the monster target?",
    "monster-step": "Where does the monster move?",
    "dodge": "{about.hunter.name} faces {about.damage} damage, and needs agility {about.dodge} to dodge.",
    "stunned": "{about.name} is stunned. Which card goes face down on the stamina board?",
    "lose-card": "Which card does {about.name} discard?",
    "paralysed": "{about.name} is paralysed. Which card is discarded?",
    "turn": "Who takes the next turn?",
    "action": "What does {about.hunter.name} do? Attack cards left this turn: {about.cards_left}.",
    "part": "Which part do you attack?",
    "break": "Which part takes the break tokens?",
    "discard": "Does {about.name} discard a card before drawing?",
    "recover": "Which card leaves the stamina board of {about.name}?",
    "clear-stamina": "Does {about.name} clear the stamina board?",
    "sharpen": "Does {about.name} sharpen?",
    "potion": "Does {about.name} use a potion?",
    "return": "Does {about.name} return to the hunt?",
    "reward": "What does {about.name} carve?",
    "day": "What do the hunters do next?",
    "activity": "Which activity?",
    "swap-for": "What does {about.name} swap for?",
    "meal": "Which element does {about.name} resist?",
    "investigate": "Which monster do you investigate again?",
    "forge-visit": "Who visits the forge?",
    "forge": "What does {about.name} do at the forge?",
    "leave-out": "Which attack card does {about.name} leave out of the deck?",
    "use-ability": "Use this ability now? It has only so many uses in a quest.",
    "put-back": "Which damage card does {about.name} put back on top of the deck?",
    "elemental-card": "Which elemental damage card is resolved?",
    "swap-threat": "With whom does {about.name} swap hunter tokens?",
    "token-node": "Where does the token go?",
    "take-token": "Which token is removed?",
    "remove-behaviour": "Which card leaves the behaviour deck?",
    "return-time": "Which time card goes back into the deck?",
    "pick-reward": "Which resource does {about.name} take?",
    "trade": "What is {about.name} given?",
}
_NOTHING = {
    "dodge": "Take the hit",
    "discard": "Keep the hand",
    "forge-visit": "Nobody",
    "forge": "Leave",
    "activity": "No more today",
    "return-time": "No more",
}
_ACTS = {"rock": "Move from the rock", "potion": "Use a potion", "end": "End the turn"}


def ask(decision: Decision) -> str:
    return _QUESTIONS[decision.question].format(about=decision.about)


def label(decision: Decision, key: str, hunt: Hunt, words: HuntWording) -> Inline:
    question, value = decision.question, decision.options[key]
    if key == "-":
        return _NOTHING.get(question, "Nothing")
    match question:
        case "place" | "step" | "leap" if key != "stop":
            return _node(value, hunt)
        case "monster-step" | "token-node":
            return key
        case "use-ability" if value:
            return words.voiced(Voice.YOUR).abilities([decision.about])
        case "put-back" | "elemental-card":
            return f"The card of value {key}"
        case "take-token":
            return [capitalised(words.name("markers", value.sort)), f", on {holder_name(value.holder)}"]
        case "dodge":
            return f"Dodge with {' and '.join(f'{card.name} ({card.agility})' for card in value)}"
        case "choice":
            return capitalised(words.clauses(value)) if value else "No"
        case "discard" if hunt.rules.brief_terminal:
            return f"Discard {value.name}"
        case "discard-track":
            known = hunt.tracks.revealed
            return f"The token of value {known[value]}" if value < len(known) else "A face-down token"
        case "recover" if key != "stop":
            card, face_up = decision.about.stamina[value]
            verb = "Take off " if hunt.rules.brief_terminal else ""
            return f"{verb}{card.name}, face {'up' if face_up else 'down'}"
        case "pay" | "swap-for" | "pick-reward" | "investigate":
            return words.name("monsters" if question == "investigate" else "resources", key)
        case "action":
            return _act(value, decision.about.hunter, words.voiced(Voice.YOUR))
    return _thing(value, words) or _of_the_forge(value, words) or capitalised(key.replace("-", " "))


def _node(node: int, hunt: Hunt) -> str:
    monster = hunt.monster
    arcs = "/".join(sorted(arcs_holding(monster.node, monster.facing, node)))
    terrain = f", {hunt.terrain[node]}" if node in hunt.terrain else ""
    return f"{NAMES[node]} ({arcs} arc, distance {DISTANCE[monster.node][node]}{terrain})"


def _act(act: Act, hunter: Hunter, words: HuntWording) -> Inline:
    if act.card and act.verb == "sprint":
        return f"Sprint {act.card.agility} with {act.card.name}"
    if act.card:
        return ["Play ", card_text(act.card, words)]
    if act.ability:
        return words.abilities([act.ability.ability])
    if act.verb == "palico":
        return ["Call on ", _thing(hunter.palico or hunter.borrowed_palico, words)]
    return _ACTS.get(act.verb) or capitalised(act.verb)


def card_text(card: AttackCard, words: HuntWording) -> Inline:
    facts = [
        card.move_first and f"first move {card.move_first.nodes} {card.move_first.direction}",
        card.damage and f"damage cards {card.damage}",
        card.range and f"range {card.range}",
        card.break_ and f"break {card.break_}",
        card.inflicts,
        card.move_after and f"then move {card.move_after.nodes} {card.move_after.direction}",
        card.armour and f"armour +{card.armour}",
        card.combo and f"combo {card.combo}",
        {"end": "ends the turn", "none": "no stamina"}.get(card.stamina),
        f"agility {card.agility}",
    ]
    rule = words.voiced(Voice.YOUR).lasting(card.do, card.abilities, card.text)
    return joined([f"{card.name} ({', '.join(str(fact) for fact in facts if fact)})", rule], " ")


def _thing(value: Any, words: HuntWording) -> Inline:
    match value:
        case Hunter() | Behaviour() | TimeCard():
            return value.name
        case AttackCard():
            return card_text(value, words)
        case Option():
            return joined([value.prompt, words.rules(value.do, value.text)], " ")
        case Palico() | Activity():
            voiced = words.voiced(Voice.YOUR if isinstance(value, Palico) else Voice.EACH)
            return [value.name, ": ", voiced.rules(value.do, value.text)]
        case Part():
            state = "broken" if value.broken else f"break {value.tokens}/{value.card.break_}"
            return f"{capitalised(value.key)} (armour {value.card.armour}, {state})"
        case Carve(dice, reward):
            return [words.resources({reward.resource: reward.count}), ", for ", joined(dice, " + ")]
        case Quest():
            return [words.name("quests", value.id), " (key quest)" if value.key else None]
    return None


def _of_the_forge(value: Any, words: HuntWording) -> Inline:
    if isinstance(value, Job) and value.gear:
        cost = [" for ", words.resources(value.gear.cost)] if value.verb == "forge" else None
        return [capitalised(value.verb), " ", value.gear.name, cost]
    if isinstance(value, Trade):
        name = words.name("resources", value.thing) if isinstance(value.thing, str) else value.thing.name
        return [name, ", from ", value.giver.name]
    return None
