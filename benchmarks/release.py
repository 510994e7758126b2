"""Measures against the first release, which is taken from this repository's history."""

import io
import itertools
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import packs
from benchmarks.bench import Bench, Row
from benchmarks.processes import Command, Cost, cost_of, questwright, side_by_side
from questwright.game import ENTRY_POINTS

COMMIT = "dbdb149"
_ROOT = Path(__file__).parent.parent
_SIMULATED = {"ancient-forest": 600, "glory-of-the-hunt": 300, "wild-hunt": 400, "gloomhaven-sampler": 40}


@cache
def _checkout(folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=_ROOT)
    tarfile.open(fileobj=io.BytesIO(archive)).extractall(folder / "release", filter="data")  # noqa: SIM115
    subprocess.check_call([sys.executable, "-m", "compileall", "-q", folder / "release" / "pipeline"])
    _declare_games(folder / "release")
    return folder / "release"


def _declare_games(checkout: Path) -> None:
    """Give the release its own entry points, as it cannot load the games that came later."""
    project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    games = [f"{name} = {place}" for name, place in project["entry-points"][ENTRY_POINTS].items()]
    (installed := checkout / "pipeline" / "questwright-0.dist-info").mkdir()
    (installed / "entry_points.txt").write_text("\n".join([f"[{ENTRY_POINTS}]", *games]), encoding="utf-8")


def released(bench: Bench, *arguments: str | Path) -> Command:
    return ["/usr/bin/env", f"PYTHONPATH={_checkout(bench.folder) / 'pipeline'}", *questwright(*arguments)]


def _ratio(name: str, ours: Cost, theirs: Cost, target: float) -> Row:
    ratio = theirs.seconds / ours.seconds
    result = f"{ratio:.1f} times as fast ({ours.seconds:.2f} s, {theirs.seconds:.2f} s)"
    return name, result, f"{target:g} times", ratio >= target


def rebuild(bench: Bench) -> Iterator[Row]:
    """Both build the box as the release imports it, so that they have the same content."""
    box, out = bench.folder / "as-released", bench.folder / "rebuilt"
    cost_of(released(bench, "import", "datatool", bench.real_file, "--out", box))
    packs.mend(box)
    file = box / "monsters" / "anjanath" / "behaviours.yaml"
    original, damage = file.read_text(encoding="utf-8"), itertools.count(10)
    old, cold, warm = [], [], []
    for _ in range(bench.runs(3)):
        old.append(cost_of(released(bench, "build", box, "--out", bench.out)))
        shutil.rmtree(out, ignore_errors=True)
        cold.append(cost_of(questwright("build", box, "--out", out)))
        file.write_text(
            re.sub(r"damage: \d+", f"damage: {next(damage)}", original, count=1), encoding="utf-8"
        )
        warm.append(cost_of(questwright("build", box, "--out", out)))
    theirs = statistics.median_low(old)
    yield _ratio(
        "A cold `build` of the real box, against the release", statistics.median_low(cold), theirs, 2
    )
    yield _ratio("The same after a behaviour's damage is edited", statistics.median_low(warm), theirs, 8)


def engines(bench: Bench) -> Iterator[Row]:
    """Both play the release's packs, each under its own rules and with its own bot."""
    for name, games in _SIMULATED.items():
        [pack] = _checkout(bench.folder).glob(f"content/*/{name}")
        cost_of(released(bench, "compile", pack, "--out", bench.folder / "bundles"))
        bundle = bench.folder / "bundles" / name / "bundle.json"
        arguments: list[str | Path] = [
            "simulate",
            bundle,
            "--games",
            str(games // 2 if bench.short else games),
            "--jobs",
            "1",
            "--out",
            bench.out,
        ]
        ours, theirs = side_by_side([questwright(*arguments), released(bench, *arguments)], bench.runs(3))
        yield _ratio(f"`simulate {name}`, against the release", ours, theirs, 2)
