"""A game played up to its next choice, so that a page can show it and step back."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from questwright.errors import QuestwrightError
from questwright.records import At
from questwright.table import Engine, Event, RuleError, Setup
from questwright.table.failures import failure_of
from questwright.table.runner import OutOfKeys, Run, WrongKeyError
from questwright.table.seeds import game_seed

SAMPLED_GAMES = 300
_MOST_SAMPLED_ENTRIES = 60_000


@dataclass(frozen=True, slots=True)
class Line:
    words: str
    is_choice: bool = False
    entry: tuple[str, int] | None = None
    """The adventure and the number of an entry that starts here."""


@dataclass(slots=True)
class Position:
    setup: Setup
    keys: list[str] = field(default_factory=list)
    """Those of the choices that the game still offers."""
    story: list[Line] = field(default_factory=list)
    table: str = ""
    question: str = ""
    options: dict[str, str] = field(default_factory=dict)
    """Labels by key."""
    verdict: str = ""
    problem: str = ""
    problem_at: At | None = None


def play_up_to(engine: Engine, chosen: Setup, seed: int, keys: Sequence[str]) -> Position:
    position = Position(engine.set_up(chosen))
    run = Run(engine, position.setup, seed, None, keys=keys)
    match, seat = run.match, None

    def on_event(event: Event) -> None:
        words, entry = match.narrate(event), _entry_of(event)
        if words or entry:
            position.story.append(Line((words or "").strip(), entry=entry))

    run.narrate_to(lambda words: position.story.append(Line(words.removeprefix("> "), is_choice=True)))
    run.table.listener = on_event
    try:
        position.verdict = match.verdict(run.play())
    except WrongKeyError:
        return play_up_to(engine, chosen, seed, run.table.keys)
    except OutOfKeys as stop:
        decision, seat = stop.decision, stop.decision.seat
        position.question = match.ask(decision)
        position.options = {key: match.label(decision, key) or key for key in decision.options}
    except QuestwrightError:
        raise
    except Exception as error:
        failure = failure_of(error, position.setup, seed, run.table)
        position.problem, position.problem_at = failure.problem, failure.at
    position.keys, position.table = run.table.keys, match.draw(seat)
    return position


def play_up_to_an_entry(engine: Engine, chosen: Setup, seed: int) -> Position:
    """Take the first option of anything that is asked before the adventure begins."""
    position = play_up_to(engine, chosen, seed, ())
    while position.options and not any(line.entry for line in position.story):
        position = play_up_to(engine, chosen, seed, [*position.keys, next(iter(position.options))])
    return position


def _entry_of(event: Event) -> tuple[str, int] | None:
    entry = event.facts.get("entry") if event.kind == "entry" else None
    return (str(entry.at[1]), entry.number) if entry else None


@dataclass(slots=True)
class Traffic:
    """In how many of some games with random choices each entry was reached, and each link taken."""

    games: int = 0
    entries: Counter[int] = field(default_factory=Counter)
    links: Counter[tuple[int, int]] = field(default_factory=Counter)


def traffic_in(engine: Engine, adventure: str, starts: Sequence[int]) -> Traffic:
    """The starts take turns."""
    setups = [engine.set_up(each) for start in starts if (each := engine.setup_at(adventure, start))]
    traffic, visits = Traffic(), 0
    while setups and traffic.games < SAMPLED_GAMES and visits < _MOST_SAMPLED_ENTRIES:
        path = _random_path(engine, setups[traffic.games % len(setups)], game_seed(0, traffic.games))
        numbers = [number for name, number in path if name == adventure]
        traffic.entries.update(set(numbers))
        traffic.links.update(set(pairwise(numbers)))
        traffic.games += 1
        visits += len(path)
    return traffic


def _random_path(engine: Engine, setup: Setup, seed: int) -> list[tuple[str, int]]:
    run, events = Run(engine, setup, seed, "random", audit=False), list[Event]()
    run.table.listener = events.append
    with suppress(RuleError):  # `smoke` reports it, and the path so far still counts.
        run.play()
    return [entry for event in events if (entry := _entry_of(event))]
