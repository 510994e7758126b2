"""Laying out the table."""

from dataclasses import dataclass

from questwright.games.path_of_destiny.model.box import Box, Character, Monster, Tale, copies
from questwright.games.path_of_destiny.model.terms import OWN_DEEDS, Mode
from questwright.games.path_of_destiny.rules.holdings import add_points
from questwright.games.path_of_destiny.rules.pieces import Front, Player, Side, Siege, Track
from questwright.games.path_of_destiny.rules.state import State
from questwright.table import Deck, Table


@dataclass(frozen=True, slots=True)
class Lineup:
    """Who plays what."""

    mode: Mode
    tale: Tale
    party: tuple[Character, ...]
    opponent: Character | Monster

    @property
    def seated(self) -> list[Character | Monster]:
        return [*self.party, self.opponent] if self.mode == "versus" else [*self.party]


def lay_out(box: Box, lineup: Lineup, table: Table) -> State:
    rules, heroes, opponent = box.rules["rules"], Side("heroes"), lineup.opponent
    seating = rules.players[len(lineup.seated)]
    players = [Player(character, heroes, seat) for seat, character in enumerate(lineup.party)]
    if isinstance(opponent, Character):
        automa = box.automas["automa"] if lineup.mode == "solo" else None
        players.append(Player(opponent, Side("hunt"), len(players), automa))
    state = State(
        table,
        box,
        rules,
        seating,
        players,
        order=sorted(players, key=lambda player: player.character.initiative),
        deck=Deck(table, box.cards_of(None), recycles=True),
        page=box.tale_cards[lineup.tale.start],
        pool=[[] for _ in range(seating.spots)],
    )
    for player in players:
        (state.boxed if player.automa else player.hand).extend(box.cards_of(player.character.id))
        player.markers = rules.experience.markers_at(0)
    if isinstance(opponent, Monster):
        cards = Deck(
            table, copies(card for card in box.naglfar_cards.values() if card.monster == opponent.id)
        )
        state.siege = Siege(opponent, cards.deal(rules.chapters))
    else:
        state.front = _front(box, players[-1], table)
        add_points(state, heroes, seating.head_start, "head-start")
    for side in state.sides:
        _deal_side_quests(state, side)
    return state


def _front(box: Box, hunt: Player, table: Table) -> Front:
    front = Front(hunt, {})
    for general in box.generals_in_order:
        traits = Deck(table, copies(card for card in box.traits.values() if card.general == general.id))
        pile = Deck(table, copies(card for card in box.weaknesses.values() if card.general == general.id))
        front.tracks[general.colour] = Track(general, traits.draw(), pile)
    if ship := box.ships.get("naglfar"):
        front.sextants = Deck(table, copies(box.sextants.values())).deal(ship.sextants)
    return front


def _deal_side_quests(state: State, side: Side) -> None:
    deal = state.rules.side_quests
    quests = [quest for quest in state.box.side_quests.values() if quest.team == side.team]
    possible = Deck(state.table, copies(quest for quest in quests if state.front or quest.count in OWN_DEEDS))
    backs = len(state.heroes) >= deal.back_from
    side.quests = [(quest, quest.back if backs else quest.front) for quest in possible.deal(deal.dealt)]
