"""Questions and their options, in words."""

from questwright.games.path_of_destiny.rules.pieces import Player, Track
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.terminal.card_text import CardText
from questwright.table import Decision

_QUESTIONS = {
    "draft": "Which cards do you draft?",
    "extra-card": "Which further card do you play?",
    "discard": "Which card do you discard?",
    "ability": "Do you use an Ability?",
    "gain-symbol": "Which Symbol do you gain?",
    "lose-symbol": "Which Symbol token do you lose?",
    "weakness": "Do the Heroes use a Weakness?",
    "defeat": "Which General do the Heroes Defeat?",
    "push-back": "Which General do the Heroes push back?",
    "sextant": "Which effect do the Heroes take from the Broken Sextant card?",
    "advance": "Which General advances?",
    "protect": "Which General does Naglfar protect?",
    "re-roll": "Do you keep that roll?",
}
_PASSES = {"extra-card": "Play no further card", "ability": "Use no Ability", "weakness": "Use no Weakness"}


def ask(state: State, decision: Decision, text: CardText) -> str:
    if decision.question == "play":
        return f"Which card do you play {'second' if _player(state, decision).picked else 'first'}?"
    if decision.question == "hero":
        return f"Which Hero takes this? {text.effects(decision.about)}"
    if state.front and state.front.withdrawal_over and decision.question == "weakness":
        return "Do the Heroes use a Weakness before the Advancement?"
    return _QUESTIONS[decision.question]


def label(state: State, decision: Decision, key: str, text: CardText) -> str:
    option, about = decision.options[key], decision.about
    if isinstance(option, Track):
        shield = ", protected" if state.front and option is state.front.protected else ""
        place = f"{key}, space {option.height} of {len(option.general.track)}{shield}"
        return f"{decision.question.replace('-', ' ').capitalize()} {option.general.name} ({place})"
    match decision.question:
        case "draft":
            return "Two blind cards" if option is None else _spot(state, option, text)
        case _ if option is None:
            return _PASSES[decision.question]
        case "play" | "extra-card" | "discard":
            return text.card(option)
        case "ability":
            ability = _player(state, decision).character.abilities[option]
            return f"{ability.name}: {text.effects(ability.do, ability.text)}"
        case "weakness":
            return f"{option.name}: {text.effects(option.do, option.text)}"
        case "sextant" if option:
            return f"Keep it: {text.lasting(about.permanent)}"
        case "sextant":
            return f"Discard it: {text.effects(about.immediate.do, about.immediate.text)}"
        case "hero":
            return f"Choose {option.name}"
    return key.capitalize()


def _spot(state: State, spot: int, text: CardText) -> str:
    bonus = state.rules.draft.extra_experience if spot == len(state.pool) - 1 else 0
    cards = " and ".join(map(text.card, state.pool[spot]))
    return f"Spot {spot + 1}: {cards}" + (f", with {bonus} Experience" if bonus else "")


def _player(state: State, decision: Decision) -> Player:
    assert decision.seat is not None
    return state.players[decision.seat]
