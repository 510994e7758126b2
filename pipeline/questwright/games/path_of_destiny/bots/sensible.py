"""A bot for any seat. It keeps nothing between decisions, so it can take over at any point."""

from collections.abc import Callable
from typing import Any

from questwright.games.path_of_destiny.bots.appraisal import Appraisal
from questwright.games.path_of_destiny.bots.planning import Planner
from questwright.games.path_of_destiny.rules.state import State
from questwright.table import Decision

_Rank = Callable[[Any], float]
_LATER = 0.35
"""The share of a card's worth that it keeps for a later Turn."""


class SensibleBot:
    def __init__(self, state: Callable[[], State]) -> None:
        self._state = state

    def decide(self, decision: Decision) -> str:
        state = self._state()
        assert decision.seat is not None
        rank = _ranking(Appraisal(state, state.players[decision.seat]), decision)
        ranks = list(map(rank, decision.options.values()))
        return list(decision.options)[ranks.index(max(ranks))]


def _ranking(worth: Appraisal, decision: Decision) -> _Rank:
    state, player = worth.state, worth.player
    match decision.question:
        case "draft":
            return _drafts(worth)
        case "play":
            # A card with an effect goes second, so that a multiply effect counts the first.
            _, plan = Planner(worth).best(player.hand, player.picked)
            ranks = {card.id: 1 if card.do else 2 for card in plan}
            return lambda card: ranks.get(card.id, 0)
        case "extra-card":
            return lambda card: worth.card(card) if card else (0.3 if worth.turns_left else 0)
        case "discard":
            return lambda card: -worth.card(card)
        case "gain-symbol":
            return lambda symbol: worth.symbols[symbol]
        case "lose-symbol":
            return lambda symbol: -worth.symbols[symbol]
        case "ability":
            last_chance = state.turn == state.rules.turns and state.rules.carry_over.refresh_abilities
            abilities, patience = player.character.abilities, _patience(worth, last_chance)
            return lambda position: patience if position is None else worth.effects(abilities[position].do)
        case "weakness":
            return lambda card: worth.effects(card.do) if card else _patience(worth, False)
    return _table_ranking(worth, decision)


def _table_ranking(worth: Appraisal, decision: Decision) -> _Rank:
    """Rank the options of a question about the Generals, Naglfar or the Monster."""
    state, about = worth.state, decision.about
    match decision.question:
        case "defeat":
            return worth.defeat
        case "push-back":
            return lambda track: worth.retreat(track, about)
        case "advance":
            return worth.advance
        case "protect":
            return lambda track: worth.retreat(track, track.height) - track.at_top
        case "hero":
            return lambda hero: Appraisal(state, hero).effects(about)
        case "sextant":
            return lambda keep: 0.4 * worth.turns_left if keep else worth.effects(about.immediate.do)
        case "re-roll" if state.siege:
            faces = state.siege.monster.die
            average = sum(worth.effects(face.do) for face in faces) / len(faces)
            return lambda keep: worth.effects(about.do) if keep else average
    raise ValueError(decision.question)


def _patience(worth: Appraisal, last_chance: bool) -> float:
    """Return the worth below which a one-use effect is saved for later."""
    return 0.01 if last_chance or not worth.turns_left else 0.9


def _drafts(worth: Appraisal) -> _Rank:
    state, hand, planner = worth.state, worth.player.hand, Planner(worth)

    def rank(spot: int | None) -> float:
        if spot is None:
            return (
                planner.best(hand)[0] + _LATER * sum(worth.symbols[symbol] for symbol in state.active) * 0.8
            )
        pair = state.pool[spot]
        value = planner.best([*hand, *pair])[0] + _LATER * sum(map(planner.card, pair)) - 0.03 * spot
        if spot == len(state.pool) - 1:
            value += state.rules.draft.extra_experience * worth.experience
        if siege := state.siege:
            stops = [
                (siege.spot + action.steps) % len(state.pool) for action in siege.monster.actions.values()
            ]
            value += stops.count(spot) / len(stops) * (worth.effects(siege.monster.strike) - 0.5)
        return value

    return rank
