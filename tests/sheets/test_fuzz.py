"""Random markup and random layouts. `QUESTWRIGHT_FUZZ_SECONDS=600` makes each test a fuzzing run."""

import json
import random
import re
import shutil

import pytest

from questwright import limits
from questwright.records import At, Text
from questwright.sheets.document import Paragraph, Sheet, Table
from questwright.sheets.inline import plain
from questwright.sheets.markup import Markup
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.render import make_sheets
from questwright.steps.target import open_target
from tests.fuzzing import seeds
from tests.sheets.support import target_of
from tests.sheets.test_layouts_by_data import GALLERY

SIGNS = [
    *"*_\\<>&\"'[]{}#`\n\n\t ",
    *("**", "\n- ", "\n  - ", "\n7. ", "\n\n", "2[fire]", "\u00a0", "&lt;", "<!--", "\0", "\u05d0"),
    *("<b>", "</b>", "<i>", "<ul>", "</ul>", "<li>", "</li>", "<p>", "<br>", "<x y='z'>"),
]
FIELDS = ["name", "cost", "water", "rule", "art", "eats", "flavour", "numbers"]
AT = At(("cards", "a", "en"))


@pytest.mark.parametrize("kind", ["markdown", "html"])
def test_any_markup_prints_and_loses_no_word(kind):
    for seed in seeds(2):
        chance, texts = random.Random(seed), []
        for _ in range(60):
            words = [f"w{number}w" for number in range(chance.randrange(1, 9))]
            text = Text("".join("".join(chance.choices(SIGNS, k=3)) + f" {word} " for word in words), AT)
            read = Markup(target_of(markup={"sample": kind}).bundle, "en")
            assert re.findall(r"w\dw", plain(text, read)) == words
            texts.append(text)
        sheet = Sheet("a", texts[0], [*map(Paragraph, texts), Table([], [texts[:3]])], summary=texts[1])
        page = make_sheets(target_of([sheet], markup={"sample": kind})).files["a.html"].decode()
        assert "<x" not in page
        assert "<!--" not in page


@pytest.mark.parametrize(
    "text",
    ["*a " * limits.MARKUP_CHARACTERS, "".join(f"{'  ' * depth}- a\n" for depth in range(9))],
    ids=["long", "deep"],
)
def test_markup_past_a_limit_is_refused_at_its_text(text):
    read = Markup(target_of(markup={"sample": "markdown"}).bundle, "en")
    assert plain(Text(text, AT), read) == text
    assert [(each.check.name, each.at) for each in read.findings.values()] == [("limit-exceeded", AT)]


def element(chance, depth):
    def length():
        return chance.choice([0, 0.1, 5, 30, 63, 250])

    colour = chance.choice(["#123456", {"by": chance.choice(FIELDS)}])
    own = {
        "shape": {"fill": colour, "form": chance.choice(["rectangle", "ellipse", "hexagon"])},
        "art": {"bleed": chance.choice([0, 3]), "fit": chance.choice(["cover", "contain"])},
        "icon": chance.choice([{"name": "pearl"}, {"fields": chance.sample(FIELDS, 2)}])
        | {"repeat": chance.choice(FIELDS)},
        "text": {"template": f"**{{{chance.choice(FIELDS)}}}** {{{{", "size": chance.choice([4, 200])},
        "field": {"name": chance.choice(FIELDS), "colour": colour},
        "part": {"name": chance.choice(["title", "body"])},
        "imprint": {},
    }
    if depth:
        inner = [element(chance, depth - 1) for _ in range(chance.randrange(4))]
        own |= {holder: {"of": inner} for holder in ("group", "row", "stack")}
    shared = {
        "at": [length() for _ in range(4)],
        "width": length(),
        "height": length(),
        "rotate": chance.choice([90, -90, 33]),
        "unless": {chance.choice(FIELDS): {"min": 2}},
    }
    verb = chance.choice(list(own))
    return {verb: own[verb] | {key: value for key, value in shared.items() if chance.random() < 0.3}}


def test_any_layout_that_passes_check_prints_or_is_reported(tmp_path):
    shutil.copytree(GALLERY, pack := tmp_path / "pack")
    for seed in seeds(3):
        chance = random.Random(seed)
        layout = {
            "size": [chance.choice([10, 63, 150]), chance.choice([10, 88])],
            "form": chance.choice(["rectangle", "ellipse", "hexagon"]),
            "face": [element(chance, 3) for _ in range(12)],
        }
        (pack / "layouts" / "creature.yaml").write_text(json.dumps(layout), encoding="utf-8")
        target = open_target(pack)
        options = CardOptions(
            kinds=["creatures"], bleed=seed % 3, low_ink=seed % 4 == 0, guides=seed % 2 == 0
        )
        printed = make_cards(target, options)
        assert printed.cards == 4
        assert all(each.line for each in target.diagnose(printed.findings))
