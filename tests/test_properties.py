"""What holds of every pack, tried on seeded changes to each game's fixture."""

import json
import os
import random

import jsonschema
import pytest

import questwright
from questwright.bundle.compare import compare
from questwright.schema.values import TypedRecord
from questwright.sources.folder import list_sources
from questwright.sources.yaml_file import read_yaml
from questwright.sources.yaml_writer import to_yaml
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.check import check_pack
from questwright.steps.render import make_sheets
from questwright.steps.smoke import smoke
from questwright.steps.target import Target
from tests.authoring import write

GAMES = pytest.mark.parametrize(
    "game", ["core", "monster-hunter", "gloomhaven", "glory-of-the-hunt", "path-of-destiny"]
)
SCALE = int(os.environ.get("QUESTWRIGHT_TEST_SCALE", "1"))
"""Raise it for a longer search."""
STRANGE = [
    None,
    True,
    False,
    0,
    1,
    2,
    -1,
    9,
    99,
    10**9,
    1.5,
    "",
    "x",
    "[x]",
    "1-3",
    "#[a](b) <c>",
    [],
    {},
    [[]],
    [{}],
]


def sources_of(pack):
    """Take the pack's YAML files away, and return their records as plain values."""
    catalog, content = check_pack(pack).linker.catalog, {}
    for name in list_sources(pack).sources:
        if name.endswith(".yaml"):
            for kind, records in read_yaml((pack / name).read_bytes(), name).value.items():
                typed = [TypedRecord(record, catalog.kinds[kind].shape).value for record in records]
                content.setdefault(kind, []).extend(typed)
            (pack / name).unlink()
    return content


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def mutated(content, chance):
    """Change one value: mostly to one that stands under the same key elsewhere, so that many still pass."""
    content = json.loads(json.dumps(content))
    every = list(places(content))
    holder, key = chance.choice(every)
    match chance.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = chance.choice(STRANGE)
        case 2 if isinstance(holder, list):
            holder.append(holder[key])
        case 2 | 3 if type(holder[key]) is int:
            holder[key] = chance.choice([0, 1, holder[key] - 1, holder[key] + 1, holder[key] * 3, 9, 20, 99])
        case _:
            alike = [
                each[key] for each, other in every if other == key and type(each[key]) is type(holder[key])
            ]
            holder[key] = json.loads(json.dumps(chance.choice(alike)))
    return content


def shuffled(value, chance):
    if isinstance(value, dict):
        return {key: shuffled(value[key], chance) for key in chance.sample(list(value), len(value))}
    return [shuffled(item, chance) for item in value] if isinstance(value, list) else value


@GAMES
def test_a_mutation_gives_diagnostics_or_a_bundle_that_prints_and_plays(copy_pack, game):
    pack, chance, passed = copy_pack(game), random.Random(game), []
    original, content = Target.of(check_pack(pack)), sources_of(pack)
    for _ in range(25 * SCALE):
        write(pack / "all.json", changed := mutated(content, chance))
        checked = check_pack(pack)
        assert bool(checked.bundle) != any(each.severity == "error" for each in checked.diagnostics)
        if checked.bundle and checked.bundle.sha256 != original.bundle.sha256:
            passed.append(target := Target.of(checked))
            assert compare(original.bundle, target.bundle, checked.linker.catalog)
            if len(passed) <= SCALE:
                jsonschema.Draft7Validator(checked.linker.catalog.source_schema(game)).validate(changed)
                assert make_sheets(target, pdf=False).files
                make_cards(target, CardOptions())
                assert "play-failure" not in [
                    each.check for each in smoke(target, None, rounds=1).diagnostics
                ]
    assert passed


@GAMES
def test_reordering_keys_and_splitting_files_leaves_the_bundle_unchanged(copy_pack, game):
    pack, chance = copy_pack(game), random.Random(game)
    before, files = questwright.compile(pack).to_bytes(), [{} for _ in range(6)]
    for kind, records in sources_of(pack).items():
        for record in chance.sample(records, len(records)):
            chance.choice(files).setdefault(kind, []).append(shuffled(record, chance))
    for index, file in enumerate(files):
        write(
            pack / f"part-{index}" / ("a.json" if index % 2 else "a.yaml"),
            file if index % 2 else to_yaml(file),
        )
    assert questwright.compile(pack).to_bytes() == before
