"""Hunters' cards: starting sets, damage decks, swaps, forge lines and arena equipment."""

from collections import Counter
from collections.abc import Iterator

from questwright.adventures.graphs import strongly_connected
from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.monster_hunter.model import Box, Weapon
from questwright.games.monster_hunter.model.symbols import ATTACK_DECK, PARTY_SIZES, SLOTS
from questwright.link.content import Content


@check("starting-set", Severity.ERROR, breaks_engine=True)
def starting_set(content: Content[Box]) -> Iterator[Finding]:
    """A hunter's starting set is not 1 weapon, 3 pieces of armour and 20 attack cards.

    These are the cards that name the hunter and say `starting: true`, with one piece for each slot.

    Bad:   19 starting attack cards
    Good:  20 of them
    """
    box = content.box
    for hunter in box.hunters.values():
        if content.dangles(hunter):
            continue
        weapons = sum(weapon.starting for weapon in box.weapons_of[hunter.id])
        slots = sorted(piece.slot for piece in box.armour_of[box.lender(hunter.id)] if piece.starting)
        cards = box.starting_deck(hunter.id).total()
        for kind, right, fault in (
            ("weapons", weapons == 1, f"{weapons} weapons, not 1"),
            (
                "armour",
                slots == sorted(SLOTS),
                f"armour for {', '.join(slots) or 'no slot'}, not head, body and legs",
            ),
            ("attack-cards", cards == ATTACK_DECK, f"{cards} attack cards, not {ATTACK_DECK}"),
        ):
            if not right and not content.in_doubt(kind, "hunter", hunter.id):
                yield Finding(f"the starting set of {hunter.name} has {fault}", hunter)


@check("damage-cards", Severity.ERROR)
def damage_cards(content: Content[Box]) -> Iterator[Finding]:
    """Some party's weapons need more damage cards of one value than the box has.

    Up to four hunters build their damage decks from the same cards, each with any of their weapons.

    Bad:   four weapons with damage-deck: {4: 6}, and 20 cards of value 4
    Good:  24 cards of value 4
    """
    box, supply = content.box, Counter[int]()
    if content.in_doubt("damage-cards"):
        return
    for card in box.damage_cards.values():
        supply[card.value] += card.copies
    for value in sorted({value for weapon in box.weapons.values() for value in weapon.damage_deck}):
        users = [[w for w in box.weapons_of[hunter] if value in w.damage_deck] for hunter in box.hunters]
        greediest = [max(own, key=lambda weapon: weapon.damage_deck[value]) for own in users if own]
        party = sorted(greediest, key=lambda weapon: -weapon.damage_deck[value])[: max(PARTY_SIZES)]
        if (needed := sum(weapon.damage_deck[value] for weapon in party)) > supply[value]:
            party.sort(key=lambda weapon: weapon.pack != content.pack)
            names = ", ".join(weapon.name for weapon in party)
            message = (
                f"a party with {names} needs {needed} damage cards of value {value}, and there are "
                f"{supply[value]}"
            )
            yield Finding(
                message, party[0].at / "damage-deck" / str(value), hint="Use fewer, or add damage cards."
            )


@check("weapon-swap", Severity.ERROR, breaks_engine=True)
def weapon_swap(content: Content[Box]) -> Iterator[Finding]:
    """A weapon's swap does not leave a legal attack deck.

    It must remove cards that the starting deck holds, and add cards of the same hunter that the box has.

    Bad:   {remove: rising-slash, add: sky-cleaver, count: 9}
    Good:  {remove: rising-slash, add: sky-cleaver, count: 2}
    """
    box = content.box
    for weapon in box.weapons.values():
        if content.dangles(weapon) or content.in_doubt("attack-cards", "hunter", weapon.hunter):
            continue
        deck = box.starting_deck(weapon.hunter)
        for swap in weapon.swaps:
            if removed := box.attack_cards.get(swap.remove or ""):
                if deck[removed.id] < swap.count:
                    held = max(0, deck[removed.id])
                    message = f"this removes {swap.count} of {removed.name}, and the deck has {held}"
                    yield Finding(message, swap.at / "remove")
                deck[removed.id] -= swap.count
            if added := box.attack_cards.get(swap.add or ""):
                deck[added.id] += swap.count
                if added.hunter not in (weapon.hunter, box.lender(weapon.hunter)):
                    message = f"{added.name} is another hunter's card"
                    yield Finding(message, swap.at / "add", [added.at / "hunter"])
                elif deck[added.id] > added.copies:
                    message = f"this needs {deck[added.id]} of {added.name}, and the box has {added.copies}"
                    yield Finding(message, swap.at / "add", [added])


@check("forge-line", Severity.ERROR)
def forge_line(content: Content[Box]) -> Iterator[Finding]:
    """A line of weapons has a loop or a missing step, or a forge reference lists what cannot be forged.

    A hunter must own the weapon before in the line, so each step has to be on their forge reference.

    Bad:   weapons: [bone-slasher]      # which upgrades bone-blade
    Good:  weapons: [bone-blade, bone-slasher]
    """
    box = content.box
    lines = {weapon.id: [weapon.upgrades] for weapon in box.weapons.values() if weapon.upgrades}
    for loop in map(sorted, strongly_connected(lines)):
        if len(loop) > 1 or lines[loop[0]] == loop:
            message = f"these weapons upgrade each other in a loop: {', '.join(loop)}"
            yield Finding(
                message, box.weapons[loop[0]].at / "upgrades", hint='The first of a line has no "upgrades".'
            )
    for card in box.forge_references.values():
        if content.dangles(card) or content.in_doubt("forge-references", "hunter", card.hunter):
            continue
        listed = {name for other in box.forge_references_of[card.hunter] for name in other.weapons}
        for kind, names, records in (
            ("weapons", card.weapons, box.weapons),
            ("armour", card.armour, box.armour),
        ):
            for index, name in enumerate(names):
                gear, at = records.get(name), card.at / kind / index
                before = box.weapons.get(gear.upgrades or "") if isinstance(gear, Weapon) else None
                if isinstance(gear, Weapon) and gear.hunter != card.hunter and gear.hunter in box.hunters:
                    yield Finding(f"{gear.name} is another hunter's weapon", at, [gear.at / "hunter"])
                elif gear and not gear.cost:
                    yield Finding(f"{gear.name} has no cost, so it cannot be forged", at, [gear])
                elif (
                    gear
                    and before
                    and before.id not in listed
                    and not (before.starting and before.hunter == card.hunter)
                ):
                    message = f"{gear.name} upgrades {before.name}, which this hunter cannot forge"
                    yield Finding(message, at, [gear.at / "upgrades"], f"List {before.id} here too.")


@check("arena-equipment", Severity.ERROR)
def arena_equipment(content: Content[Box]) -> Iterator[Finding]:
    """An arena quest gives one hunter two weapons, or two pieces of armour for one slot.

    Players would not know which to take.

    Bad:   armour: [bone-helm, alloy-helm]
    Good:  armour: [bone-helm, alloy-mail]
    """
    box = content.box
    for arena in box.arena_quests.values():
        places = {
            "weapons": [
                (i, box.weapons[name].hunter) for i, name in enumerate(arena.weapons) if name in box.weapons
            ],
            "armour": [
                (i, box.armour[name].slot) for i, name in enumerate(arena.armour) if name in box.armour
            ],
        }
        for kind, uses in places.items():
            for (first, use), (second, _) in repeats(uses, key=lambda pair: pair[1]):
                yield Finding(
                    f'"{use}" is equipped twice', arena.at / kind / second, [arena.at / kind / first]
                )
