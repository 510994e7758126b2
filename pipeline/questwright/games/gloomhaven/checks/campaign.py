"""Checks on how scenarios unlock each other."""

from collections.abc import Iterable, Iterator

from questwright.adventures.graphs import reachable
from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.gloomhaven.checks.unlocking import Prospects, Source, givers, one_way_links, sources
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.campaign import Event, Requirement, Scenario
from questwright.games.gloomhaven.verbs.world import Achieve, Forfeit
from questwright.link.content import Content
from questwright.records import At, Record, within

_SOURCES = ("scenarios", "events", "personal-quests", "achievements")
_LINKS = ("unlocks", "unlocks-one-of", "requires", "blocked-by", "rewards")


def _in_doubt(content: Content[Box]) -> bool:
    """Say whether a fault that is already reported may hide an unlock or an award."""
    links = [At((kind,)) for kind in _SOURCES if kind != "scenarios"]
    for each in content.box.scenarios.values():
        links += [each.at / "map" / "treasures", *(each.at / key for key in _LINKS)]
    return any(map(content.in_doubt, _SOURCES)) or any(map(content.dangles, links))


def _named(scenario: Scenario) -> str:
    number = "" if scenario.number is None else f" {scenario.number}"
    return f'scenario{number} "{scenario.name}"'


def _causes(box: Box) -> Iterator[tuple[Scenario, Prospects]]:
    """Yield each scenario that is out of reach through a fault of its own, and then act as if it were not."""
    prospects, given = Prospects(box), givers(box)
    while stuck := [each for each in box.in_order() if each.id not in prospects.playable]:
        waits_for = {each.id: _waits_for(each, prospects, given) for each in stuck}
        causes = [each for each in stuck if not waits_for[each.id]]
        if not causes:
            causes = [min(stuck, key=lambda each: len(reachable(waits_for, [each.id])))]
        for scenario in causes:
            yield scenario, prospects
        for scenario in causes:
            prospects.grant(prospects.complete(scenario))


def _waits_for(
    scenario: Scenario, prospects: Prospects, given: dict[tuple[str, str], list[Source]]
) -> list[str]:
    """Return the scenarios, themselves out of reach, that could put this one within it."""
    keys = [("scenarios", scenario.id)]
    if keys[0] in prospects.held:
        wanted = {name for each in scenario.requires for name in each.complete if not prospects.has(name)}
        wanted |= {
            each.id for each in prospects.box.achievements.values() if wanted.intersection(each.upgrades)
        }
        keys = [("achievements", name) for name in sorted(wanted)]
    helpers = [each for key in keys for each in given.get(key, ())]
    events = [each for one in helpers if isinstance(one, Event) for each in given.get(("events", one.id), ())]
    return [
        each.id
        for each in (*helpers, *events)
        if isinstance(each, Scenario) and each.id not in prospects.playable
    ]


@check("scenario-never-unlocked", Severity.WARNING)
def scenario_never_unlocked(content: Content[Box]) -> Iterator[Finding]:
    """Nothing that the party can reach unlocks a scenario.

    It will never be played. Scenarios that are shut out only through this one are not reported. If something
    outside the pack unlocks it, say what in `unlocked-elsewhere`.

    Bad:   [{id: gate, start: true}, {id: keep}]
    Good:  [{id: gate, start: true, unlocks: [keep]}, {id: keep}]
    """
    for scenario, prospects in () if _in_doubt(content) else _causes(content.box):
        if ("scenarios", scenario.id) not in prospects.held:
            hint = (
                'Add it to another scenario\'s "unlocks", or give it "start: true" or "unlocked-elsewhere".'
            )
            yield Finding(f"nothing that the party can reach unlocks {_named(scenario)}", scenario, hint=hint)


@check("unmeetable-requirement", Severity.WARNING)
def unmeetable_requirement(content: Content[Box]) -> Iterator[Finding]:
    """A scenario requires achievements that the party can never have, or never be without, in time.

    It is unlocked and can never be played. If something outside the pack awards the achievement, say what in
    its `awarded-elsewhere`.

    Bad:   {id: keep, requires: [complete: [key]], rewards: [achieve: key]}
    Good:  the same, with `achieve: key` among the rewards of an earlier scenario
    """
    if _in_doubt(content):
        return
    box = content.box
    for scenario, prospects in _causes(box):
        if ("scenarios", scenario.id) in prospects.held:
            yield _unmet(scenario, scenario.requires[0], prospects)
    unavoidable = _Unavoidable(box)
    for scenario in box.in_order():
        barriers = [unavoidable.first(scenario, each.incomplete) for each in scenario.requires]
        if barriers and all(barriers):
            yield Finding(
                f'{_named(scenario)} needs "{barriers[0]}" incomplete, but every way there awards it',
                scenario.requires[0].at / "incomplete",
            )
            continue
        for each in scenario.blocked_by:
            if not (each.incomplete or each.lost) and all(
                unavoidable.first(scenario, [n]) for n in each.complete
            ):
                yield Finding(f"every way to {_named(scenario)} awards what blocks it", each)


def _unmet(scenario: Scenario, requirement: Requirement, prospects: Prospects) -> Finding:
    if pair := prospects.contradiction(requirement):
        what = (
            "complete and incomplete" if pair[0] == pair[1] else f'and "{pair[1]}", which are of one group,'
        )
        return Finding(f'{_named(scenario)} needs "{pair[0]}" {what} at once', requirement)
    index, name = next((i, each) for i, each in enumerate(requirement.complete) if not prospects.has(each))
    return Finding(
        f'{_named(scenario)} needs the achievement "{name}", which cannot be won before it',
        requirement.at / "complete" / index,
        hint='Award it earlier with "achieve", or give the achievement "awarded-elsewhere".',
    )


class _Unavoidable:
    """Which achievements the party is sure to hold by the time that it could play a scenario."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._playable = Prospects(box).playable
        self._losable = {each.name for source in sources(box) for each in within(source, Forfeit)}
        self._without: dict[str, set[str]] = {}

    def first(self, scenario: Scenario, names: Iterable[str]) -> str | None:
        if scenario.id not in self._playable:
            return None
        return next((name for name in names if self._is_sure(scenario, name)), None)

    def _is_sure(self, scenario: Scenario, name: str) -> bool:
        achievement = self._box.achievements[name]
        if name in self._losable or achievement.group or achievement.needs:
            return False
        if name not in self._without:
            awarding = [each.id for each in self._box.scenarios.values() if Achieve(name) in each.rewards]
            self._without[name] = Prospects(self._box, awarding).playable if awarding else self._playable
        return scenario.id not in self._without[name]


@check("one-way-link", Severity.WARNING)
def one_way_link(content: Content[Box]) -> Iterator[Finding]:
    """One scenario unlocks another whose `unlocked-by` leaves it out, or the other way round.

    The two lists should say the same thing, so one of them is wrong. A scenario with no `unlocked-by` is
    not checked.

    Bad:   [{id: gate, unlocks: [keep]}, {id: keep, unlocked-by: []}]
    Good:  [{id: gate, unlocks: [keep]}, {id: keep, unlocked-by: [gate]}]
    """
    for source, target, forward in one_way_links(content.box):
        back = target.at / "unlocked-by"
        if forward and not content.dangles(back):
            yield Finding(
                f'{_named(source)} unlocks {_named(target)}, whose "unlocked-by" leaves it out',
                forward,
                [back],
                f"Add {source.id} to that list, or remove the link.",
            )
        elif not forward and not content.dangles(source):
            yield Finding(
                f"{_named(target)} says that {_named(source)} unlocks it, but it does not",
                back / (target.unlocked_by or ()).index(source.id),
                [source],
                f'Add {target.id} to the "unlocks" of that scenario, or remove it here.',
            )


@check("duplicate-scenario-number", Severity.ERROR)
def duplicate_scenario_number(content: Content[Box]) -> Iterator[Finding]:
    """Two scenarios have the same number.

    Players look a scenario up by its number, and could play the wrong one.

    Bad:   [{id: gate, number: 1}, {id: keep, number: 1}]
    Good:  [{id: gate, number: 1}, {id: keep, number: 2}]
    """
    numbered = [each for each in content.box.in_order() if each.number is not None]
    for first, second in repeats(numbered, key=lambda each: each.number):
        message = f'"{first.name}" and "{second.name}" are both scenario {first.number}'
        yield Finding(message, second.at / "number", [first.at / "number"])


@check("never-enters-play", Severity.WARNING)
def never_enters_play(content: Content[Box]) -> Iterator[Finding]:
    """Nothing brings a locked event, a locked class or an item that the shop does not sell into the game.

    It would stay in the box for the whole campaign.

    Bad:   {id: omen, deck: city, locked: true}
    Good:  the same, with `add-event: omen` in a reward or an outcome
    """
    if _in_doubt(content):
        return
    box, given = content.box, givers(content.box)
    shut: list[tuple[str, Record, str]] = [
        *(("event", each, '"add-event" names it') for each in box.events.values() if each.locked),
        *(("class", each, '"unlock-class" names it') for each in box.classes.values() if each.locked),
        *(
            ("item", each, '"item" or "item-design" names it')
            for each in box.items.values()
            if not each.prosperity
        ),
    ]
    for noun, record, how in shut:
        if not [each for each in given.get((str(record.at[0]), record.id), ()) if each is not record]:
            yield Finding(f'the {noun} "{record.id}" never enters play: no {how}', record)
