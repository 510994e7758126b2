"""One adventure explored from every starting point: its faults and its figures."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from questwright.adventures.graphs import strongly_connected
from questwright.diagnostics import Finding
from questwright.diagnostics.reports import counted
from questwright.game import Witness
from questwright.games.monster_hunter.checks import exploration as checks
from questwright.games.monster_hunter.explorer.chances import arrivals, band_chances
from questwright.games.monster_hunter.explorer.quantities import POTIONS, QUEST, START, Quantities, Quantity
from questwright.games.monster_hunter.explorer.states import (
    HUNT,
    STATE_CAP,
    STUCK,
    Edge,
    States,
    Walk,
    free_edges,
    unrolled,
)
from questwright.games.monster_hunter.explorer.witness import confirm
from questwright.games.monster_hunter.model import Adventure, Quest
from questwright.games.monster_hunter.play.engine import HuntEngine
from questwright.games.monster_hunter.play.setup import completed_before
from questwright.games.monster_hunter.symbols import MOST_POTIONS
from questwright.records import At

UNCONFIRMED = "a path may get stuck, but no real game was found that takes it"
_BROUGHT = {
    "potions": "potions",
    "inventory": "resources",
    "completed": "completed quests",
    "wearing": "armour",
    "dice": "dice",
}


@dataclass(frozen=True, slots=True)
class StartFigures:
    quest: Quest
    entry: int
    least_time: int | None
    """None if the hunt is never reached."""
    tracks: tuple[int, int] | None
    chances: Mapping[str, float]
    """By band. What they leave of 1 is the chance of not reaching the hunt."""


class Exploration:
    def __init__(self, engine: HuntEngine, adventure: Adventure) -> None:
        self._engine, self._box, self.adventure = engine, engine.box, adventure
        self._plan = Quantities(adventure)
        self._graphs = [States(self._box, adventure, self._plan, size) for size in self._plan.party_sizes]
        self._walk = cache(lambda graph, starts, limit: graph.walk(starts, limit))
        self._arrivals = cache(lambda start, limit: arrivals(self._graphs[0], start, limit))
        self._tokens = self._box.token_values("track")
        self._stuck: dict[At, tuple[int, Witness]] = {}
        self._unconfirmed: set[At] = set()
        quests = self._box.quests_of[adventure.id]
        walks = {quest.id: [self._walks(quest, start) for start in _starts(quest)] for quest in quests}
        self.figures = [self._figures(q, start, walks[q.id][start]) for q in quests for start in _starts(q)]
        ways = {
            id(edge.way): edge.way
            for graph in self._graphs
            for edges in graph.edges.values()
            for edge in edges
        }
        doubts = {doubt for way in ways.values() for doubt in way.trial.doubts}
        doubts |= {STATE_CAP} if any(graph.cut_short for graph in self._graphs) else set()
        self.doubts = sorted(doubts | ({UNCONFIRMED} if self._unconfirmed - self._stuck.keys() else set()))
        """Why the results are incomplete, if they are."""
        self.states = sum(len(graph.edges) for graph in self._graphs)
        self.findings: list[Finding | Witness] = [witness for _, witness in self._stuck.values()]
        self.findings += self._free_loops()
        if not self.doubts:  # To say that something never happens takes a whole proof.
            self.findings += self._impossible_options({way.trial.option for way in ways.values()})
            self.findings += [
                finding for quest in quests for finding in self._out_of_reach(quest, walks[quest.id])
            ]
        del self._graphs, self._walk, self._arrivals  # The results are kept, and the states are large.

    def _known(self, quest: Quest, start: int) -> dict[Quantity, Any]:
        own = {
            other.id: quest.type != "assigned"
            for other in self._box.quests_of[quest.monster]
            if other.type == "assigned"
        }
        return {
            QUEST: quest.id,
            START: start,
            **{Quantity("completed", name): done for name, done in own.items()},
        }

    def _walks(self, quest: Quest, start: int) -> list[Walk]:
        walks, known = [], self._known(quest, start)
        for graph in self._graphs:
            potions = range(MOST_POTIONS + 1)
            starts = tuple(
                dict.fromkeys(graph.start(quest.starts[start], known | {POTIONS: n}) for n in potions)
            )
            walks.append(walk := self._walk(graph, starts, quest.time_limit))
            if any(edge.target == STUCK for _, edge, _ in walk.endings):
                self._confirm(graph, quest, start, graph.walk(starts, quest.time_limit, fewest_entries=True))
        return walks

    def _confirm(self, graph: States, quest: Quest, start: int, walk: Walk) -> None:
        tries: Counter[At] = Counter()
        for _, last, trail in walk.endings:
            if not (error := last.way.stuck) or tries[error.at] > 20:
                continue
            state, path = unrolled((trail, last))
            tries[error.at] += 1
            if error.at in self._stuck and self._stuck[error.at][0] <= len(path):
                continue
            answers = [answer for edge in path for answer in edge.way.trial.answers]
            if game := confirm(self._engine, graph, quest, start, state, answers, error.at):
                setup, keys = game
                brought = "; ".join(
                    f"{noun} {setup[name] or 'none'}" for name, noun in _BROUGHT.items() if name in setup
                )
                message = f'{error}: in "{quest.id}", the group gets there by {_route(path)}'
                hint = (
                    f"It has {last.way.tracks} track tokens then{f' ({brought})' if brought else ''}. Add "
                    "a way on that is always open."
                )
                self._stuck[error.at] = (
                    len(path),
                    Witness(checks.STUCK_STATE.found(message, error.at, hint=hint), setup, 0, keys),
                )
            else:
                self._unconfirmed.add(error.at)

    def _figures(self, quest: Quest, start: int, walks: list[Walk]) -> StartFigures:
        counts = [edge.way.tracks for walk in walks for _, edge, _ in walk.endings if edge.target == HUNT]
        fresh = self._known(quest, start) | {
            Quantity("completed", done): True for done in completed_before(self._box, quest)
        }
        by_count = self._arrivals(self._graphs[0].start(quest.starts[start], fresh), quest.time_limit)
        least = [graph.least_spent(walk) for graph, walk in zip(self._graphs, walks, strict=True)]
        return StartFigures(
            quest,
            quest.starts[start],
            min(time for time in least if time is not None) if counts else None,
            (min(counts), max(counts)) if counts else None,
            band_chances(self._tokens, quest.scoutfly_level, by_count),
        )

    def _out_of_reach(self, quest: Quest, by_start: list[list[Walk]]) -> Iterator[Finding]:
        endings = [[edge for walk in walks for _, edge, _ in walk.endings] for walks in by_start]
        for start, own in enumerate(endings):
            if not own:
                message = (
                    f"no path from entry {quest.starts[start]} reaches the hunt within {quest.time_limit} "
                    "time cards"
                )
                yield checks.NO_TIME_TO_HUNT.found(
                    message, quest.at / "starts" / start, [quest.at / "time-limit"]
                )
        counts = {edge.way.tracks: 1.0 for own in endings for edge in own if edge.target == HUNT}
        chances = band_chances(self._tokens, quest.scoutfly_level, counts)
        if counts and (never := [band for band, chance in chances.items() if not chance]):
            message = f'no path gives "{quest.id}" a scoutfly level in the {" or ".join(never)} band'
            fewest = f"{min(counts)} to " * (len(counts) > 1)
            hint = f"Groups reach the hunt with {fewest}{counted(max(counts), 'track token')}."
            yield checks.UNREACHABLE_BAND.found(message, quest.scoutfly_level, hint=hint)

    def _impossible_options(self, chosen: set[At | None]) -> Iterator[Finding]:
        reached = {graph.keys[state][0] for graph in self._graphs for state in graph.edges}
        for entry in self.adventure.entries:
            blocked = [option for option in entry.options if option.if_ and option.at not in chosen]
            for option in blocked if entry.number in reached and entry.at not in self._stuck else ():
                message = f"this option of entry {entry.number} can never be chosen"
                yield checks.IMPOSSIBLE_OPTION.found(
                    message, option.at / "if", hint="Its condition is false on every path."
                )

    def _free_loops(self) -> Iterator[Finding]:
        graph, reported = self._graphs[0], set[int]()
        free = dict(free_edges(graph, graph.edges))
        for loop in map(
            set, strongly_connected({state: [edge.target for edge in free[state]] for state in free})
        ):
            ways = [edge.way for state in sorted(loop) for edge in free[state] if edge.target in loop]
            marks = {mark for way in ways for mark in way.trial.marks}
            gains = sorted(
                m for m in marks if m.startswith("gains") and m.replace("gains", "spends") not in marks
            )
            entries = sorted({way.entry for way in ways})
            if gains and reported.isdisjoint(entries):
                reported.update(entries)
                way = next(way for way in ways if gains[0] in way.trial.marks)
                listed = (
                    f"entry {entries[0]}"
                    if len(entries) == 1
                    else f"entries {', '.join(map(str, entries[:12]))}"
                )
                at = way.trial.option or self.adventure.by_number[way.entry].at
                yield checks.FREE_LOOP.found(
                    f"a loop through {listed} {gains[0]} and costs no time",
                    at,
                    hint='Add "discard-time: 1" to it.',
                )


def _starts(quest: Quest) -> range:
    return range(1 if quest.type == "assigned" else len(quest.starts))


def _route(path: list[Edge]) -> str:
    numbers = [str(edge.way.entry) for edge in path]
    return (
        "entries " * (len(path) > 1)
        + "starting at entry " * (len(path) == 1)
        + " > ".join(numbers if len(path) <= 40 else [*numbers[:20], "...", *numbers[-20:]])
    )
