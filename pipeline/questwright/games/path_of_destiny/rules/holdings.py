"""Gaining and losing cards, Symbol tokens, Experience and Victory Points."""

from collections.abc import Iterable, Sequence

from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.terms import SYMBOLS, Symbol
from questwright.games.path_of_destiny.rules.pieces import Player, Side
from questwright.games.path_of_destiny.rules.state import State


def add_points(state: State, side: Side, amount: int, source: str) -> None:
    if amount := max(amount, -side.points):
        side.points += amount
        state.table.tally(f"points-of-{side.team}", source, amount)
        state.table.emit("points", side=side, amount=amount, source=source)


def add_experience(state: State, player: Player, amount: int) -> None:
    """Move along the Experience track. An Ability keeps its marker when Experience is lost."""
    track = state.rules.experience
    if amount := max(-player.experience, min(amount, state.most_experience - player.experience)):
        player.experience += amount
        state.table.tally(f"experience-of-{player.side.team}", amount=amount)
        state.table.emit("experience", player=player, amount=amount)
        markers = max(player.markers, track.markers_at(player.experience))
        for ability in player.character.abilities[player.markers : markers]:
            state.table.emit("unlocked", player=player, ability=ability)
        player.markers = markers


def gain_tokens(state: State, player: Player, symbols: Sequence[Symbol]) -> None:
    for symbol in symbols:
        player.tokens[symbol] += 1
    state.table.tally("symbols-gained", amount=len(symbols))
    state.table.emit("tokens-gained", player=player, symbols=symbols)


def choose_tokens(state: State, player: Player, count: int, among: Sequence[Symbol] = SYMBOLS) -> None:
    options: dict[str, Symbol] = {symbol: symbol for symbol in among}
    gain_tokens(state, player, [state.choose(player, "gain-symbol", options)] * count)


def gain_rarest_token(state: State, player: Player) -> None:
    fewest = min(map(player.count, SYMBOLS))
    choose_tokens(state, player, 1, [symbol for symbol in SYMBOLS if player.count(symbol) == fewest])


def lose_token(state: State, player: Player) -> bool:
    """Have the player return a token, and say whether there was one."""
    options: dict[str, Symbol] = {symbol: symbol for symbol in SYMBOLS if player.tokens[symbol]}
    if options:
        symbol = state.choose(player, "lose-symbol", options)
        player.tokens[symbol] -= 1
        state.table.emit("token-lost", player=player, symbol=symbol)
    return bool(options)


def by_id(cards: Iterable[ActionCard]) -> dict[str, ActionCard]:
    return {card.id: card for card in cards}


def draw(state: State, player: Player, count: int) -> None:
    if not player.automa and (cards := state.deck.deal(count)):
        player.hand += cards
        state.table.tally("cards-drawn", amount=len(cards))
        state.table.emit("drawn", player=player, count=len(cards))


def discard(state: State, player: Player, count: int, *, at_random: bool) -> None:
    for _ in range(min(count, len(player.hand))):
        if at_random:
            card = state.table.chance.pick(player.hand)
        else:
            card = state.choose(player, "discard", by_id(player.hand))
        player.hand.remove(card)
        _put_away(state, card)
        state.table.emit("discarded", player=player, card=card)


def cut_timeline(state: State, player: Player, count: int) -> list[ActionCard]:
    """Discard the first cards of a Timeline, and return them."""
    cards, player.timeline = player.timeline[:count], player.timeline[count:]
    for card in cards:
        _put_away(state, card)
    return cards


def _put_away(state: State, card: ActionCard) -> None:
    (state.boxed if card.character else state.deck.discards).append(card)
