"""The questions that players are asked, and their options."""

from questwright.diagnostics.reports import counted
from questwright.games.glory_of_the_hunt.model.box import INVENTORY, Item
from questwright.games.glory_of_the_hunt.model.dice import needed
from questwright.games.glory_of_the_hunt.model.layout import (
    DOOR,
    INDOORS,
    SIDES,
    WAY_OUT,
    beside,
    square_name,
)
from questwright.games.glory_of_the_hunt.printing.wording import attack_text
from questwright.games.glory_of_the_hunt.rules.board import Placement, footprint
from questwright.games.glory_of_the_hunt.rules.combat import DEFENCES, Strike, to_hit
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.free_actions import Offer
from questwright.games.glory_of_the_hunt.rules.hunt import Action, Hunt
from questwright.games.glory_of_the_hunt.rules.turn import Move
from questwright.games.glory_of_the_hunt.terminal.narration import rules_of, typed
from questwright.games.glory_of_the_hunt.terminal.view import tile_rows
from questwright.phrasebook import Phrasebook
from questwright.table import Decision

_QUESTIONS = {
    "deploy": "Where do you start?",
    "move": "You rolled {0}. Where do you move?",
    "act": "What do you do?",
    "free-action": "Which free action?",
    "defend": "How do you defend against {0}?",
    "make-room": "What do you put away, to hold {0.name}?",
    "discard": f"Your inventory holds {INVENTORY} items. What do you discard?",
    "give": "What do you offer {0.to}?",
    "ask-for": "What do you ask of {0.to}?",
    "accept-member": "May {0}, who has {0.glory} GP, join your team?",
}
_ACTIONS = {
    "flip": "Flip a card",
    "take": "Take {item}",
    "scatter": "Shuffle {item} back into the deck",
    "scatter-all": "Shuffle every card here back into the deck",
    "free": "A free action: items, trades or teams",
    "leave": "Leave by the Exit",
    "end": "End the turn",
    "use": "Use {item}",
    "equip": "Equip {item}",
    "stow": "Put {item} in the inventory",
    "drop": "Drop {item}",
    "trade": "Trade with {other}",
    "join": "Ask to join the team of {other}",
    "go-alone": "Leave the team",
    "back": "None after all",
}
_STRIKES = {"melee": "Strike {0} with {1}", "ranged": "Shoot at {0} with {1}", "thrown": "Throw {1} at {0}"}


def ask(decision: Decision) -> str:
    about = decision.about
    if decision.question == "place":
        notes = [counted(about.cards, "card")] if about.cards else []
        if about.needs_key:
            notes.append("locked")
        rows = (f"  {row}" for row in tile_rows(about.grid, about.needs_key))
        return "\n".join([f"You drew {', '.join([about.name, *notes])}:", *rows, "Where do you lay it?"])
    if decision.question == "accept-trade":
        offer: Offer = about
        gives, wants = (item.name if item else "nothing" for item in (offer.gives, offer.wants))
        return f"{offer.by} offers {gives} for {wants}. Do you agree?"
    return _QUESTIONS[decision.question].format(about)


def label(hunt: Hunt, decision: Decision, key: str, words: Phrasebook) -> str:
    assert decision.seat is not None
    me = hunt.figures[decision.seat]
    match option := decision.options[key]:
        case Placement():
            return _placement(hunt, option, words)
        case Move():
            return _move(hunt, me, option)
        case Strike(weapon, target, distance):
            far = f", {distance} away" if weapon.mode != "melee" else ""
            does = typed(attack_text(words, weapon.attack))
            blow = _STRIKES[weapon.mode].format(target, weapon.name)
            return f"{blow}{far}, on {to_hit(me, weapon)}. {does}"
        case Action(verb, item, other):
            deed = _ACTIONS[verb].format(item=item.name if item else "a face-down card", other=other)
            return f"{deed}. {rules_of(item, words)}" if item and verb in ("take", "use", "equip") else deed
        case Item():
            return option.name
    if decision.question == "defend":
        return f"{key.capitalize()}, on {needed(me.stat(DEFENCES[key]))}"
    return f"Start at {key}" if decision.question == "deploy" else key.capitalize()


def _placement(hunt: Hunt, way: Placement, words: Phrasebook) -> str:
    laid, opens = hunt.board.laid, way.layout.opens
    side, cell = next((s, cell) for s, cell in enumerate(beside(way.cell)) if opens[s] and cell in laid)
    ends = words.listing(name for name, is_open in zip(SIDES, opens, strict=True) if is_open)
    turned = f", turned {way.degrees} degrees" if way.degrees else ""
    doors = " and ".join(map(square_name, way.layout.squares(DOOR)))
    where = f"{SIDES[side - 2].capitalize()} of tile {laid[cell].number}{turned}"
    return f"{where}: open to the {ends}" + (f"; door at {doors}" if doors else "")


def _move(hunt: Hunt, me: Figure, move: Move) -> str:
    board, taken, ground = hunt.board, hunt.taken(me), hunt.board.ground(move.square)
    notes = [counted(move.steps, "step")] if move.steps else []
    if ground in INDOORS:
        notes.append("the way out" if ground == WAY_OUT else "in the room")
    piles = board.piles_in_reach(move.square, me.size)
    if cards := sum(len(pile.face_down) + len(pile.face_up) for pile in piles):
        notes.append(counted(cards, "card"))
    for square, distance in board.lines_from(footprint(move.square, me.size), taken).items():
        if square in taken and taken[square].is_hunter != me.is_hunter:
            notes.append(f"beside {taken[square]}" if distance == 1 else f"{distance} from {taken[square]}")
    where = f"{'Move to' if move.steps else 'Stay at'} {board.names[move.square]}"
    return f"{where} ({', '.join(dict.fromkeys(notes))})" if notes else where
