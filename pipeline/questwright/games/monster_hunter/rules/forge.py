"""The basecamp's forge: trading, forging and changing equipment."""

from typing import NamedTuple

from questwright.games.monster_hunter.model import Armour, Box, Gear, Weapon
from questwright.games.monster_hunter.rules.party import Hunter, Party


class Job(NamedTuple):
    verb: str
    gear: Gear | None = None


class Trade(NamedTuple):
    giver: Hunter
    thing: str | Armour
    """A resource's id, or a piece of armour."""


def recipes(box: Box, hunter: str) -> list[Gear]:
    """Return what a hunter's forge reference lists."""
    cards = box.forge_references_of[hunter]
    weapons: list[Gear] = [box.weapons[name] for card in cards for name in card.weapons]
    return weapons + [box.armour[name] for card in cards for name in card.armour]


def unlocked(party: Party, hunter: Hunter, gear: Gear) -> bool:
    """Say whether a hunter could forge something, given its cost."""
    if gear in hunter.owned or not gear.cost:
        return False
    unlimited = party.rules.armour_is_unlimited
    if not unlimited and sum(gear in each.owned for each in party.hunters) >= gear.copies:
        return False
    return (
        not (isinstance(gear, Weapon) and gear.upgrades) or party.box.weapons[gear.upgrades] in hunter.owned
    )


def key_of(gear: Gear) -> str:
    return f"{'weapon' if isinstance(gear, Weapon) else 'armour'}:{gear.id}"


def visit_forge(party: Party) -> None:
    """Hunters come in any order, as often as they like."""
    visitors = {"-": None, **{hunter.id: hunter for hunter in party.hunters}}
    while hunter := party.table.decide(None, "forge-visit", visitors):
        while (job := party.table.decide(hunter.seat, "forge", jobs(party, hunter), hunter)).verb != "leave":
            if job.gear is None:
                receive(party, hunter)
            elif job.verb == "forge":
                forge(party, hunter, job.gear)
            else:
                hunter.equip(job.gear)


def jobs(party: Party, hunter: Hunter) -> dict[str, Job]:
    options = {"-": Job("leave")}
    for gear in recipes(party.box, hunter.id):
        paid = all(hunter.inventory[resource] >= count for resource, count in gear.cost.items())
        if paid and unlocked(party, hunter, gear):
            options[f"forge:{key_of(gear)}"] = Job("forge", gear)
    in_use = hunter.gear
    options |= {f"equip:{key_of(gear)}": Job("equip", gear) for gear in hunter.owned if gear not in in_use}
    return options | ({"trade": Job("trade")} if trades(party, hunter) else {})


def forge(party: Party, hunter: Hunter, gear: Gear) -> None:
    hunter.inventory.subtract(gear.cost)
    hunter.owned.append(gear)
    party.table.tally("forged", gear.id)


def trades(party: Party, hunter: Hunter) -> dict[str, Trade]:
    """Resources and armour may change hands. Weapons may not."""
    options: dict[str, Trade] = {}
    for giver in party.hunters:
        if giver is not hunter:
            options |= {
                f"{giver.id}:{resource}": Trade(giver, resource) for resource in sorted(+giver.inventory)
            }
            pieces = [gear for gear in giver.owned if isinstance(gear, Armour) and gear not in hunter.owned]
            options |= {f"{giver.id}:{key_of(piece)}": Trade(giver, piece) for piece in pieces}
    return options


def receive(party: Party, hunter: Hunter) -> None:
    if not (trade := party.table.decide(hunter.seat, "trade", {"-": None, **trades(party, hunter)}, hunter)):
        return
    giver, thing = trade
    if isinstance(thing, str):
        giver.inventory[thing] -= 1
        hunter.inventory[thing] += 1
    else:
        giver.owned.remove(thing)
        hunter.owned.append(thing)
        if giver.worn.get(thing.slot) is thing:
            del giver.worn[thing.slot]
