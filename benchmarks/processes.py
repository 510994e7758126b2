"""Running a whole process, and what it cost. This needs a Unix."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
"""An installed package has its bytecode, so an editable one may write its own."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def tool(name: str, *arguments: str | Path) -> Command:
    return [Path(sys.executable).with_name(name), *arguments]


def questwright(*arguments: str | Path) -> Command:
    return tool("questwright", *arguments)


def cost_of(command: Command, status: int = 0) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=ENVIRONMENT)
    _, outcome, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(outcome)
    if process.returncode != status:
        raise SystemExit(f"{' '.join(map(str, command[:4]))} ended with {process.returncode}, not {status}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(commands: Sequence[Command], runs: int, status: int = 0) -> list[Cost]:
    """Run the commands in turn, several times, and return the median cost of each."""
    rounds = [[cost_of(command, status) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
