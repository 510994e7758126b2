"""The Playing Step: cards, then Abilities."""

from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.terms import PAIR
from questwright.games.path_of_destiny.rules.holdings import by_id
from questwright.games.path_of_destiny.rules.pieces import Player
from questwright.games.path_of_destiny.rules.state import State

NOTHING = "(none)"
"""The key for passing, which no card's id can be."""


def play_cards(state: State) -> None:
    """All choose face down. Then, in Initiative order, each lays and resolves their cards."""
    for player in state.order:
        while player.hand and len(player.picked) < PAIR:
            card = state.choose(player, "play", by_id(player.hand))
            player.hand.remove(card)
            player.picked.append(card)
    for player in state.order:
        while player.picked:
            _lay(state, player, player.picked.pop(0))
        if player.automa:
            state.resolve(player.automa.each_turn, player)
    for player in state.order:
        use_abilities(state, player)


def play_extra_card(state: State, player: Player) -> None:
    options: dict[str, ActionCard | None] = {**by_id(player.hand), NOTHING: None}
    if card := state.choose(player, "extra-card", options):
        player.hand.remove(card)
        _lay(state, player, card)


def use_abilities(state: State, player: Player) -> None:
    while (ready := player.ready) and not state.forbids(player, "no-abilities"):
        options: dict[str, int | None] = {f"ability-{position + 1}": position for position in ready}
        position = state.choose(player, "ability", options | {NOTHING: None})
        if position is None:
            return
        ability = player.character.abilities[position]
        player.used.append(position)
        player.side.deeds["abilities-used"] += 1
        state.table.saw(ability)
        state.table.emit("ability", player=player, ability=ability)
        with state.table.playing(ability):
            state.resolve(ability.do, player)


def _lay(state: State, player: Player, card: ActionCard) -> None:
    player.timeline.append(card)
    player.side.deeds["multicoloured-cards"] += card.multicoloured
    state.table.saw(card)
    state.table.emit("played", player=player, card=card)
    with state.table.playing(card, among=by_id([card, *player.hand]).values()):
        if card.symbols:
            state.table.tally("symbols-gained", amount=len(card.symbols))
        state.resolve(card.do, player)
