"""New characters, levels, perks and personal quests."""

from questwright.games.gloomhaven.model.mercenaries import Class
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.hand import by_id
from questwright.games.gloomhaven.rules.party import Mercenary, Party


def recruit(party: Party, seat: int, class_: Class, level: int) -> Mercenary:
    """Make a character, with a further perk for each that this player has retired."""
    twin = any(each.class_ is class_ and each.seat != seat for each in party.members)
    sheet = Mercenary(seat, class_, f"{class_.name} {seat + 1}" if twin else class_.name)
    sheet.xp, sheet.gold = tables.EXPERIENCE[level - 1], tables.starting_gold(level)
    sheet.pool = [card for card in party.box.cards_of(class_.id) if card.from_level == 1]
    party.members[seat : seat + 1] = [sheet]
    party.table.emit("recruited", who=sheet)
    if dealt := {each.id: each for each in party.quests[-2:]}:
        sheet.quest = party.table.decide(seat, "personal-quest", dealt)
        for quest in dealt.values():
            party.table.saw(quest)
        party.quests.remove(sheet.quest)
        party.table.shuffle(party.quests)
    level_up(party, sheet)
    for _ in range(party.retirements[seat]):
        gain_perk(party, sheet)
    return sheet


def level_up(party: Party, sheet: Mercenary) -> None:
    """In the city this is compulsory. Each level adds one card of that level or lower, and one perk."""
    while sheet.level < tables.level_at(sheet.xp, tables.EXPERIENCE):
        sheet.level += 1
        party.table.emit("level-up", who=sheet, level=sheet.level)
        cards = party.box.cards_of(sheet.class_.id)
        if options := by_id(
            each for each in cards if each.from_level <= sheet.level and each not in sheet.pool
        ):
            sheet.pool.append(party.table.decide(sheet.seat, "new-card", options))
        gain_perk(party, sheet)


def gain_perk(party: Party, sheet: Mercenary) -> None:
    options = {
        f"perk-{number}": perk
        for number, perk in enumerate(sheet.class_.perks, 1)
        if sum(each is perk for each in sheet.perks) < perk.boxes
    }
    if options:
        sheet.perks.append(party.table.decide(sheet.seat, "perk", options))


def change_checkmarks(party: Party, sheet: Mercenary, amount: int) -> None:
    """Every third gives a perk at once, and those three can no longer be lost."""
    perks = sheet.checkmarks // 3
    sheet.checkmarks = max(3 * perks, min(tables.MOST_CHECKMARKS, sheet.checkmarks + amount))
    for _ in range(sheet.checkmarks // 3 - perks):
        gain_perk(party, sheet)


def goal_reached(party: Party, sheet: Mercenary) -> bool:
    return sheet.quest is not None and sheet.quest.goal.progress(party.box, sheet) >= sheet.quest.goal.count


def must_retire(party: Party, sheet: Mercenary) -> bool:
    """The quest has to be fulfilled now: having fulfilled it earlier is not enough."""
    then = sheet.quest.then if sheet.quest else None
    return goal_reached(party, sheet) and (then is None or then in party.completed)
