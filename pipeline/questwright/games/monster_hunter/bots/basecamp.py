"""Rules of thumb for rewards, the forge and the campaign's days."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from questwright.games.monster_hunter.model import Armour, Gear, Quest, Weapon
from questwright.games.monster_hunter.rules.campaign import Campaign
from questwright.games.monster_hunter.rules.forge import key_of, recipes, unlocked
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter, Party
from questwright.games.monster_hunter.rules.rewards import Carve

_LAST_DAYS = 4
"""With this many days left, only a key quest is worth a day."""
_SPARE_FOR_A_BARTER = 4
"""Common resources in stock, for each that is to be had by barter."""
_WEAPONS_FIRST = 4
"""The careful bot wants a weapon this many times as much as armour of the same quality."""


def quality(gear: Gear | None) -> float:
    if gear is None:
        return -1
    value = gear.armour + 0.3 * sum(gear.resistances.values()) + 0.4 * len(gear.abilities) + 0.1 * gear.rarity
    if isinstance(gear, Weapon):
        deck = gear.damage_deck
        value += 4 * sum(face * count for face, count in deck.items()) / sum(deck.values()) + 0.2 * len(
            gear.swaps
        )
    return value


def improvement(hunter: Hunter, gear: Gear) -> float:
    return quality(gear) - quality(hunter.worn.get(gear.slot) if isinstance(gear, Armour) else hunter.weapon)


def _wishes(party: Party, hunter: Hunter) -> list[Gear]:
    return [
        g
        for g in recipes(party.box, hunter.id)
        if improvement(hunter, g) > 0.3 and unlocked(party, hunter, g)
    ]


def _stock(party: Party) -> Counter[str]:
    return sum((hunter.inventory for hunter in party.hunters), Counter[str]())


def _needs(party: Party) -> Mapping[str, float]:
    """Weigh each missing resource by what it would help to forge, and how nearly that is paid for."""
    stock, needs = _stock(party), dict[str, float]()
    for hunter in party.hunters:
        for gear in _wishes(party, hunter):
            missing, gain = Counter(gear.cost) - stock, improvement(hunter, gear)
            if party.rules.careful_bot and isinstance(gear, Weapon):
                gain *= _WEAPONS_FIRST
            for resource in missing:
                needs[resource] = needs.get(resource, 0) + gain / missing.total()
    return needs


def need(party: Party, resource: str) -> float:
    return _needs(party).get(resource, 0)


def carve(hunt: Hunt, hunter: Hunter, options: Mapping[str, Carve]) -> str:
    """Take what the forge lacks most, for each die that it uses up."""
    needs = _needs(hunt.party)
    return max(
        options, key=lambda key: (0.5 + needs.get(options[key].reward.resource, 0)) / len(options[key].dice)
    )


def _can_barter_for_a_weapon(party: Party) -> bool:
    """Say whether some weapon lacks only a few common resources, and the party has others to spare."""
    stock, resources = _stock(party), party.box.resources
    spare = sum(count for resource, count in stock.items() if resources[resource].common)
    for hunter in party.hunters:
        for gear in _wishes(party, hunter):
            missing = Counter(gear.cost) - stock
            few = missing.total() <= min(len(party.hunters), spare // _SPARE_FOR_A_BARTER)
            if few and isinstance(gear, Weapon) and all(resources[resource].common for resource in missing):
                return True
    return False


def _saved_for_weapons(party: Party) -> Counter[str]:
    """Return the cost of each hunter's nearest weapon. Weapons win quests, so armour gets what is left."""
    stock, saved = _stock(party), Counter[str]()
    for hunter in party.hunters:
        costs = [Counter(gear.cost) for gear in _wishes(party, hunter) if isinstance(gear, Weapon)]
        saved += min(costs, key=lambda cost: (cost - stock).total(), default=Counter())
    return saved


def _next_job(party: Party) -> tuple[Hunter, str, Gear] | None:
    """Return what to equip, or else the best thing that the group's resources can forge."""
    for hunter in party.hunters:
        for gear in hunter.owned:
            if improvement(hunter, gear) > 0:
                return hunter, "equip", gear
    stock = _stock(party)
    paid = [(h, "forge", g) for h in party.hunters for g in _wishes(party, h) if not Counter(g.cost) - stock]
    if party.rules.careful_bot:
        spare = stock - _saved_for_weapons(party)
        paid = [job for job in paid if isinstance(job[2], Weapon) or not Counter(job[2].cost) - spare]
    return max(paid, key=lambda job: improvement(job[0], job[2]), default=None)


def at_the_forge(party: Party, question: str, visitor: Hunter | None, options: Mapping[str, Any]) -> str:
    if not (job := _next_job(party)):
        return "-"
    hunter, verb, gear = job
    if question == "forge-visit":
        return hunter.id
    if hunter is not visitor:
        return "-"
    if question == "forge":
        return key if (key := f"{verb}:{key_of(gear)}") in options else "trade"
    missing = Counter(gear.cost) - hunter.inventory
    return next((key for key, trade in options.items() if trade and trade.thing in missing), "-")


def _toughness(campaign: Campaign, quest: Quest) -> float:
    card = campaign.party.box.physiology_for(quest)
    return card.health * (1 + sum(part.armour for part in card.parts) / len(card.parts) / 3)


def plan(campaign: Campaign, options: Mapping[str, Any]) -> str:
    """Hunt what the forge needs, leave what has just proved too hard, and go for a key quest in the end."""
    party, history = campaign.party, campaign.history
    quests = {key: quest for key, quest in options.items() if isinstance(quest, Quest)}
    fallback = "downtime" if "downtime" in options and campaign.days else "give-up"
    if len(history) >= 8 and not any(attempt.won for attempt in history[-8:]):
        quests = {
            key: quest for key, quest in quests.items() if campaign.days and not campaign.is_free(quest)
        }
    needs = _needs(party)
    late = campaign.days is not None and campaign.days - campaign.day <= _LAST_DAYS
    beaten = max((_toughness(campaign, attempt.quest) for attempt in history if attempt.won), default=0)

    def lost(quest: Quest) -> int:
        return sum(not a.won for a in history if a.quest is quest and a.pieces >= campaign.pieces - 1)

    def appeal(quest: Quest) -> float:
        if quest.key:
            return (50 if late or not needs else -50) - _toughness(campaign, quest) / 100
        rewards = {row.resource for row in party.box.physiology_for(quest).rewards}
        loot = sum(needs.get(resource, 0) for resource in sorted(rewards)) / (sum(needs.values()) or 1)
        daring = max(0, _toughness(campaign, quest) / (beaten or 50) - 1.15)
        unlocks = (
            2 * (quest.type == "assigned") + 3 * campaign.is_free(quest) + 0.5 * (quest.type == "tempered")
        )
        return 6 * loot + unlocks - 1.5 * lost(quest) - 8 * daring

    best = max(quests, key=lambda key: appeal(quests[key]), default=None)
    if party.rules.careful_bot and best and fallback == "downtime" and not late:
        hopeless = lost(quests[best]) >= 2 and not campaign.is_free(quests[best])
        if campaign.day % 2 and (hopeless or _can_barter_for_a_weapon(party)):  # At most every other day.
            return fallback
    return best or (fallback if fallback in options else next(iter(options)))
