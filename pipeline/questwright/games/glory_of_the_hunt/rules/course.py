"""The course of a game: setting up, the rounds, and who has won."""

from itertools import groupby

from questwright.games.glory_of_the_hunt.model.layout import CENTRE
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.harm import HuntOver
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.games.glory_of_the_hunt.rules.turn import lay, take_turn
from questwright.table import Result

UNFINISHED = Result(False, "unfinished")


def play(hunt: Hunt) -> Result:
    """The Monster comes last in the order, so the first round opens with the Hunters' free turn."""
    set_up(hunt)
    try:
        while hunt.round < hunt.lineup.rounds:
            hunt.round += 1
            for figure in hunt.order:
                if figure.state in ("waiting", "in-play"):
                    take_turn(hunt, figure)
        result = UNFINISHED
    except HuntOver:
        result = outcome(hunt)
    _tally(hunt, result)
    return result


def set_up(hunt: Hunt) -> None:
    box, table = hunt.box, hunt.table
    cards = [card for card in box.deck for _ in range(card.copies)]
    for figure, hunter in zip(hunt.hunters, hunt.lineup.party, strict=True):
        figure.hands = [box.items[name] for name in hunter.equipped]
        figure.inventory = [box.items[name] for name in hunter.inventory]
        for item in figure.carried:
            table.saw(item)
            cards.remove(item)
    hunt.cards.shuffle_in(*cards)
    hunt.tiles.shuffle_in(*(t for t in box.tiles.values() if t.role != "home" for _ in range(t.copies)))
    home = next(tile for tile in box.tiles.values() if tile.role == "home")
    lay(hunt, home, (0, 0), home.grid)
    for figure in hunt.hunters:
        free = {hunt.board.names[square]: square for square in CENTRE if square not in hunt.taken(figure)}
        figure.square, figure.state = table.decide(figure.seat, "deploy", free), "in-play"
    for figure in hunt.figures:
        table.saw(figure.profile)
    hunt.order = [*roll_off(hunt, hunt.hunters), hunt.monster]
    table.emit("order", order=hunt.order)


def roll_off(hunt: Hunt, hunters: list[Figure]) -> list[Figure]:
    """Order Hunters by a die, highest first. Those who tie roll again among themselves."""
    if len(hunters) == 1:
        return hunters
    rolls = {hunter: hunt.table.roll() for hunter in hunters}
    hunt.table.emit("roll-off", rolls=rolls)
    ranked = groupby(sorted(hunters, key=rolls.__getitem__, reverse=True), rolls.__getitem__)
    return [hunter for _, tied in ranked for hunter in roll_off(hunt, list(tied))]


def winners(hunt: Hunt) -> list[Figure]:
    """Return the living with the highest score, who share the win."""
    living = [figure for figure in hunt.figures if figure.state != "dead"]
    best = max(figure.score for figure in living)
    return [figure for figure in living if figure.score == best]


def outcome(hunt: Hunt) -> Result:
    """A game counts as won when a Hunter is among its winners."""
    best = winners(hunt)
    if hunt.monster.state == "dead":
        return Result(True, "monster-slain")
    if hunt.monster not in best:
        return Result(True, "escaped-with-most-glory")
    if len(best) > 1:
        return Result(True, "tied-with-monster")
    fled = any(hunter.state == "escaped" for hunter in hunt.hunters)
    return Result(False, "escaped-with-less-glory" if fled else "hunters-slain")


def _tally(hunt: Hunt, result: Result) -> None:
    tally, best = hunt.table.tally, [] if result == UNFINISHED else winners(hunt)
    tally("rounds", amount=hunt.round)
    tally("tiles-laid", amount=len(hunt.board.laid))
    for figure in hunt.figures:
        key = f"{figure.profile.at[0]}/{figure.profile.id}"
        tally("glory", key, figure.glory)
        tally("winners", key, int(figure in best))
        if figure.is_hunter:
            tally("hunters-slain", key, int(figure.state == "dead"))
            tally("hunters-escaped", key, int(figure.state == "escaped"))
