"""Whether the loot does its job."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.games.glory_of_the_hunt.model.box import Box
from questwright.link.content import Content


@check("lock-without-key", Severity.ERROR)
def lock_without_key(content: Content[Box]) -> Iterator[Finding]:
    """A tile is locked, and no Hunter can come by a Key.

    Nobody could enter the room or take the Exit, which is locked unless its tile says otherwise. A Key must
    be starting equipment, or be in the deck while some room without a lock has cards.

    Bad:   items: [{id: iron-key, name: Iron Key}]
    Good:  items: [{id: iron-key, name: Iron Key, key: true}]
    """
    box = content.box
    locks = [tile for tile in box.tiles.values() if tile.needs_key]
    if not locks or any(map(content.in_doubt, ("items", "tiles", "hunters"))):
        return
    keys = {item.id: item for item in box.items.values() if item.key}
    first, *others = (tile.at / ("locked" if tile.locked else "role") for tile in locks)
    if not keys:
        hint = 'Give an item "key: true", or every tile "locked: false".'
        yield Finding(f'"{locks[0].name}" is locked, and the deck has no Key', first, others, hint)
    elif not (
        any(tile.cards and not tile.needs_key for tile in box.tiles.values())
        or any(keys.keys() & hunter.kit or content.dangles(hunter) for hunter in box.hunters.values())
    ):
        message = f'"{locks[0].name}" is locked, and no card is dealt where a Hunter with no Key can reach it'
        hint = 'Give "cards" to a room with no lock, or start a Hunter with a Key.'
        yield Finding(message, first, list(keys.values()), hint)


@check("unusable-item", Severity.WARNING)
def unusable_item(content: Content[Box]) -> Iterator[Finding]:
    """An item does nothing, or does something only while equipped and cannot be equipped.

    Melee attacks, shots and modifiers count only in a Hunter's hands. Without `hands`, the card promises
    what no player can have.

    Bad:   {id: club, name: Club, melee: {damage: 2}}
    Good:  {id: club, name: Club, hands: 1, melee: {damage: 2}}
    """
    for item in content.box.items.values():
        held = [key for key in ("melee", "ranged", "modifiers") if getattr(item, key)]
        if held and not item.hands:
            message = f'"{item.name}" cannot be equipped, so its "{held[0]}" never counts'
            yield Finding(message, item.at / held[0], hint='Add "hands: 1" or "hands: 2".', on_key=True)
        elif not (held or item.thrown or item.use or item.key):
            hint = 'Give it one of "melee", "ranged", "thrown", "modifiers", "use" and "key".'
            yield Finding(f'"{item.name}" does nothing', item.at / "id", hint=hint)
