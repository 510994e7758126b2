"""Equipping and using items."""

from collections.abc import Callable, Iterable

from questwright.games.gloomhaven.model.mercenaries import Item
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure, Gear
from questwright.games.gloomhaven.rules.party import Mercenary
from questwright.table import Table


def fits(item: Item, worn: Iterable[Item], level: int) -> bool:
    """One each on head, body and legs, two hands' worth, and a small item for every two levels."""
    slots = [each.slot for each in (*worn, item)]
    if item.slot in ("one-hand", "two-hands"):
        return slots.count("one-hand") + 2 * slots.count("two-hands") <= 2
    return slots.count(item.slot) <= ((level + 1) // 2 if item.slot == "small" else 1)


def equip(table: Table, sheet: Mercenary) -> list[Gear]:
    """Have a player choose among items that compete for a slot, or that bring -1 cards."""
    worn = [item for item in sheet.items if not item.minus_ones and _uncontested(item, sheet)]
    while spare := {
        each.id: each for each in sheet.items if each not in worn and fits(each, worn, sheet.level)
    }:
        options: dict[str, Item | None] = {f"item:{key}": item for key, item in spare.items()}
        if not (item := table.decide(sheet.seat, "equip", options | {"done": None})):
            break
        worn.append(item)
    return [Gear(item) for item in worn]


def _uncontested(item: Item, sheet: Mercenary) -> bool:
    return fits(item, (each for each in sheet.items if each is not item), sheet.level)


def ready(figure: Figure, applies: Callable[[Item], object]) -> list[Gear]:
    """Return the items that could be used now. Stun leaves only those that work by themselves."""
    if not isinstance(figure, Character):
        return []
    usable = (each for each in figure.gear if each.state == "ready" and (each.automatic or figure.able()))
    return [each for each in usable if applies(each.item)]


def wanted(
    fight: Fight, figure: Figure, applies: Callable[[Item], object], about: object = None
) -> list[Gear]:
    """Return the items that apply by themselves, and those that the player adds."""
    if not isinstance(figure, Character):
        return []
    options = {"keep": False, "use": True}
    return [
        each
        for each in ready(figure, applies)
        if each.automatic or fight.table.decide(figure.seat, "use-item", options, (each.item, about))
    ]


def use(fight: Fight, figure: Figure, gear: Gear) -> None:
    """An item with charges is spent or consumed only with the last of them."""
    item = gear.item
    fight.table.saw(item)
    if item.use != "always":
        fight.table.emit("item-used", figure=figure, item=item.name)
        gear.uses += 1
        if gear.uses >= (item.charges or 1):
            gear.state, gear.uses = item.use, 0
