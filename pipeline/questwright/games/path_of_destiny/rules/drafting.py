"""The Drafting Step, and the Pool."""

from questwright.games.path_of_destiny.model.terms import PAIR
from questwright.games.path_of_destiny.rules.holdings import add_experience
from questwright.games.path_of_destiny.rules.pieces import Player
from questwright.games.path_of_destiny.rules.state import State


def fill_pool(state: State) -> None:
    if state.rules.draft.leftovers == "discard":
        for pair in state.pool:
            state.deck.discard(*pair)
            pair.clear()
    for pair in state.pool:
        pair += state.deck.deal(PAIR - len(pair))


def draft_cards(state: State) -> None:
    """Each player takes a pair or draws blind. The spots taken, from the top, give the next order."""
    if state.abilities.switched("hunt-drafts-first"):
        state.order.sort(key=lambda player: player.is_hero)
    for player in state.order:
        _draft(state, player)
    blind = -1 if state.rules.draft.blind == "first" else len(state.pool)
    state.order.sort(key=lambda player: blind if player.spot is None else player.spot)


def _draft(state: State, player: Player) -> None:
    options: dict[str, int | None] = {f"spot-{i + 1}": i for i, pair in enumerate(state.pool) if pair}
    if not (options and state.forbids(player, "no-blind-draft")):
        options["blind"] = None
    player.spot = spot = state.choose(player, "draft", options)
    if spot is None:
        cards = state.deck.deal(PAIR)
    else:
        cards, state.pool[spot] = state.pool[spot], []
    (player.picked if player.automa else player.hand).extend(cards)
    state.table.emit("drafted", player=player, cards=() if spot is None else cards)
    if spot == len(state.pool) - 1:
        add_experience(state, player, state.rules.draft.extra_experience)
