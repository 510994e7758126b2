"""`QUESTWRIGHT_FUZZ_SECONDS=600` makes the test of damage a fuzzing run."""

import contextlib
import json
import random

import pytest

import questwright
from questwright import limits
from questwright.adopt import plan, scanning
from questwright.steps.adopting import adopt
from tests.adopt.test_repositories import CLANS, cards
from tests.adopt.test_spreadsheets import SHEETS, workbook
from tests.authoring import write
from tests.fuzzing import seeds
from tests.sources.test_fuzz import damaged, damaged_inside
from tests.test_properties import mutated

SCHEMA = {
    "$schema": "http://json-schema.org/draft-04/schema#",
    "type": "array",
    "items": {"$ref": "#/definitions/card"},
    "definitions": {
        "card": {
            "title": "card",
            "required": ["code"],
            "properties": {
                "code": {"type": "string", "pattern": "^[a-z]"},
                "name": {"title": "Name", "x-card": "title"},
                "cost": {"oneOf": [{"type": "integer", "minimum": 0}, {"enum": ["X"]}], "default": 0},
                "clan_code": {"type": "string", "x-ref": "clans"},
            },
        }
    },
}
PRINTERS_FAULTS = {"missing-glyph", "text-overflow", "unknown-keyword", "above-headings"}
DOCUMENTS = {"clans.json": CLANS, "cards.json": cards("a", qty=1), "card.schema.json": SCHEMA}


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [
        (scanning, "MOST_FILES", 2),
        (scanning, "MOST_BYTES", 500),
        (limits, "RECORDS", 6),
        (plan, "MOST_KINDS", 1),
    ],
)
def test_past_a_limit_nothing_is_written(tmp_path, monkeypatch, module, limit, most):
    monkeypatch.setattr(module, limit, most)
    for name, document in DOCUMENTS.items():
        write(tmp_path / name, document)
    with pytest.raises(questwright.QuestwrightError, match="more than"):
        adopt(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(DOCUMENTS)


def test_fuzz_damaged_content_is_refused_or_faulted_or_builds(tmp_path_factory, run):
    for seed in seeds(3):
        chance, folder = random.Random(seed), tmp_path_factory.mktemp("damaged")
        files = {name: json.dumps(document).encode() for name, document in DOCUMENTS.items()}
        files["deck.csv"] = b"Name;Qty;Text\nWolf;2;<b>Howl</b> [moon]\nWolf;0;\n"
        files["book.xlsx"] = workbook(folder / "book.xlsx", Beasts=SHEETS["sum"]).read_bytes()
        hit = chance.choice(sorted(files))
        if hit in DOCUMENTS and seed % 3:
            harmed = json.dumps(mutated(DOCUMENTS[hit], chance)).encode()
        else:
            harmed = (damaged_inside if hit == "book.xlsx" else damaged)(files[hit], chance)
        for name, data in (files | {hit: harmed} if seed % 2 else files).items():
            write(folder / name, data)
        with contextlib.suppress(questwright.QuestwrightError):
            adopt(folder)
        write(folder / hit, harmed)
        if questwright.check(folder).ok:
            result = run("build", folder, "--format", "json")
            assert {each["check"] for each in json.loads(result.stdout)["diagnostics"]} <= PRINTERS_FAULTS
