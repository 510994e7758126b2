"""The names that docs/adding-a-game.md promises to plug-ins exist, and keep their arguments and members."""

import inspect
import json
import re
from importlib import import_module

from tests.conftest import ROOT

RELEASED = ROOT / "tests" / "fixtures" / "plugin-surface.json"


def promised():
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(questwright[\w.]+)` \| (.*) \|$", page)
    return [(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)]


def arguments(thing):
    """Return the arguments that may be given by position, in order, and those that must be named."""
    try:
        given = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return [[], []]
    named = [each.name for each in given if each.kind is each.KEYWORD_ONLY]
    return [[each.name for each in given if each.kind is each.POSITIONAL_OR_KEYWORD], named]


def look_up(path):
    module, _, names = path.partition(":")
    thing = import_module(module)
    for name in names.split("."):
        thing = getattr(thing, name)
    return thing


def test_every_promised_name_exists():
    assert len([look_up(f"{module}:{name}") for module, name in promised()]) > 100


def test_what_was_released_can_still_be_called_the_same_way():
    changed = []
    for path, (positional, named) in json.loads(RELEASED.read_bytes()).items():
        now, now_named = arguments(look_up(path))
        if now[: len(positional)] != positional or not set(named) <= {*now, *now_named}:
            changed.append(path)
    assert changed == []
