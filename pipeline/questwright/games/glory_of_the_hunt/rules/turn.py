"""One turn: burn, lay a tile, move, then loot and attack."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from questwright.games.glory_of_the_hunt.model.box import Item, Tile
from questwright.games.glory_of_the_hunt.model.layout import CENTRE, WAY_OUT, Layout, Square
from questwright.games.glory_of_the_hunt.rules import combat, harm, loot
from questwright.games.glory_of_the_hunt.rules.board import Cell, cell_of
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.free_actions import act_freely, discard_down, free_actions
from questwright.games.glory_of_the_hunt.rules.hunt import Action, Done, Hunt, keyed

FREE, END, LEAVE = Action("free"), Action("end"), Action("leave")


@dataclass(slots=True)
class Move:
    square: Square
    steps: int


def take_turn(hunt: Hunt, figure: Figure) -> None:
    hunt.table.emit("turn", who=figure, round=hunt.round)
    if figure.state == "waiting":
        deploy(hunt, figure)
    if figure.burning_for:
        harm.burn(hunt, figure)
    if figure.in_play:
        hunt.done = Done()
        place_tile(hunt, figure)
        move(hunt, figure)
        act(hunt, figure)
        figure.count_down()
    hunt.table.end_turn()


def deploy(hunt: Hunt, monster: Figure) -> None:
    """Put the Monster in the centre of a tile with no Hunter on it. If there is none, it waits a round."""
    board, hunted = hunt.board, [cell_of(square) for square in hunt.taken(monster)]
    corners = CENTRE if monster.size == 1 else CENTRE[:1]
    squares = [
        laid.on_map(each) for laid in board.laid.values() if laid.cell not in hunted for each in corners
    ]
    free = {board.names[s]: s for s in squares if board.fits(s, monster.size) and s not in board.locked}
    if free:
        monster.square, monster.state = hunt.table.decide(monster.seat, "deploy", free), "in-play"
        hunt.table.emit("deployed", who=monster, square=board.names[monster.square])
    else:
        hunt.table.emit("waits", who=monster)


def place_tile(hunt: Hunt, figure: Figure) -> None:
    """Lay the first tile of the pile that fits. Those above it go to the bottom."""
    pile = hunt.tiles.cards
    if not pile or not hunt.board.open_ends:
        return
    misfits: list[Tile] = []
    while tile := hunt.tiles.draw():
        if ways := hunt.board.placements(tile):
            pile[:0] = reversed(misfits)
            if misfits:
                hunt.table.emit("misfits", count=len(misfits))
            options = {f"{way.cell[0]},{way.cell[1]}:{way.degrees}": way for way in ways}
            way = hunt.table.decide(figure.seat, "place", options, tile)
            lay(hunt, tile, way.cell, way.layout)
            return
        misfits.append(tile)
    pile[:0] = reversed(misfits)
    hunt.table.emit("nothing-fits")


def lay(hunt: Hunt, tile: Tile, cell: Cell, layout: Layout) -> None:
    hunt.table.saw(tile)
    laid = hunt.board.lay(tile, cell, layout)
    hunt.table.emit("laid", name=tile.name, tile=laid.number)
    if tile.cards:
        hunt.deal(laid.room_pile, tile.cards)


def rings(hunt: Hunt, figure: Figure) -> Iterator[list[Square]]:
    """Yield where a figure can walk, step by step. Hunters pass Hunters; the Monster and they block."""
    others = [other for other in hunt.others(figure) if other.is_hunter != figure.is_hunter]
    blocked = [square for other in others for square in other.squares]
    return hunt.board.walk(figure.square, blocked, key=figure.has_key, size=figure.size)


def move(hunt: Hunt, figure: Figure) -> None:
    rolled = hunt.roll_dice(figure.move)
    hunt.table.emit("move-roll", who=figure, rolled=rolled)
    while figure.in_play:
        taken, names = hunt.taken(figure), hunt.board.names
        options: dict[str, Move | Action] = {
            names[square] if steps else "stay": Move(square, steps)
            for steps, ring in enumerate(islice(rings(hunt, figure), rolled + 1))
            for square in ring
            if square not in taken
        }
        choice = hunt.table.decide(figure.seat, "move", options | _free(hunt, figure), rolled)
        if isinstance(choice, Move):
            figure.square, hunt.done.moved = choice.square, True
            return
        act_freely(hunt, figure)


def act(hunt: Hunt, figure: Figure) -> None:
    """After moving: loot, one attack and free actions in any order, until the figure ends its turn."""
    while figure.in_play:
        may_leave = figure.is_hunter and hunt.board.ground(figure.square) == WAY_OUT
        options: dict[str, combat.Strike | Action] = {
            **({} if hunt.done.attacked else combat.strikes(hunt, figure)),
            **keyed(loot.loot_actions(hunt, figure)),
            **_free(hunt, figure),
            **({"leave": LEAVE, "end": END} if may_leave else {"end": END}),
        }
        match hunt.table.decide(figure.seat, "act", options):
            case combat.Strike() as strike:
                hunt.done.attacked = True
                at_hand = [each.weapon.card for each in options.values() if isinstance(each, combat.Strike)]
                among = {card.at: card for card in at_hand if card}
                with hunt.table.playing(strike.weapon.card, among=among.values()):
                    combat.attack(hunt, figure, strike)
            case Action("flip"):
                loot.flip(hunt, figure)
            case Action("take", Item() as item):
                loot.take(hunt, figure, item)
            case Action("scatter", shown):
                loot.scatter(hunt, figure, shown)
            case Action("scatter-all"):
                loot.scatter_all(hunt, figure)
            case Action("free"):
                act_freely(hunt, figure)
            case last:
                discard_down(hunt, figure)
                if last is LEAVE:
                    harm.escape(hunt, figure)
                return


def _free(hunt: Hunt, figure: Figure) -> dict[str, Action]:
    """Whoever carries anything can at least drop it."""
    return {"free": FREE} if figure.carried or any(free_actions(hunt, figure)) else {}
