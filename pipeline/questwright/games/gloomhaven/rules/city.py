"""Between scenarios: events, the shop, the sanctuary and retirement."""

from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.campaign import Proviso
from questwright.games.gloomhaven.model.mercenaries import Item
from questwright.games.gloomhaven.model.vocabulary import effect
from questwright.games.gloomhaven.rules import enhancing, growth, tables
from questwright.games.gloomhaven.rules.party import Mercenary, Party

BLESSING = Handicap(conditions=("bless", "bless"))


def draw_event(party: Party, deck: str) -> None:
    """Read the top card, take option A or B, and apply the first outcome that fits the party."""
    if not party.events[deck]:
        return
    table, event = party.table, party.events[deck].pop()
    table.saw(event)
    table.tally("events", deck)
    table.emit("event", deck=deck, name=event.name, text=event.story)
    option = table.decide(None, "event", dict(zip("ab", event.options, strict=True)), event)
    outcome = next((each for each in option.outcomes if each.if_ is None or _applies(party, each.if_)), None)
    if outcome is None:
        return
    table.emit("story", text=outcome.story)
    party.run(outcome.effects)
    if outcome.returns and event not in party.events[deck]:
        party.events[deck].insert(0, event)


def _applies(party: Party, proviso: Proviso) -> bool:
    return (
        (not proviso.classes or any(each.class_.id in proviso.classes for each in party.members))
        and (proviso.achievement is None or proviso.achievement in party.achievements)
        and (proviso.min_reputation is None or party.reputation >= proviso.min_reputation)
        and (proviso.max_reputation is None or party.reputation <= proviso.max_reputation)
        and sum(each.gold for each in party.members) >= proviso.pay
    )


def visit(party: Party, after_casual: bool = False) -> None:
    """One visit allows one city event, and one donation for each character, but not after casual play."""
    table = party.table
    table.emit("city", prosperity=party.prosperity, reputation=party.reputation)
    options = {"draw": True, "skip": False} if party.events["city"] and not after_casual else {"skip": False}
    if table.decide(None, "city-event", options):
        draw_event(party, "city")
    follow_quests(party)
    for sheet in list(party.members):
        if growth.must_retire(party, sheet):
            retire(party, sheet)
    for sheet in party.members:
        sheet.xp = max(sheet.xp, tables.EXPERIENCE[party.prosperity - 1])
        growth.level_up(party, sheet)
        shop(party, sheet, sanctuary=not after_casual)


def follow_quests(party: Party) -> None:
    """Unlock the scenario that a personal quest leads to as soon as its goal is reached."""
    for sheet in party.members:
        then = sheet.quest.then if sheet.quest else None
        if then and then not in party.unlocked and growth.goal_reached(party, sheet):
            party.run([effect("unlock", then)])


def retire(party: Party, sheet: Mercenary) -> None:
    """The character's items go back to the shop and the gold is gone. The player starts another."""
    assert sheet.quest
    table = party.table
    table.emit("retired", who=sheet, quest=sheet.quest.name)
    table.tally("retirements", sheet.class_.id)
    party.retirements[sheet.seat] += 1
    sheet.items = []
    party.run([effect("prosperity", 1), *sheet.quest.rewards])
    _succeed(party, sheet)


def bury(party: Party) -> None:
    """With permanent death, a dead character's personal quest goes back into its deck."""
    for sheet in [each for each in party.members if each.dead]:
        party.table.emit("buried", who=sheet)
        if sheet.quest:
            party.quests.append(sheet.quest)
            party.table.shuffle(party.quests)
        _succeed(party, sheet)


def _succeed(party: Party, sheet: Mercenary) -> None:
    options = {
        name: party.box.classes[name] for name in party.free_classes(leaving=sheet) or [sheet.class_.id]
    }
    growth.recruit(party, sheet.seat, party.table.decide(sheet.seat, "class", options), party.prosperity)


def shop(party: Party, sheet: Mercenary, sanctuary: bool = False) -> None:
    """Items sell for half their price, whatever the party's reputation."""
    sold: list[Item] = []
    while True:
        options: dict[str, tuple[str, Item | None]] = {"leave": ("leave", None)}
        for item in party.box.items.values():
            if item in sheet.items:
                options[f"sell:{item.id}"] = ("sell", item)
            elif item not in sold and party.in_shop(item) and party.price(item) <= sheet.gold:
                options[f"buy:{item.id}"] = ("buy", item)
        if sanctuary and sheet.gold >= tables.DONATION:
            options["donate"] = ("donate", None)
        if enhancing.offers(party, sheet):
            options["enhance"] = ("enhance", None)
        deed, chosen = party.table.decide(sheet.seat, "shop", options)
        if deed == "leave":
            return
        if deed == "enhance":
            enhancing.enhance(party, sheet)
        elif chosen is None:
            sanctuary = False
            sheet.gold -= tables.DONATION
            sheet.handicaps.append(BLESSING)
        elif deed == "buy":
            sheet.gold -= party.price(chosen)
            sheet.items.append(chosen)
        else:
            sheet.gold += chosen.cost // 2
            sheet.items.remove(chosen)
            sold.append(chosen)
