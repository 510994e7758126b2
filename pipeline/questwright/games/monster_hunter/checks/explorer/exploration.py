"""One adventure explored from every starting point: its faults and its figures."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from questwright.adventures.checks import STUCK_STATE
from questwright.adventures.explorer.dependencies import Dependencies, OutOfSteps
from questwright.adventures.explorer.gaps import Gap
from questwright.adventures.explorer.paths import impossible_options, route, unrolled
from questwright.adventures.explorer.states import ENDED, STUCK, TOO_LARGE, StateGraph, explored
from questwright.adventures.graphs import strongly_connected
from questwright.adventures.model import Adventure
from questwright.diagnostics import Finding
from questwright.diagnostics.reports import counted
from questwright.game import Witness
from questwright.games.monster_hunter.checks.exploration import FREE_LOOP, NO_TIME_TO_HUNT, UNREACHABLE_BAND
from questwright.games.monster_hunter.checks.explorer.chances import arrivals, band_chances
from questwright.games.monster_hunter.checks.explorer.table_copy import (
    POTIONS,
    QUEST,
    START,
    TRACKS,
    fact,
    staging,
)
from questwright.games.monster_hunter.checks.explorer.walks import Walk, least_spent, walk
from questwright.games.monster_hunter.checks.explorer.witness import confirm
from questwright.games.monster_hunter.model import Box, Quest
from questwright.games.monster_hunter.model.symbols import MOST_POTIONS, PARTY_SIZES
from questwright.games.monster_hunter.rules.setup import completed_before
from questwright.records import At
from questwright.rules.counters import Variable
from questwright.table import Setup

UNCONFIRMED = "a path may get stuck, but no real game was found that takes it"
_MOST_TRIES = 20
_SETTING_NOUNS = {
    "potions": "potions",
    "inventory": "resources",
    "completed": "completed quests",
    "wearing": "armour",
    "wielding": "weapons",
    "dice": "dice",
}


@dataclass(frozen=True, slots=True)
class StartFigures:
    """An exploration that is incomplete has none but the quest and the entry."""

    quest: Quest
    entry: int
    least_time: int | None = None
    """None if the hunt is never reached."""
    tracks: tuple[int, int] | None = None
    chances: Mapping[str, float] | None = None
    """By band. What they leave of 1 is the chance of not reaching the hunt."""


@dataclass(frozen=True, slots=True)
class Exploration:
    adventure: Adventure
    states: int
    gaps: Sequence[Gap]
    """Why the results are incomplete, if they are."""
    figures: Sequence[StartFigures]
    findings: Sequence[Finding | Witness]


def explore_adventure(box: Box, adventure: Adventure) -> Exploration:
    known = Dependencies(adventure, kept=[TRACKS])
    smallest = staging(box, box.quests_of[adventure.id], PARTY_SIZES[0])
    return explored(adventure, known, smallest, lambda: _Explorer(box, adventure, known).explore())


class _Explorer:
    def __init__(self, box: Box, adventure: Adventure, known: Dependencies) -> None:
        self._box, self._adventure, self._known = box, adventure, known
        self._quests, self._tokens = box.quests_of[adventure.id], box.token_values("track")
        self._first = StateGraph(adventure, known, staging(box, self._quests, PARTY_SIZES[0]))
        self._graphs = {PARTY_SIZES[0]: self._first}
        """By the size of the party. A larger one has a graph only if its size makes a difference."""
        self._walk, self._arrivals = cache(walk), cache(arrivals)
        self._stuck: dict[At, tuple[int, Witness]] = {}
        """For each place, the shortest game that gets stuck there, with its length."""
        self._unconfirmed: set[At] = set()

    def explore(self) -> Exploration:
        starts = [(quest, start) for quest in self._quests for start in _starts(quest)]
        self._walk_everywhere(starts)
        for quest, start in starts:
            self._confirm_stuck_paths(quest, start)
        graphs = list(self._graphs.values())
        gaps = {gap for graph in graphs for gap in graph.gaps}
        gaps |= {Gap(UNCONFIRMED, None, at) for at in self._unconfirmed - self._stuck.keys()}
        findings: list[Finding | Witness] = [witness for _, witness in self._stuck.values()]
        findings += self._free_loops()
        figures = [StartFigures(quest, quest.starts[start]) for quest, start in starts]
        if not gaps:  # To give a figure, or to say that something never happens, takes a whole proof.
            try:
                out_of_reach = [finding for quest in self._quests for finding in self._out_of_reach(quest)]
                figures = [self._figures(quest, start) for quest, start in starts]
                findings += [*impossible_options(graphs), *out_of_reach]
            except OutOfSteps:
                gaps.add(Gap(TOO_LARGE))
        states = sum(len(graph.edges) for graph in graphs)
        return Exploration(self._adventure, states, sorted(gaps, key=str), figures, findings)

    def _walk_everywhere(self, starts: Sequence[tuple[Quest, int]]) -> None:
        for quest, start in starts:
            self._walk_from(self._first, quest, start)
        for size in PARTY_SIZES[1:] if Gap(TOO_LARGE) not in self._first.gaps else ():
            if not self._first.is_the_same_with(larger := staging(self._box, self._quests, size)):
                self._graphs[size] = StateGraph(self._adventure, self._known, larger)

    def _given(self, quest: Quest, start: int) -> dict[Variable, Any]:
        assigned = [other for other in self._quests if other.type == "assigned"]
        completed = {fact("completed", other.id): quest.type != "assigned" for other in assigned}
        return {QUEST: self._quests.index(quest), START: start, **completed}

    def _walk_from(self, graph: StateGraph, quest: Quest, start: int, fewest_entries: bool = False) -> Walk:
        given, entry = self._given(quest, start), quest.starts[start]
        states = {graph.start(entry, given | {POTIONS: count}) for count in range(MOST_POTIONS + 1)}
        return self._walk(graph, tuple(sorted(states)), quest.time_limit, fewest_entries=fewest_entries)

    def _walks(self, quest: Quest, start: int) -> list[Walk]:
        return [self._walk_from(graph, quest, start) for graph in self._graphs.values()]

    def _track_counts(self, quest: Quest, start: int) -> set[int]:
        endings = [edge for each in self._walks(quest, start) for _, edge in each.endings]
        return {edge.way.values[TRACKS] for edge in endings if edge.target == ENDED}

    def _figures(self, quest: Quest, start: int) -> StartFigures:
        counts = self._track_counts(quest, start)
        done = {fact("completed", name): True for name in completed_before(self._box, quest)}
        fresh = self._first.start(quest.starts[start], self._given(quest, start) | done)
        by_count = self._arrivals(self._first, fresh, quest.time_limit)
        times = map(least_spent, self._graphs.values(), self._walks(quest, start))
        return StartFigures(
            quest,
            quest.starts[start],
            min((time for time in times if time is not None), default=None),
            (min(counts), max(counts)) if counts else None,
            band_chances(self._tokens, quest.scoutfly_level, by_count, self._known),
        )

    def _confirm_stuck_paths(self, quest: Quest, start: int) -> None:
        for size, graph in self._graphs.items():
            if not any(edge.target == STUCK for _, edge in self._walk_from(graph, quest, start).endings):
                continue
            tries: Counter[At] = Counter()
            for trail, last in self._walk_from(graph, quest, start, fewest_entries=True).endings:
                if not (error := last.way.stuck) or tries[error.at] > _MOST_TRIES:
                    continue
                tries[error.at] += 1
                state, path = unrolled((trail, last))
                if error.at in self._stuck and self._stuck[error.at][0] <= len(path):
                    continue
                if not (game := confirm(self._box, graph, state, path, quest, start, size)):
                    self._unconfirmed.add(error.at)
                    continue
                setup, keys = game
                message = f'{error}: in "{quest.id}", the group gets there by {route(path)}'
                held = f"It has {last.way.values[TRACKS]} track tokens then{_brought(setup)}."
                finding = STUCK_STATE.found(
                    message, error.at, hint=f"{held} Add a way on that is always open."
                )
                self._stuck[error.at] = (len(path), Witness(finding, setup, 0, keys))

    def _out_of_reach(self, quest: Quest) -> Iterator[Finding]:
        for start in _starts(quest):
            if not any(each.endings for each in self._walks(quest, start)):
                entry, limit = quest.starts[start], quest.time_limit
                message = f"no path from entry {entry} reaches the hunt within {limit} time cards"
                yield NO_TIME_TO_HUNT.found(message, quest.at / "starts" / start, [quest.at / "time-limit"])
        counts = {count: 1.0 for start in _starts(quest) for count in self._track_counts(quest, start)}
        chances = band_chances(self._tokens, quest.scoutfly_level, counts, self._known)
        if counts and (never := [band for band, chance in chances.items() if not chance]):
            message = f'no path gives "{quest.id}" a scoutfly level in the {" or ".join(never)} band'
            fewest = f"{min(counts)} to " if len(counts) > 1 else ""
            hint = f"Groups reach the hunt with {fewest}{counted(max(counts), 'track token')}."
            yield UNREACHABLE_BAND.found(message, quest.scoutfly_level, hint=hint)

    def _free_loops(self) -> Iterator[Finding]:
        free = {
            state: [edge for edge in edges if edge.target >= 0 and not edge.way.notes.spent]
            for state, edges in self._first.edges.items()
        }
        reported: set[int] = set()
        for loop in map(
            set, strongly_connected({state: [edge.target for edge in free[state]] for state in free})
        ):
            ways = [edge.way for state in sorted(loop) for edge in free[state] if edge.target in loop]
            paid = {what for way in ways for what in way.notes.pays}
            gained = sorted({what for way in ways for what in way.notes.gains} - paid)
            entries = sorted({way.entry for way in ways})
            if gained and reported.isdisjoint(entries):
                reported.update(entries)
                way = next(way for way in ways if gained[0] in way.notes.gains)
                listed = f"{'entry' if len(entries) == 1 else 'entries'} {', '.join(map(str, entries[:12]))}"
                yield FREE_LOOP.found(
                    f"a loop through {listed} gains {gained[0]} and costs no time",
                    way.option or self._adventure.by_number[way.entry].at,
                    hint='Add "discard-time: 1" to it.',
                )


def _starts(quest: Quest) -> range:
    return range(1 if quest.type == "assigned" else len(quest.starts))


def _brought(setup: Setup) -> str:
    named = [f"{noun} {setup[name] or 'none'}" for name, noun in _SETTING_NOUNS.items() if name in setup]
    return f" ({'; '.join(named)})" if named else ""
