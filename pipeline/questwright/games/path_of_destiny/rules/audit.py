"""What must be true of the table between Turns."""

from collections import Counter
from collections.abc import Iterable, Iterator

from questwright.games.path_of_destiny.model.box import copies
from questwright.games.path_of_destiny.model.terms import PAIR
from questwright.games.path_of_destiny.rules.pieces import Front, Player
from questwright.games.path_of_destiny.rules.state import State
from questwright.records import Card
from questwright.table import RuleError


def audit(state: State) -> None:
    for fault in _faults(state):
        raise RuleError(fault)


def _faults(state: State) -> Iterator[str]:
    box, players = state.box, state.players
    piles = [state.deck.cards, state.deck.discards, state.boxed, *state.pool]
    piles += [pile for player in players for pile in (player.hand, player.picked, player.timeline)]
    dealt = [card for owner in (None, *(p.character.id for p in players)) for card in box.cards_of(owner)]
    yield from _miscounted((card for pile in piles for card in pile), dealt)
    if any(card.character for pile in (state.deck.cards, state.deck.discards) for card in pile):
        yield "a starting card is in the Main deck"
    if any(len(pair) > PAIR for pair in state.pool):
        yield "a spot of the Pool holds more than a pair"
    if sorted(player.seat for player in state.order) != list(range(len(players))):
        yield "the Initiative order does not hold each player once"
    if len(state.destiny) > state.turn or not set(state.destiny) <= {None, *state.active}:
        yield "a Destiny token is out of place"
    if any(side.points < 0 for side in state.sides):
        yield "a side has fewer than no Victory Points"
    for player in players:
        yield from _player_faults(state, player)
    if state.front:
        yield from _front_faults(state, state.front)


def _player_faults(state: State, player: Player) -> Iterator[str]:
    track = state.rules.experience
    if not 0 <= player.experience <= state.most_experience or player.markers < track.markers_at(
        player.experience
    ):
        yield f"{player.name}'s Experience is off its track, or ahead of the Ability markers"
    if len(set(player.used)) < len(player.used) or any(used >= player.markers for used in player.used):
        yield f"{player.name} has used an Ability that was not ready"
    if min([player.wounds, *player.tokens.values()]) < 0:
        yield f"{player.name} has fewer than no tokens or Wounds"
    if player.automa and player.hand:
        yield "the Automa holds cards"


def _front_faults(state: State, front: Front) -> Iterator[str]:
    piled = [card for track in front.tracks.values() for card in track.weaknesses.cards]
    yield from _miscounted([*piled, *front.held], copies(state.box.weaknesses.values()))
    for track in front.tracks.values():
        if not 0 <= track.height <= len(track.general.track):
            yield f"{track.general.name} is off his Threat track"
    ship = state.box.ships.get("naglfar")
    dealt = min(ship.sextants, sum(card.copies for card in state.box.sextants.values())) if ship else 0
    if len(front.sextants) + len(front.kept) + len(front.discarded) != dealt:
        yield "a Broken Sextant card is lost or copied"
    if front.protected and not front.sextants:
        yield "Naglfar protects a General after the last Broken Sextant card"


def _miscounted(found: Iterable[Card], expected: Iterable[Card]) -> Iterator[str]:
    counts = Counter(card.id for card in found)
    counts.subtract(card.id for card in expected)
    for card_id, surplus in counts.items():
        if surplus:
            yield f'the card "{card_id}" is {"copied" if surplus > 0 else "lost"}'
