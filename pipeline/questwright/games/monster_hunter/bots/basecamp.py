"""Rules of thumb for rewards, the forge and the campaign's days."""

import math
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


def _gain(hunter: Hunter, gear: Gear) -> float:
    return quality(gear) - quality(hunter.worn.get(gear.slot) if isinstance(gear, Armour) else hunter.weapon)


def _wishes(party: Party, hunter: Hunter) -> list[Gear]:
    return [g for g in recipes(party.box, hunter.id) if _gain(hunter, g) > 0.3 and unlocked(party, hunter, g)]


def _stock(party: Party) -> Counter[str]:
    return sum((hunter.inventory for hunter in party.hunters), Counter[str]())


def _needs(party: Party) -> Mapping[str, float]:
    """Weigh each missing resource by what it would help to forge, and how nearly that is paid for."""
    stock, needs = _stock(party), dict[str, float]()
    for hunter in party.hunters:
        for gear in _wishes(party, hunter):
            missing = Counter(gear.cost) - stock
            for resource in missing:
                needs[resource] = needs.get(resource, 0) + _gain(hunter, gear) / missing.total()
    return needs


def need(party: Party, resource: str) -> float:
    return _needs(party).get(resource, 0)


def carve(hunt: Hunt, hunter: Hunter, option: Carve) -> float:
    wished = [gear for gear in recipes(hunt.box, hunter.id) if option.reward.resource in gear.cost]
    held = sum(each.inventory[option.reward.resource] for each in hunt.hunters)
    useful = any(gear not in hunter.owned and _gain(hunter, gear) > 0 for gear in wished)
    return (0.2 + useful * 2 / (1 + held)) / math.pow(len(option.dice), 0.7)


def _next_job(party: Party) -> tuple[Hunter, str, Gear] | None:
    """Return what to equip, or else the best thing that the group's resources can forge."""
    for hunter in party.hunters:
        for gear in hunter.owned:
            if _gain(hunter, gear) > 0:
                return hunter, "equip", gear
    stock = _stock(party)
    paid = [(h, "forge", g) for h in party.hunters for g in _wishes(party, h) if not Counter(g.cost) - stock]
    return max(paid, key=lambda job: _gain(job[0], job[2]), default=None)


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

    def appeal(quest: Quest) -> float:
        if quest.key:
            return (50 if late or not needs else -50) - _toughness(campaign, quest) / 100
        rewards = {row.resource for row in party.box.physiology_for(quest).rewards}
        loot = sum(needs.get(resource, 0) for resource in sorted(rewards)) / (sum(needs.values()) or 1)
        losses = sum(not a.won for a in history if a.quest is quest and a.pieces >= campaign.pieces - 1)
        daring = max(0, _toughness(campaign, quest) / (beaten or 50) - 1.15)
        unlocks = (
            2 * (quest.type == "assigned") + 3 * campaign.is_free(quest) + 0.5 * (quest.type == "tempered")
        )
        return 6 * loot + unlocks - 1.5 * losses - 8 * daring

    best = max(quests, key=lambda key: appeal(quests[key]), default=None)
    return best or (fallback if fallback in options else next(iter(options)))
