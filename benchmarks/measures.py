"""Measures of checking, exploring, simulating and printing."""

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks import packs
from benchmarks.adopted import adopted_database
from benchmarks.bench import Bench, Row
from benchmarks.gamebooks import explored_books
from benchmarks.processes import ENVIRONMENT, Command, Cost, cost_of, questwright, side_by_side, tool
from tests.oversized import PAST

_FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures" / "packs"
_EXPLORE = """
import sys
from questwright.steps.target import open_target
target = open_target(sys.argv[1])
sys.exit(not all(each["complete"] for each in target.game.prove(target.bundle).figures["adventures"]))
"""


def peer(bench: Bench) -> Iterator[Row]:
    schema = bench.folder / "schema.json"
    cost_of(questwright("schema", "monster-hunter", "--out", schema))
    for name, pack, target in (("the real box", bench.box, 4), ("10 times the box", bench.times(10), 8)):
        commands = [
            questwright("check", pack),
            tool("check-jsonschema", "--schemafile", schema, *sorted(pack.rglob("*.yaml"))),
        ]
        ours, theirs = side_by_side(commands, bench.runs(15))
        ratio = theirs.seconds / ours.seconds
        result = f"{ratio:.1f} times as fast ({ours.seconds:.2f} s, {theirs.seconds:.2f} s)"
        yield f"`check` against check-jsonschema, {name}", result, f"{target} times", ratio >= target


def adopted(bench: Bench) -> Iterator[Row]:
    return adopted_database(bench.data, bench.folder / "adopted")


def watch(bench: Bench) -> Iterator[Row]:
    file = bench.box / "monsters" / "anjanath" / "adventure.yaml"
    original, delays = file.read_text(encoding="utf-8"), []
    command = questwright("check", bench.box, "--watch")
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=ENVIRONMENT, text=True) as watcher:
        assert watcher.stdout
        for save in range(16):
            started = time.perf_counter()
            if save:
                file.write_text(original.replace("goto: 8", f"goto: {900 + save}", 1), encoding="utf-8")
            next(
                line
                for line in watcher.stdout
                if (f"no entry {900 + save}" if save else "records in") in line
            )
            delays.append(1000 * (time.perf_counter() - started))
            time.sleep(0.4)
        watcher.terminate()
    file.write_text(original, encoding="utf-8")
    median = statistics.median(delays[1:])
    yield (
        "`check --watch`, from a save to its diagnostic",
        f"{median:.0f} ms (slowest {max(delays[1:]):.0f})",
        "150 ms",
        median <= 150,
    )


def start(bench: Bench) -> Iterator[Row]:
    commands: list[Command] = [
        [sys.executable, "-c", "import click"],
        questwright("--help"),
        questwright("--version"),
    ]
    click, *ours = side_by_side(commands, 21)
    for flag, cost in zip(("--help", "--version"), ours, strict=True):
        ratio = cost.seconds / click.seconds
        yield f"`{flag}` against importing click", f"{ratio:.2f} times", "1.5 times", ratio <= 1.5


def _growth(name: str, costs: list[Cost]) -> Row:
    steps = list(pairwise(costs))
    worst = max(max(more.seconds / less.seconds, more.megabytes / less.megabytes) for less, more in steps)
    return name, "; ".join(map(str, costs)), f"10 times a step (worst {worst:.1f})", worst <= 10


def growth(bench: Bench) -> Iterator[Row]:
    sizes = [bench.times(count) for count in (1, 10, 100)]
    checks = side_by_side([questwright("check", pack) for pack in sizes], 3)
    yield _growth("`check` at 1, 10 and 100 times the box", checks)
    yield (
        "`check` at 100 times, memory",
        f"{checks[-1].megabytes:.0f} MB",
        "500 MB",
        checks[-1].megabytes < 500,
    )
    misspelt = [questwright("check", bench.times(count, misspelt=True)) for count in (1, 10, 100)]
    yield _growth("`check` with every reference misspelt", side_by_side(misspelt, 3, status=1))
    stories = [
        packs.long_adventure(_FIXTURES / "monster-hunter", count, bench.folder / f"long-{count}")
        for count in (100, 1000, 10000)
    ]
    yield _growth(
        "`check` at 100, 1,000 and 10,000 entries",
        side_by_side([questwright("check", p) for p in stories], 3),
    )
    for command, *options in (["compile"], ["render", "--no-cache"]):
        for name, group in (
            ("1, 10 and 100 times the box", sizes),
            ("100, 1,000 and 10,000 entries", stories),
        ):
            commands = [
                questwright(command, pack, "--out", bench.out / pack.name, *options) for pack in group
            ]
            yield _growth(f"`{command}` at {name}", side_by_side(commands, 1 if options else 3))


def explore(bench: Bench) -> Iterator[Row]:
    [cost] = side_by_side([[sys.executable, "-c", _EXPLORE, bench.box]], 3)
    yield "Exploring the real box's five adventures completely", str(cost), "5 s", cost.seconds <= 5


def gamebooks(bench: Bench) -> Iterator[Row]:
    return explored_books(bench.folder / "gamebooks", [sys.executable, "-c", _EXPLORE])


def simulate(bench: Bench) -> Iterator[Row]:
    games, arguments = 3000, ["simulate", "ancient-forest", "--out", str(bench.out), "--games"]
    one, two = side_by_side([questwright(*arguments, str(games), "--jobs", jobs) for jobs in "12"], 3)
    yield (
        "`simulate`, two jobs",
        f"{games / two.seconds:.0f} quests a second",
        "100",
        games / two.seconds >= 100,
    )
    yield (
        "Two jobs against one",
        f"{one.seconds / two.seconds:.2f} times as fast",
        "1.6 times",
        one.seconds / two.seconds >= 1.6,
    )
    few = cost_of(questwright(*arguments, str(games // 10), "--jobs", "1"))
    result = f"{few.megabytes:.0f} MB; {one.megabytes:.0f} MB"
    yield (
        "`simulate`, memory at 300 and 3,000 games",
        result,
        "no growth",
        one.megabytes < 1.05 * few.megabytes,
    )


def cards(bench: Bench) -> Iterator[Row]:
    [cost] = side_by_side(
        [questwright("cards", "ancient-forest", "--out", bench.out, "--no-cache")], bench.runs(3)
    )
    yield (
        "`cards`, the whole shipped box",
        str(cost),
        "10 s, 1 GB",
        cost.seconds <= 10 and cost.megabytes <= 1000,
    )


def limits(bench: Bench) -> Iterator[Row]:
    costs = {}
    for name, oversize in PAST.items():
        oversize(pack := shutil.copytree(_FIXTURES / "core", bench.folder / "limits" / name))
        [costs[name]] = side_by_side([questwright("check", pack)], 3, status=1)
    worst = Cost(*map(max, zip(*costs.values(), strict=True)))
    met = worst.seconds <= 2 and worst.megabytes <= 300
    yield f"`check` past a limit, the worst of {len(costs)} cases", str(worst), "2 s, 300 MB", met


def long_sheets(bench: Bench) -> Iterator[Row]:
    story = packs.long_adventure(_FIXTURES / "monster-hunter", 10000, bench.folder / "long-story")
    places = packs.long_places(300, bench.folder / "long-places")
    for name, pack in (("at 10,000 entries", story), ("on a custom pack of 300 long places", places)):
        cost = cost_of(questwright("render", pack, "--out", bench.out, "--no-cache"))
        yield f"`render` {name}", str(cost), "600 MB", cost.megabytes <= 600
