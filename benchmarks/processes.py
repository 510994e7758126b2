"""Running a whole process, and what it cost. This needs a Unix."""

import os
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
"""An installed package has its bytecode, so an editable one may write its own."""
_LAUNCHER = """
import os, sys, time
silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
started = time.perf_counter()
_, outcome, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence), 0)
print(os.waitstatus_to_exitcode(outcome), time.perf_counter() - started, usage.ru_maxrss)
"""
"""A process's peak memory is never less than its parent's was, so a small one starts it."""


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
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    ended, seconds, peak = map(float, subprocess.check_output(launcher, env=ENVIRONMENT).split())
    if ended != status:
        raise SystemExit(f"{' '.join(map(str, command[:4]))} ended with {ended:.0f}, not {status}")
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(commands: Sequence[Command], runs: int, status: int = 0) -> list[Cost]:
    """Run the commands in turn, several times, and return the median cost of each."""
    rounds = [[cost_of(command, status) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
