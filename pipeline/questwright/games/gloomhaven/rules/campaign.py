"""A campaign: the city, the road and one scenario after another."""

from collections.abc import Callable

from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.model.vocabulary import effect
from questwright.games.gloomhaven.rules import city
from questwright.games.gloomhaven.rules.party import Party
from questwright.table import Result


def shuffle_decks(party: Party, locked_too: bool = False) -> None:
    for event in party.box.events.values():
        if locked_too or not event.locked:
            party.events[event.deck] += [event] * event.copies
    party.quests = list(party.box.personal_quests.values())
    for deck in (party.events["city"], party.events["road"], party.quests):
        party.table.shuffle(deck)


def play_campaign(party: Party, play: Callable[[Scenario], Result], most_attempts: int) -> Result:
    """Play until a finale is completed. A campaign with none is won when no scenario is left."""
    last: Scenario | None = None
    for attempt in range(most_attempts):
        scenario = _set_out(party, last) if attempt else None
        if scenario is None:
            city.visit(party)
            last, scenario = None, _set_out(party, None)
        if scenario is None:
            break
        if needs_road_event(last, scenario):
            city.draw_event(party, "road")
        party.table.tally("attempts", scenario.id)
        if play(scenario).won:
            complete(party, scenario)
            if scenario.finale:
                return Result(True, "finale")
        city.follow_quests(party)
        last = scenario
    if open_scenarios(party):
        return Result(False, "out-of-attempts")
    has_finale = any(each.finale for each in party.box.scenarios.values())
    return Result(bool(party.completed) and not has_finale, "no-scenario-left")


def open_scenarios(party: Party) -> list[Scenario]:
    return [each for each in party.box.in_order() if each.map and party.can_play(each)]


def _set_out(party: Party, last: Scenario | None) -> Scenario | None:
    """Return the next scenario, or None for the city."""
    options: dict[str, Scenario | None] = {f"scenario:{each.id}": each for each in open_scenarios(party)}
    if last or not options:
        options["city"] = None
    return party.table.decide(None, "travel", options)


def needs_road_event(last: Scenario | None, scenario: Scenario) -> bool:
    """There is none for a retry or along a link. `last` is None when the party sets out from the city."""
    if last is None:
        return not scenario.in_city
    return not (last is scenario or scenario.id in last.linked_to or last.id in scenario.linked_to)


def complete(party: Party, scenario: Scenario) -> None:
    party.completed.append(scenario.id)
    for sheet in party.members:
        sheet.completed.append(scenario.id)
    party.run([*scenario.rewards, *(effect("unlock", each) for each in scenario.unlocks)])
    if options := {
        each: effect("unlock", each) for each in scenario.unlocks_one_of if each not in party.unlocked
    }:
        party.run([party.table.decide(None, "unlock", options)])
