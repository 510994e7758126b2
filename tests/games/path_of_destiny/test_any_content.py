"""Whatever passes `check` can be played, told and designed. The content is made up from the schemas."""

import json
import random
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from questwright.games.path_of_destiny import GAME
from questwright.steps.catalogs import catalog_for
from questwright.steps.check import check_pack
from questwright.steps.target import Target
from questwright.table import playthrough
from tests.games.path_of_destiny.staging import SMALL

CATALOG = catalog_for(GAME, {})
STRUCTURE = ("id", "name", "general", "monster", "character", "team", "colour", "initiative", "chapters")
LINKS = ("start", "next", "paths")
LEFT_OUT = ("numbers", "set", "art", "replaces", "origin", "in-set")
ALLOWED = ("starting-hand", "naglfar-piles")


def invent(schema, chance):
    """Return a value that a schema allows, often at one of its bounds."""
    while "$ref" in schema or "allOf" in schema:
        steps = schema.get("$ref", "").split("/")[1:]
        schema = {"definitions": CATALOG.definitions} if steps else schema["allOf"][0]
        for step in steps:
            schema = schema[step]
    if "x-text" in schema:
        return "Some <words> {here} [[1]"
    if "enum" in schema or "const" in schema:
        return chance.choice(schema.get("enum") or [schema["const"]])
    if schema["type"] == "integer":
        low, high = schema["minimum"], schema.get("maximum", 3)
        return chance.choice([low, high, chance.randint(low, high) or high])
    if schema["type"] == "array":
        count = chance.randint(schema.get("minItems", 0), schema["maxItems"])
        items = [invent(schema["items"], chance) for _ in range(count)]
        return list(dict.fromkeys(items)) if schema.get("uniqueItems") else items
    return chance.random() < 0.5 if schema["type"] == "boolean" else invent_object(schema, chance)


def invent_object(schema, chance):
    if "properties" not in schema:
        return {str(chance.randint(0, 60)): invent(schema["additionalProperties"], chance)}
    keys = list(schema["properties"])
    if schema.get("maxProperties") == 1:
        keys = [chance.choice(keys)]
    elif "when" in keys:
        keys = chance.choice([["rule"], ["modify", "text"], ["when", "do"]])
    else:
        keys = [key for key in keys if key in schema.get("required", keys[:1]) or chance.random() < 0.5]
    return {key: invent(schema["properties"][key], chance) for key in keys}


def invented_pack(folder, seed):
    """Keep how the small pack's records hang together, and make up all else."""
    chance, content = random.Random(seed), {}
    for file in sorted(Path(SMALL).glob("*.yaml")):
        content |= {} if file.name == "pack.yaml" else YAML(typ="safe").load(file)
    for kind, records in content.items():
        schema = CATALOG.kinds[kind].schema
        for record in records:
            for key, member in schema["properties"].items():
                if key not in (*STRUCTURE, *LINKS, *LEFT_OUT) and (key in record or chance.random() < 0.6):
                    record[key] = invent(member, chance)
    allow = [{"check": check, "reason": "Made up."} for check in ALLOWED]
    manifest = {"format": 1, "id": "made-up", "name": "Made up", "game": GAME.id, "allow": allow}
    (folder / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (folder / "content.json").write_text(json.dumps(content), encoding="utf-8")
    return Target.of(check_pack(folder))


@pytest.mark.parametrize("seed", range(12))
def test_made_up_content_plays_to_its_end_and_has_cards_and_sheets(seed, tmp_path):
    bundle = invented_pack(tmp_path, seed).bundle
    engine = GAME.engine(bundle)
    for chosen in engine.smoke_setups():
        for bot in ("sensible", "random"):
            assert playthrough(engine, chosen, seed, bot).splitlines()[-1].startswith("The Heroes ")
    for language in ("en", "fr"):
        assert len(list(GAME.sheets(bundle, language))) == 7
        assert {card.kind for card in GAME.cards(bundle, language)} >= {"action-cards", "monsters", "rules"}
