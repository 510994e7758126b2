"""A game in a package of its own plugs in as the shipped ones do."""

import json
import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from tests.authoring import edit
from tests.conftest import ROOT

PROJECT = Path(__file__).parent / "fixtures" / "plugin"


def wheel_in(folder):
    """Pack the project as its build backend would, which cannot be fetched without a network."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    package = project["name"].replace("-", "_")
    [(group, points)] = project["entry-points"].items()
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
        "entry_points.txt": f"[{group}]\n" + "".join(f"{name} = {game}\n" for name, game in points.items()),
    }
    with zipfile.ZipFile(path := folder / f"{package}-1.0-py3-none-any.whl", "w") as wheel:
        for file in (PROJECT / package).rglob("*.*"):
            wheel.write(file, file.relative_to(PROJECT))
        for name, text in metadata.items():
            wheel.writestr(f"{package}-1.0.dist-info/{name}", text)
    return path


def test_an_installed_plug_in_gets_every_command(tmp_path):
    def python(*arguments):
        env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), str(ROOT / "pipeline")])}
        done = subprocess.run(
            [sys.executable, "-m", *arguments], cwd=tmp_path, env=env, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("pip", "--isolated", "install", "--no-index", "--no-deps", "--target", "site", wheel_in(tmp_path))
    python("questwright", "init", "tightrope", "rope")
    built = python("questwright", "build", "rope", "--strict")
    assert "Wrote 5 cards" in built
    assert "Wrote 1 sheet" in built
    assert json.loads(python("questwright", "smoke", "rope", "--format", "json"))["diagnostics"] == []
    assert "bot won" in built
    edit(tmp_path / "rope" / "gusts.yaml", "force: 5", "force: 7")
    assert "warning[gust-too-strong]: no die rolls 7" in python("questwright", "check", "rope")
    assert "Squall: force 5 to 7" in python("questwright", "diff", "build/rope/bundle.json", "rope")
    assert "Bad:   force: 7" in python("questwright", "explain", "gust-too-strong")
