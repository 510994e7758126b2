"""Paths through the graph of states: telling one, and leading a real game along it."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence

from questwright.adventures.checks import impossible_option
from questwright.adventures.explorer.forks import Answer
from questwright.adventures.explorer.states import Edge, StateGraph
from questwright.diagnostics import Finding
from questwright.records import Located
from questwright.rules.dice import Dice
from questwright.table import Decision, RuleError

Trail = tuple["Trail", Edge] | int
"""A starting state, or a trail and one more edge."""
_MOST_GUESSES = 10_000


def unrolled(trail: Trail) -> tuple[int, list[Edge]]:
    """Return a trail's starting state and its edges, in order."""
    edges = []
    while not isinstance(trail, int):
        trail, edge = trail
        edges.append(edge)
    return trail, edges[::-1]


def route(path: Sequence[Edge]) -> str:
    return route_through(str(edge.way.entry) for edge in path)


def route_through(entries: Iterable[str]) -> str:
    numbers = list(entries)
    if len(numbers) == 1:
        return f"starting at entry {numbers[0]}"
    if len(numbers) > 40:
        numbers[20:-20] = ["..."]
    return f"entries {' > '.join(numbers)}"


def impossible_options(graphs: Sequence[StateGraph]) -> Iterator[Finding]:
    """Find the options that no way takes. An entry where players get stuck has a worse fault."""
    ways = [way for graph in graphs for way in graph.ways]
    reached, chosen = {way.entry for way in ways}, {way.option for way in ways}
    stuck = {way.stuck.at for way in ways if way.stuck}
    for entry in graphs[0].adventure.entries:
        if entry.number not in reached or entry.at in stuck:
            continue
        for option in entry.options:
            if option.if_ and option.at not in chosen:
                yield impossible_option(option, entry)


class Guide:
    """Chooses and rolls in a real game as a path's answers say. Where they are silent, anything will do."""

    def __init__(self, answers: Iterable[Answer]) -> None:
        self.dice: list[int] = []
        """Each die that was rolled, with which a set-up can play the same game again."""
        self._guesses = 0
        self._answers: dict[Hashable, deque[int]] = defaultdict(deque)
        for answer in answers:
            self._answers[answer.about].append(answer.value)

    def roll(self, dice: Dice, rule: Located) -> int:
        waiting = self._answers[rule.at]
        total = waiting.popleft() if waiting else dice.totals[0]
        self.dice += dice.faces_for(total)
        return total

    def decide(self, decision: Decision) -> str:
        waiting, keys = self._answers[getattr(decision.about, "at", None)], list(decision.options)
        if waiting:
            return keys[min(waiting.popleft(), len(keys) - 1)]
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            raise RuleError("the game has left the path")
        return keys[0]
