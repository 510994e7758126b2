"""Applying what an event, a treasure, a scenario or a retirement gives."""

from collections.abc import Iterable, Sequence

from questwright.games.gloomhaven.model import effects as give
from questwright.games.gloomhaven.model.mercenaries import Item
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.growth import change_checkmarks
from questwright.games.gloomhaven.rules.party import Mercenary, Party


def apply(party: Party, effects: Iterable[give.Effect], only: Mercenary | None = None) -> None:
    """What concerns characters goes to `only`, if given: a treasure is its looter's alone."""
    members = [only] if only else party.members
    for effect in effects:
        if not isinstance(effect, give.Choose):
            party.table.emit("effect", effect=effect, who=only)
        match effect:
            case give.Share():
                share_out(party, effect, members)
            case give.GainItem(name):
                _give_item(party, party.box.items[name], members)
            case give.StartWith(handicap):
                for sheet in members if handicap.who == "all" else [_who(party, members, handicap)]:
                    sheet.handicaps.append(handicap)
            case give.Choose(choices):
                options = {f"choice-{number}": each for number, each in enumerate(choices, 1)}
                apply(party, party.table.decide(None, "reward", options).do, only)
            case give.ManualEffect():
                party.table.skip(effect)
            case _:
                _change_world(party, effect)


def _change_world(party: Party, effect: give.Effect) -> None:
    match effect:
        case give.Reputation(amount):
            party.reputation = max(
                -tables.MOST_REPUTATION, min(tables.MOST_REPUTATION, party.reputation + amount)
            )
        case give.Prosperity(amount):
            floor = tables.PROSPERITY[party.prosperity - 1]
            party.marks = max(floor, min(tables.PROSPERITY[-1], party.marks + amount))
        case give.Design(name):
            _add(party.designs, name)
        case give.Unlock(name):
            _add(party.unlocked, name)
        case give.UnlockClass(name) if name in party.classes:
            apply(party, [give.DrawRandom("scenario"), give.DrawRandom("item-design")])
        case give.UnlockClass(name):
            party.classes.append(name)
        case give.Achieve(name):
            _achieve(party, name)
        case give.Forfeit(name):
            _forfeit(party, name)
        case give.AddEvent(name) if (event := party.box.events[name]) not in party.events[event.deck]:
            party.events[event.deck].append(event)
            party.table.shuffle(party.events[event.deck])
        case give.DrawRandom(what):
            _draw_random(party, what == "scenario")


def _add(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)


def _draw_random(party: Party, scenario: bool) -> None:
    box = party.box
    left: list[give.Effect] = (
        [give.Unlock(each.id) for each in box.in_order() if each.random and each.id not in party.unlocked]
        if scenario
        else [
            give.Design(each.id)
            for each in box.items.values()
            if each.random and each.id not in party.designs
        ]
    )
    if left:
        apply(party, [party.table.chance.pick(left)])


def _achieve(party: Party, name: str) -> None:
    achievement = party.box.achievements[name]
    if achievement.needs and achievement.needs not in party.achievements:
        return
    family = (name, *achievement.upgrades)
    for other in list(party.achievements):
        if (
            achievement.group
            and party.box.achievements[other].group == achievement.group
            and other not in family
        ):
            _forfeit(party, other)
    party.achievements += [each for each in family if each not in party.achievements][:1]


def _forfeit(party: Party, name: str) -> None:
    if name in party.achievements:
        party.achievements.remove(name)
        _add(party.lost_achievements, name)


def _who(party: Party, members: Sequence[Mercenary], about: object) -> Mercenary:
    return party.table.decide(None, "who", {f"seat-{each.seat + 1}": each for each in members}, about)


def _give_item(party: Party, item: Item, members: Sequence[Mercenary]) -> None:
    """Nobody owns two copies: a second one is sold at once, and goes to the shop."""
    if party.copies_left(item) <= 0:
        return
    owned = item.copies - party.copies_left(item)
    party.found[item.id] = max(party.found[item.id], owned) + 1
    sheet = _who(party, [each for each in members if item not in each.items] or members, item)
    if item in sheet.items:
        sheet.gold += item.cost // 2
        party.table.emit("sold", who=sheet, item=item.name, gold=item.cost // 2)
    else:
        sheet.items.append(item)


def share_out(party: Party, share: give.Share, members: Sequence[Mercenary]) -> None:
    """An amount that does not say "collective" is for each character. Nobody loses more than they can."""
    if share.collective is None:
        for sheet in members:
            _change(party, sheet, share, share.amount)
        return
    sign, left = (1 if share.amount > 0 else -1), abs(share.amount)
    room = [left if sign > 0 else _spare(sheet, share) for sheet in members]
    for index, sheet in enumerate(members):
        most = min(left, room[index])
        fewest = min(most, max(0, left - sum(room[index + 1 :])))
        options = {str(amount): amount for amount in range(fewest, most + 1)}
        amount = party.table.decide(None, "share", options, (sheet, share, left, len(members) - index))
        _change(party, sheet, share, sign * amount)
        left -= amount


def _spare(sheet: Mercenary, share: give.Share) -> int:
    """Return what a character can lose without losing a level or a perk."""
    if isinstance(share, give.Gold):
        return sheet.gold
    if isinstance(share, give.Xp):
        return sheet.xp - tables.EXPERIENCE[sheet.level - 1]
    return sheet.checkmarks % 3


def _change(party: Party, sheet: Mercenary, share: give.Share, amount: int) -> None:
    amount = max(amount, -_spare(sheet, share))
    if isinstance(share, give.Gold):
        sheet.gold += amount
    elif isinstance(share, give.Xp):
        sheet.xp += amount
    else:
        change_checkmarks(party, sheet, amount)
