"""A campaign: the city, the road and one scenario after another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.model.mercenaries import Class
from questwright.games.gloomhaven.model.vocabulary import effect
from questwright.games.gloomhaven.rules import city, growth, tables
from questwright.games.gloomhaven.rules.party import Mercenary, Party
from questwright.table import Result


def shuffle_decks(party: Party, locked_too: bool = False) -> None:
    for event in party.box.events.values():
        if locked_too or not event.locked:
            party.events[event.deck] += [event] * event.copies
    party.quests = list(party.box.personal_quests.values())
    for deck in (party.events["city"], party.events["road"], party.quests):
        party.table.shuffle(deck)


class Trip(NamedTuple):
    """Casual play earns money, experience and treasure, and does not move the story on."""

    scenario: Scenario
    casual: bool = False


class Swap(NamedTuple):
    seat: int
    character: Mercenary | Class
    """One from the bench, or the class of a new one."""


def play_campaign(party: Party, play: Callable[[Scenario], Result], most_attempts: int) -> Result:
    """Play until a finale is completed. A campaign with none is won when no scenario is left."""
    last: Trip | None = None
    for _ in range(most_attempts):
        bereaved = any(each.dead for each in party.members)
        origin = last.scenario if last else None
        trip = _set_out(party, in_city=False) if last and not bereaved else None
        if trip is None:
            city.bury(party)
            city.visit(party, after_casual=last is not None and last.casual)
            origin, trip = None, _set_out(party, in_city=True)
        if trip is None:
            break
        scenario = trip.scenario
        if not scenario.dungeon and needs_road_event(origin, scenario):
            city.draw_event(party, "road")
        party.table.tally("attempts", scenario.id)
        if play(scenario).won:
            complete(party, scenario, trip.casual)
            if scenario.finale and not trip.casual:
                return Result(True, "finale")
        city.follow_quests(party)
        last = trip
    if open_scenarios(party):
        return Result(False, "out-of-attempts")
    has_finale = any(each.finale for each in party.box.scenarios.values())
    return Result(bool(party.completed) and not has_finale, "no-scenario-left")


def open_scenarios(party: Party) -> list[Scenario]:
    return [each for each in party.box.in_order() if each.map and party.can_play(each)]


def _set_out(party: Party, in_city: bool) -> Trip | None:
    """Return the next scenario, or None for the city. There, None means that no scenario is left."""
    trips = {f"scenario:{each.id}": Trip(each) for each in open_scenarios(party)}
    if in_city and not trips:
        return None
    mapped = [each for each in party.box.in_order() if each.map]
    dungeons = [each for each in mapped if each.dungeon]
    while True:
        options: dict[str, Trip | str] = {**trips} if in_city else {**trips, "city": "city"}
        if party.rules.free_travel:
            shut = [each for each in mapped if each.id in party.unlocked and not party.can_play(each)]
            options |= {f"casual:{each.id}": Trip(each, casual=True) for each in shut}
        if dungeons:
            options["dungeon"] = "dungeon"
        if party.rules.free_travel and _swaps(party, in_city):
            options["swap"] = "swap"
        match party.table.decide(None, "travel", options):
            case Trip() as trip:
                return trip
            case "dungeon":
                return Trip(party.table.chance.pick(dungeons), casual=True)
            case "swap":
                _swap(party, in_city)
            case _:
                return None


def _swaps(party: Party, in_city: bool) -> dict[str, Swap]:
    """A player may take up a character from the bench anywhere, and make a new one only in the city."""
    swaps = {f"seat-{each.seat + 1}:{each.class_.id}": Swap(each.seat, each) for each in party.bench}
    for name in party.free_classes() if in_city else ():
        for seat in range(len(party.members)):
            swaps[f"seat-{seat + 1}:new:{name}"] = Swap(seat, party.box.classes[name])
    return swaps


def _swap(party: Party, in_city: bool) -> None:
    options: dict[str, Swap | None] = {**_swaps(party, in_city), "skip": None}
    if not (swap := party.table.decide(None, "swap", options)):
        return
    party.bench.append(party.members[swap.seat])
    if isinstance(swap.character, Class):
        city.shop(party, growth.recruit(party, swap.seat, swap.character, party.prosperity))
    else:
        party.bench.remove(swap.character)
        party.members[swap.seat] = swap.character


def needs_road_event(last: Scenario | None, scenario: Scenario) -> bool:
    """There is none for a retry or along a link. `last` is None when the party sets out from the city."""
    if last is None:
        return not scenario.in_city
    return not (last is scenario or scenario.id in last.linked_to or last.id in scenario.linked_to)


def catch_up(party: Party, scenarios: Iterable[Scenario]) -> None:
    """Give the party what it would have from winning some scenarios, each at the first attempt."""
    for scenario in scenarios:
        party.run(scenario.rewards)
        for sheet in party.members:
            sheet.xp += tables.USUAL_EXPERIENCE
            sheet.gold += tables.USUAL_GOLD
    for sheet in party.members:
        growth.level_up(party, sheet)


def complete(party: Party, scenario: Scenario, casual: bool = False) -> None:
    for sheet in party.members:
        if scenario.id not in sheet.completed:
            sheet.completed.append(scenario.id)
    if casual:
        return
    party.completed.append(scenario.id)
    living = [each for each in party.members if not each.dead] or party.members
    party.run_as(living, [*scenario.rewards, *(effect("unlock", each) for each in scenario.unlocks)])
    if options := {
        each: effect("unlock", each) for each in scenario.unlocks_one_of if each not in party.unlocked
    }:
        party.run([party.table.decide(None, "unlock", options)])
