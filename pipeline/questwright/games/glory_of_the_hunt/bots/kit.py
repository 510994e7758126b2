"""Which items a Hunter keeps, uses, holds and gives away."""

from questwright.games.glory_of_the_hunt.bots.odds import Scores, harm_of
from questwright.games.glory_of_the_hunt.model.box import INVENTORY, Item
from questwright.games.glory_of_the_hunt.rules.combat import to_hit
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.free_actions import Offer
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.games.glory_of_the_hunt.verbs.effects import (
    Cleanse,
    Deal,
    Extend,
    Extinguish,
    Modify,
    Restore,
)
from questwright.table import Decision

KEY_WORTH = 5


def worth(hunt: Hunt, me: Figure, item: Item) -> float:
    """Judge an item by the best thing that it does, whatever else the Hunter has."""
    blows = []
    for weapon in item.weapons:
        blow = harm_of(weapon.attack, hunt.monster) * to_hit(me, weapon).in_36 / 36
        blows.append(blow if weapon.mode == "thrown" else 2 * blow)
    return max([*blows, 2 if item.use else 0, KEY_WORTH if item.key else 0]) + 2 * _bonus(item)


def is_wanted(hunt: Hunt, me: Figure, item: Item) -> bool:
    """Nobody needs two Keys, or a weapon no better than the one they have."""
    value = worth(hunt, me, item)
    if len(me.inventory) >= INVENTORY and value <= min(worth(hunt, me, own) for own in me.inventory):
        return False
    if item.use or item.thrown or (item.key and not me.has_key):
        return True
    alike = [own for own in me.carried if (bool(own.melee), bool(own.ranged), own.key) == _kind(item)]
    return value > max((worth(hunt, me, own) for own in alike), default=0)


def _kind(item: Item) -> tuple[bool, bool, bool]:
    return bool(item.melee), bool(item.ranged), item.key


def helps_now(me: Figure, item: Item, fighting: bool) -> bool:
    """Say whether using an item at this moment would waste none of it."""
    for effect in item.use:
        match effect:
            case Restore(amount) if me.max_hp - me.hp >= min(amount.mean, me.max_hp / 2):
                return True
            case Extinguish() if me.burning_for:
                return True
            case Cleanse() if me.flammable_for:
                return True
            case Modify(stat, by, turns) if by > 0 and me.stat(stat) < me.profile.top_stat:
                return fighting or not turns
            case Extend() | Deal():
                return True
    return False


def guard(me: Figure) -> Item | None:
    """Return the best item for a hand that is free, or that holds a second weapon."""
    room = me.free_hands or int(len(me.hands) > 1 and all(_bonus(item) <= 0 for item in me.hands))
    return max((i for i in me.inventory if 0 < i.hands <= room and _bonus(i) > 0), key=_bonus, default=None)


def _bonus(item: Item) -> int:
    return sum(item.modifiers.values())


def gift(me: Figure, friend: Figure) -> Item | None:
    """Return something that a team-mate has a use for, and its owner has not."""
    if friend not in me.team or len(friend.inventory) >= INVENTORY:
        return None
    spare_key = sum(item.key for item in me.carried) > 1 and not friend.has_key
    for item in me.inventory:
        if (item.key and spare_key) or (helps_now(friend, item, False) and not helps_now(me, item, False)):
            return item
    return None


def make_room(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    """A Hunter attacks with one weapon, so the other hand is for modifiers."""
    return {key: -_bonus(item) - worth(hunt, me, item) / 1000 for key, item in decision.options.items()}


def part_with(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {key: -worth(hunt, me, item) for key, item in decision.options.items()}


def give(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {key: item == gift(me, decision.about.to) for key, item in decision.options.items()}


def accept_trade(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    offer: Offer = decision.about
    gained, lost = (worth(hunt, me, item) if item else 0 for item in (offer.gives, offer.wants))
    return {"yes" if gained >= lost else "no": 0}
