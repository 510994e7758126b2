"""The table as text, as one seat sees it."""

import textwrap
from collections.abc import Iterable, Iterator

from questwright.games.path_of_destiny.model.box import ActionCard, Space
from questwright.games.path_of_destiny.model.terms import COLOURS, SYMBOLS
from questwright.games.path_of_destiny.rules.generals import defeat_threshold
from questwright.games.path_of_destiny.rules.pieces import Front, Player, Siege, Track
from questwright.games.path_of_destiny.rules.scoring import progress
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.terminal.card_text import CardText
from questwright.games.path_of_destiny.terminal.narration import SIDES

_WIDTH = 80


def draw(state: State, seat: int | None, text: CardText) -> str:
    """The Heroes talk openly, so each sees the others' cards. Neither side sees the other's."""
    viewer = None if seat is None else state.players[seat].side
    lines = [*_heading(state, text), ""]
    lines += _front(state, state.front, text) if state.front else []
    lines += _siege(state, state.siege, text) if state.siege else []
    lines += [f"This Turn: {text.line(change.worded(text.words))}" for change in state.this_turn]
    lines += ["", "Pool (* marks a card with an effect)"]
    lines += [f"  Spot {spot}: {_cards(pair, text)}" for spot, pair in enumerate(state.pool, 1)]
    for player in state.order:
        lines += ["", *_player(player, player.side is viewer, text)]
    return "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent=" " * 6) for line in lines)


def _heading(state: State, text: CardText) -> Iterator[str]:
    when = f"Chapter {state.chapter}, Turn {state.turn}: " if state.page.paths and state.chapter else ""
    yield when + text.line(state.page.name)
    if state.active:
        tokens = ", ".join(symbol or "set aside" for symbol in state.destiny) or "none yet"
        yield f"Active Symbols: {' and '.join(state.active)}. Destiny tokens: {tokens}."
    for side in state.sides:
        yield f"{SIDES[side.team]}: {side.points} VP"
        for quest, goal in side.quests:
            count = f"{progress(state, side, quest.count)} of {goal.at_least}"
            yield f"  {quest.name}, for {goal.points} VP: {count} {quest.count.replace('-', ' ')}"


def _front(state: State, front: Front, text: CardText) -> Iterator[str]:
    yield f"Generals: {defeat_threshold(state)} cards of a colour Defeat one. (x Experience, v VP, ! Dire)"
    in_effect = [card for card, _ in state.lasting_cards()]
    for colour, track in front.tracks.items():
        ship = "  Naglfar" if track is front.protected else ""
        yield f"  {track.general.name} ({colour}): {_spaces(track)}{ship}"
        if trait := track.trait:
            status = ", in effect" if trait in in_effect else ""
            yield f"    {trait.name}{status}: {text.lasting(trait.passive)}"
    for weakness in front.held:
        yield f"Weakness held, {weakness.name}: {text.effects(weakness.do, weakness.text)}"
    for sextant in front.kept:
        yield f"Sextant kept, {sextant.name}: {text.lasting(sextant.permanent)}"
    if front.sextants:
        yield f"Broken Sextant cards left: {len(front.sextants)}"


def _spaces(track: Track) -> str:
    spaces = enumerate(["start", *map(_mark, track.general.track)])
    return " ".join(f"[{mark}]" if height == track.height else mark for height, mark in spaces)


def _mark(space: Space) -> str:
    gains = [f"{amount}{unit}" for amount, unit in ((space.experience, "x"), (space.points, "v")) if amount]
    return "".join(["!", *gains] if space.dire else gains) or "-"


def _siege(state: State, siege: Siege, text: CardText) -> Iterator[str]:
    monster = siege.monster
    place = f"at spot {siege.spot + 1}" if siege.spot >= 0 else "above the Pool"
    steps = ", ".join(f"{colour} {monster.actions[colour].steps}" for colour in COLOURS)
    yield f"{monster.name}, {place}. It moves: {steps}."
    strength = monster.strength[len(state.players)]
    yield f"  {strength} VP beat it. A Hero falls at {monster.wound_limit} Wounds."
    for card in siege.naglfar_cards[-1:]:
        yield f"Naglfar follows {siege.followed.name if siege.followed else 'no one'}."
        yield f"  Play {' and '.join(card.colours)} to shake it off, or: {text.effects(card.do, card.text)}"


def _player(player: Player, open_hand: bool, text: CardText) -> Iterator[str]:
    wounds = f", {player.wounds} Wounds" if player.wounds else ""
    yield f"{player.name}: {player.experience} Experience{wounds}, {len(player.hand)} in hand"
    yield "  Symbols: " + ", ".join(f"{symbol} {player.count(symbol)}" for symbol in SYMBOLS)
    yield f"  Timeline: {_cards(player.timeline, text)}"
    if player.ready:
        yield "  Ready: " + ", ".join(ability.name for ability in player.ready.values())
    if open_hand:
        yield f"  Hand: {_cards(player.hand, text)}"
        if player.picked:
            yield f"  Face down: {_cards(player.picked, text)}"


def _cards(cards: Iterable[ActionCard], text: CardText) -> str:
    return " ".join(f"({text.brief(card)}{' *' if card.do else ''})" for card in cards) or "empty"
