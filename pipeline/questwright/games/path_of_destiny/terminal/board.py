"""The table as text, as one seat sees it."""

import textwrap
from collections.abc import Iterable, Iterator

from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.terms import COLOURS, SYMBOLS
from questwright.games.path_of_destiny.rules.generals import defeat_threshold
from questwright.games.path_of_destiny.rules.scoring import progress
from questwright.games.path_of_destiny.rules.state import Front, Player, Siege, State, Track
from questwright.games.path_of_destiny.terminal.card_text import Voice
from questwright.games.path_of_destiny.terminal.narration import SIDES

_WIDTH = 80


def draw(state: State, seat: int | None, voice: Voice) -> str:
    """The Heroes talk openly, so each sees the others' cards. Neither side sees the other's."""
    viewer = None if seat is None else state.players[seat].side
    lines = [*_heading(state, voice), ""]
    lines += _front(state, state.front, voice) if state.front else []
    lines += _siege(state, state.siege, voice) if state.siege else []
    lines += [f"This Turn: {voice.line(change.changes(voice.words))}" for change in state.this_turn]
    lines += ["", "Pool (* marks a card with an effect)"]
    lines += [f"  Spot {spot}: {_cards(pair, voice)}" for spot, pair in enumerate(state.pool, 1)]
    for player in state.order:
        lines += ["", *_player(player, player.side is viewer, voice)]
    return "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent=" " * 6) for line in lines)


def _heading(state: State, voice: Voice) -> Iterator[str]:
    when = f"Chapter {state.chapter}, Turn {state.turn}: " if state.page.paths and state.chapter else ""
    yield when + voice.line(state.page.name)
    if state.active:
        tokens = ", ".join(symbol or "set aside" for symbol in state.destiny) or "none yet"
        yield f"Active Symbols: {' and '.join(state.active)}. Destiny tokens: {tokens}."
    for side in state.sides:
        yield f"{SIDES[side.team]}: {side.points} VP"
        for quest, goal in side.quests:
            count = f"{progress(state, side, quest.count)} of {goal.at_least}"
            yield f"  {quest.name}, for {goal.points} VP: {count} {quest.count.replace('-', ' ')}"


def _front(state: State, front: Front, voice: Voice) -> Iterator[str]:
    yield f"Generals: {defeat_threshold(state)} cards of a colour Defeat one. (x Experience, v VP, ! Dire)"
    in_effect = [card for card, _ in state.lasting_cards()]
    for colour, track in front.tracks.items():
        yield f"  {track.general.name} ({colour}): {_spaces(track)}" + "  Naglfar" * (
            track is front.protected
        )
        if trait := track.trait:
            yield f"    {trait.name}{', in effect' * (trait in in_effect)}: {voice.lasting(trait.passive)}"
    for weakness in front.held:
        yield f"Weakness held, {weakness.name}: {voice.effects(weakness.do, weakness.text)}"
    for sextant in front.kept:
        yield f"Sextant kept, {sextant.name}: {voice.lasting(sextant.permanent)}"
    if front.sextants:
        yield f"Broken Sextant cards left: {len(front.sextants)}"


def _spaces(track: Track) -> str:
    marks = [
        "!" * space.dire
        + f"{space.experience}x" * bool(space.experience)
        + f"{space.points}v" * bool(space.points)
        for space in track.general.track
    ]
    spaces = enumerate(["start", *(mark or "-" for mark in marks)])
    return " ".join(f"[{mark}]" if height == track.height else mark for height, mark in spaces)


def _siege(state: State, siege: Siege, voice: Voice) -> Iterator[str]:
    monster = siege.monster
    place = f"at spot {siege.spot + 1}" if siege.spot >= 0 else "above the Pool"
    steps = ", ".join(f"{colour} {monster.actions[colour].steps}" for colour in COLOURS)
    yield f"{monster.name}, {place}. It moves: {steps}."
    strength = monster.strength[len(state.players)]
    yield f"  {strength} VP beat it. A Hero falls at {monster.wound_limit} Wounds."
    for card in siege.naglfar_cards[-1:]:
        yield f"Naglfar follows {siege.followed.name if siege.followed else 'no one'}."
        yield f"  Play {' and '.join(card.colours)} to shake it off, or: {voice.effects(card.do, card.text)}"


def _player(player: Player, open_hand: bool, voice: Voice) -> Iterator[str]:
    wounds = f", {player.wounds} Wounds" * bool(player.wounds)
    yield f"{player.name}: {player.experience} Experience{wounds}, {len(player.hand)} in hand"
    yield "  Symbols: " + ", ".join(f"{symbol} {player.count(symbol)}" for symbol in SYMBOLS)
    yield f"  Timeline: {_cards(player.timeline, voice)}"
    if player.ready:
        yield "  Ready: " + ", ".join(ability.name for ability in player.ready.values())
    if open_hand:
        yield f"  Hand: {_cards(player.hand, voice)}"
        if player.picked:
            yield f"  Face down: {_cards(player.picked, voice)}"


def _cards(cards: Iterable[ActionCard], voice: Voice) -> str:
    return " ".join(f"({voice.brief(card)}{' *' * bool(card.do)})" for card in cards) or "empty"
