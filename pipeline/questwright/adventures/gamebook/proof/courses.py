"""All that can happen in one entry from one state: a tree of dice and choices, whose leaves are ways out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from questwright.adventures.explorer.forks import every_script
from questwright.adventures.gamebook.model import Place
from questwright.adventures.gamebook.proof import budget
from questwright.adventures.gamebook.proof.forking import Forking, ForkingReader, Move, Question, Values
from questwright.adventures.gamebook.reader import LOAD
from questwright.adventures.playing import StuckError
from questwright.records import At
from questwright.rules.counters import Variable


class Stop(NamedTuple):
    """An entry, or the moment before it at which the reader has `excess` things to drop."""

    place: Place
    excess: int = 0


class Stuck(NamedTuple):
    message: str
    at: At


class Way(NamedTuple):
    """A way out of an entry."""

    to: Stop | Stuck | str
    marks: Values
    """What the marks that the entry touches are afterwards."""


class Fork(NamedTuple):
    chosen: bool
    """Whether the reader picks the branch. If not, the dice do."""
    chances: tuple[float, ...]
    """For a choice, they are equal."""
    branches: tuple["Tree", ...]


Tree: TypeAlias = Fork | int
"""A number is that of a way."""


class Course(NamedTuple):
    """States whose courses have the same `tree` and `ways` can be followed together."""

    tree: Tree
    ways: tuple[Way, ...]
    counts: Sequence[Values]
    """For each way, what the counters that the entry touches are afterwards."""
    moves: Sequence[Sequence[Move]]
    """For each way, dice and choices with which a real game takes it."""
    questions: Mapping[Question, Fork]


class _Run(NamedTuple):
    forkings: Sequence[Forking]
    way: int


def course_of(
    reader: ForkingReader, place: Place, marks: Mapping[Variable, int], counts: Mapping[Variable, int]
) -> Course:
    """Run an entry every way that it can go, from the values of what it touches."""
    numbers: dict[tuple[Way, Values], int] = {}
    moves: list[Sequence[Move]] = []
    runs = []
    for script in every_script():
        reader.budget.spend(budget.RUN)
        reader.begin(script, {**marks, **counts})
        to = _leads_to(reader, place)
        after = reader.values()
        way = numbers.setdefault((Way(to, after[: len(marks)]), after[len(marks) :]), len(numbers))
        if way == len(moves):
            moves.append(reader.moves)
        runs.append(_Run(reader.forkings, way))
    questions: dict[Question, Fork] = {}
    tree = _tree(runs, 0, questions)
    return Course(tree, tuple(way for way, _ in numbers), [after for _, after in numbers], moves, questions)


def _leads_to(reader: ForkingReader, place: Place) -> Stop | Stuck | str:
    try:
        onward = reader.read_entry(place)
    except StuckError as error:
        return Stuck(str(error), error.at)
    if isinstance(onward, str):
        return onward
    return Stop(onward, reader.excess(onward) if reader.tracks(LOAD) else 0)


def _tree(runs: Sequence[_Run], depth: int, questions: dict[Question, Fork]) -> Tree:
    """Join runs that agree up to `depth`. Dice that follow dice become one fork; choices are kept apart."""
    if depth == len(runs[0].forkings):
        return runs[0].way
    _, chances, question = runs[0].forkings[depth]
    by_branch = groupby(runs, lambda run: run.forkings[depth].taken)
    branches = tuple(_tree(list(alike), depth + 1, questions) for _, alike in by_branch)
    if question:
        questions[question] = Fork(True, chances, branches)
        return questions[question]
    merged: dict[Tree, float] = defaultdict(float)
    for chance, branch in zip(chances, branches, strict=True):
        if isinstance(branch, Fork) and not branch.chosen:
            for inner_chance, inner in zip(branch.chances, branch.branches, strict=True):
                merged[inner] += chance * inner_chance
        else:
            merged[branch] += chance
    return Fork(False, tuple(merged.values()), tuple(merged)) if len(merged) > 1 else next(iter(merged))
