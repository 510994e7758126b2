"""What a Hunter may do at any point of their own turn: equip, use, drop, trade, and change teams."""

from collections.abc import Iterator
from typing import NamedTuple

from questwright.games.glory_of_the_hunt.model.box import INVENTORY, Item
from questwright.games.glory_of_the_hunt.rules import harm
from questwright.games.glory_of_the_hunt.rules.board import cell_of
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Action, Cause, Hunt, keyed


class Offer(NamedTuple):
    """A trade as far as it has been put together. Either side may be nothing."""

    by: Figure
    to: Figure
    gives: Item | None = None
    wants: Item | None = None


def free_actions(hunt: Hunt, hunter: Figure) -> Iterator[Action]:
    if not hunter.is_hunter:
        return
    carried = hunter.carried
    yield from (Action("use", item) for item in carried if item.use)
    yield from (Action("equip", item) for item in hunter.inventory if item.hands)
    yield from (Action("stow", item) for item in hunter.hands)
    yield from (Action("drop", item) for item in carried)
    yield from (Action("trade", other=other) for other in traders(hunt, hunter))
    yield from (Action("join", other=other) for other in rivals(hunt, hunter))
    if len(hunter.team) > 1:
        yield Action("go-alone")


def traders(hunt: Hunt, hunter: Figure) -> list[Figure]:
    """Return the Hunters on the same tile, where either has something to give."""
    here = cell_of(hunter.square)
    near = [other for other in hunt.others(hunter) if other.is_hunter and cell_of(other.square) == here]
    return [other for other in near if hunter.carried or other.carried]


def rivals(hunt: Hunt, hunter: Figure) -> list[Figure]:
    """Return the Hunters of other teams."""
    return [other for other in hunt.hunters if other.in_play and other not in hunter.team]


def act_freely(hunt: Hunt, hunter: Figure) -> None:
    """Take one free action, or none after all."""
    options = keyed([*free_actions(hunt, hunter), Action("back")])
    match hunt.table.decide(hunter.seat, "free-action", options):
        case Action("use", Item() as item):
            use(hunt, hunter, item)
        case Action("equip", Item() as item):
            equip(hunt, hunter, item)
        case Action("stow", Item() as item):
            _stow(hunter, item)
        case Action("drop", Item() as item):
            hunter.give_up(item)
            hunt.board.pile_at(hunter.square).face_up.append(item)
        case Action("trade", _, Figure() as other):
            trade(hunt, hunter, other)
        case Action("join", _, Figure() as other):
            join(hunt, hunter, other)
        case Action("go-alone"):
            _change_team(hunter, [])


def use(hunt: Hunt, hunter: Figure, item: Item) -> None:
    hunt.table.saw(item)
    hunter.give_up(item)
    hunt.cards.discard(item)
    with hunt.table.playing(item):
        harm.suffer(hunt, hunter, item.use, Cause(f"items/{item.id}"))


def equip(hunt: Hunt, hunter: Figure, item: Item) -> None:
    """Whatever is in the way goes to the inventory."""
    if item.hands > 1:
        for held in list(hunter.hands):
            _stow(hunter, held)
    elif not hunter.free_hands:
        _stow(hunter, hunt.table.decide(hunter.seat, "make-room", _by_id(hunter.hands), item))
    hunter.inventory.remove(item)
    hunter.hands.append(item)
    hunt.done.equipped = True


def trade(hunt: Hunt, hunter: Figure, other: Figure) -> None:
    offer = Offer(hunter, other)
    gives = hunt.table.decide(hunter.seat, "give", _or_nothing(hunter.carried), offer)
    offer = offer._replace(gives=gives)
    wants = hunt.table.decide(hunter.seat, "ask-for", _or_nothing(other.carried), offer)
    if (gives or wants) and hunt.agrees(other, hunter, "accept-trade", offer._replace(wants=wants)):
        for item, giver, taker in ((gives, hunter, other), (wants, other, hunter)):
            if item:
                giver.give_up(item)
                taker.inventory.append(item)
        discard_down(hunt, other)


def discard_down(hunt: Hunt, hunter: Figure) -> None:
    while len(hunter.inventory) > INVENTORY:
        item = hunt.table.decide(hunter.seat, "discard", _by_id(hunter.inventory))
        hunter.inventory.remove(item)
        hunt.cards.discard(item)
        hunt.table.emit("discarded", who=hunter, item=item.name)


def join(hunt: Hunt, hunter: Figure, other: Figure) -> None:
    """Every member who is still in play must agree."""
    members = [member for member in other.team if member.in_play]
    if all(hunt.agrees(member, hunter, "accept-member", hunter) for member in members):
        _change_team(hunter, other.team)
        hunt.table.emit("teamed", team=hunter.team)


def _change_team(hunter: Figure, team: list[Figure]) -> None:
    hunter.team.remove(hunter)
    hunter.team = team
    team.append(hunter)


def _stow(hunter: Figure, item: Item) -> None:
    hunter.hands.remove(item)
    hunter.inventory.append(item)


def _by_id(items: list[Item]) -> dict[str, Item]:
    return {f"item:{item.id}": item for item in items}


def _or_nothing(items: list[Item]) -> dict[str, Item | None]:
    return {**_by_id(items), "nothing": None}
