"""The best choice in a real game, looked up in the proof."""

from collections.abc import Mapping

from questwright.adventures.gamebook.proof.courses import Fork, Stop
from questwright.adventures.gamebook.proof.exploration import explore
from questwright.adventures.gamebook.proof.paths import droppable
from questwright.adventures.gamebook.proof.tables import State
from questwright.adventures.gamebook.proof.walk import Walk
from questwright.adventures.gamebook.reader import Reader
from questwright.rules.counters import Variable
from questwright.table import Decision


def best_key(reader: Reader, decision: Decision) -> str | None:
    """Return the best choice, unless the proof is incomplete or no win is possible."""
    exploration = next(each for each in explore(reader.book) if reader.place.adventure in each.adventures)
    if exploration.gaps:
        return None
    walk = exploration.walk
    if decision.question != "drop":
        state = _state(walk, Stop(reader.place), reader.on_arrival)
        return _best_option(walk, state, reader, decision) if state else None
    state = _state(walk, Stop(reader.place, reader.excess(reader.place)), reader.store.values)
    if not state or not isinstance(state.block.tree, Fork):
        return None
    items = droppable(walk, state, state.block.best[state.block.tree][state.row, state.column])
    return next(key for key, item in decision.options.items() if item in items)


def _state(walk: Walk, stop: Stop, values: Mapping[Variable, int]) -> State | None:
    table = walk.tables.get(stop)
    state = table.state_at(table.rows.find(values), table.columns.find(values)) if table else None
    return state if table and state and not table.hopeless[state.cell] else None


def _best_option(walk: Walk, state: State, reader: Reader, decision: Decision) -> str | None:
    """An entry may put one question after several rolls. Tell those apart by what has changed in it."""
    table, (row, column) = state.block.table, state.cell
    before = (*table.rows.touched_in(row), *table.columns.touched_in(column))
    now = [
        value + reader.store.read(variable) - reader.on_arrival.get(variable, variable.start)
        for variable, value in zip((*table.rows.touched, *table.columns.touched), before, strict=True)
    ]
    questions, keys = walk.course(state).questions, tuple(decision.options)
    fitting = [each for each in questions if each.at == decision.about.at and each.keys == keys]
    if not fitting:
        return None
    nearest = min(fitting, key=lambda each: sum(abs(a - b) for a, b in zip(each.values, now, strict=True)))
    return keys[int(state.block.best[questions[nearest]][state.row, state.column])]
