"""Set up .venv, and run the linters and the tests, on any system: `python run_tests.py [PYTEST OPTIONS]`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent.resolve()
ENVIRONMENT = ROOT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def run(tool: str, *arguments: str) -> None:
    print(tool, *arguments, flush=True)
    if status := subprocess.call([TOOLS / tool, *arguments], cwd=ROOT):
        sys.exit(status)


def set_up() -> None:
    stamp = ENVIRONMENT / "installed-dev"
    if stamp.exists() and stamp.stat().st_mtime >= (ROOT / "pyproject.toml").stat().st_mtime:
        return
    if not (ENVIRONMENT / "pyvenv.cfg").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    run(
        "python",
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        ".[graphs,dev]",
    )
    stamp.touch()


if __name__ == "__main__":
    set_up()
    run("ruff", "check", ".")
    run("ruff", "format", "--check", ".")
    run("mypy")
    run("lint-imports")
    run("pytest", "-n", "auto", *sys.argv[1:])
