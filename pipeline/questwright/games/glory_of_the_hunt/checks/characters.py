"""Whether each player card is within the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.diagnostics.reports import counted
from questwright.games.glory_of_the_hunt.model.box import HANDS, INVENTORY, MOST_HUNTERS, Box, Hunter
from questwright.games.glory_of_the_hunt.model.dice import STATS
from questwright.link.content import Content
from questwright.records import At


@check("stat-limit", Severity.ERROR)
def stat_limit(content: Content[Box]) -> Iterator[Finding]:
    """A Hunter's stat is outside 1 to 5, or a Monster's is outside 1 to 10.

    No stat can pass these limits in play, so the card would show a value that nobody ever rolls on. Only
    Monsters reach the stats that give a re-roll.

    Bad:   hunters: [{id: giant, strength: 6}]
    Good:  hunters: [{id: giant, strength: 5}]
    """
    for whose, characters in (("Hunter", content.box.hunters), ("Monster", content.box.monsters)):
        for character in characters.values():
            for stat in STATS:
                if (value := character.stat(stat)) != character.within_limits(value):
                    message = f'"{character.name}" has {stat.capitalize()} {value}'
                    hint = f"A {whose}'s stats run from 1 to {character.top_stat}."
                    yield Finding(message, character.at / stat, hint=hint)


@check("hands-full", Severity.ERROR, breaks_engine=True)
def hands_full(content: Content[Box]) -> Iterator[Finding]:
    """A Hunter starts with equipment that two hands cannot hold.

    A Hunter equips two one-handed items or one two-handed item. An item with no `hands` cannot be equipped.

    Bad:   equipped: [longbow, buckler]
    Good:  {equipped: [longbow], inventory: [buckler]}
    """
    hint = 'Move it to "inventory".'
    for hunter in content.box.hunters.values():
        used = 0
        for position, name in enumerate(hunter.equipped):
            at, item = hunter.at / "equipped" / position, content.box.items.get(name)
            if item and not item.hands:
                yield Finding(f'"{item.name}" has no "hands", so it cannot be equipped', at, [item], hint)
            elif item and (used := used + item.hands) > HANDS:
                yield Finding(f'with "{item.name}", "{hunter.name}" needs {used} hands', at, [item], hint)
                break


@check("inventory-limit", Severity.ERROR, breaks_engine=True)
def inventory_limit(content: Content[Box]) -> Iterator[Finding]:
    """A Hunter starts with more than six items in the inventory.

    Six is the most that a Hunter carries besides what is equipped.

    Bad:   inventory: [dart, dart, dart, dart, dart, dart, knife]
    Good:  {equipped: [knife], inventory: [dart, dart, dart, dart, dart, dart]}
    """
    for hunter in content.box.hunters.values():
        if len(hunter.inventory) > INVENTORY:
            message = f'"{hunter.name}" starts with {len(hunter.inventory)} items in the inventory'
            hint = f"It holds {INVENTORY}. Equip some, or leave them out."
            yield Finding(message, hunter.at / "inventory" / INVENTORY, hint=hint)


@check("starting-equipment", Severity.ERROR, breaks_engine=True)
def starting_equipment(content: Content[Box]) -> Iterator[Finding]:
    """The deck has too few copies of an item for the Hunters who start with it.

    Starting equipment is taken out of the deck, and any four Hunters may sit down together.

    Bad:   items: [{id: longbow, copies: 1}]      # while two Hunters start with it
    Good:  items: [{id: longbow, copies: 2}]
    """
    owners: dict[str, list[tuple[int, Hunter]]] = defaultdict(list)
    for hunter in content.box.hunters.values():
        for name, count in Counter(hunter.kit).items():
            owners[name].append((count, hunter))
    for name, claims in owners.items():
        claims.sort(key=lambda claim: (claim[0], claim[1].pack == content.pack))
        party, item = claims[-MOST_HUNTERS:], content.box.items.get(name)
        if item and (wanted := sum(count for count, _ in party)) > item.copies:
            *others, last = (_last_mention(hunter, name) for _, hunter in party)
            yield Finding(
                f'a party can start with {wanted} of "{item.name}", and the deck has {item.copies}',
                last,
                related=[*others, item],
                hint=f"Add {counted(wanted - item.copies, 'card')} of it, or give a Hunter something else.",
            )


def _last_mention(hunter: Hunter, item: str) -> At:
    key, names = (
        ("inventory", hunter.inventory) if item in hunter.inventory else ("equipped", hunter.equipped)
    )
    return hunter.at / key / (len(names) - 1 - names[::-1].index(item))
