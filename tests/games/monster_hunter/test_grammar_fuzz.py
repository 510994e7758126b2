"""Damaged rule text. `QUESTWRIGHT_FUZZ_SECONDS=600` makes this a fuzzing run."""

import random
import re

import pytest

from questwright.games.monster_hunter import GAME
from questwright.games.monster_hunter.importers.english.reader import GRAMMAR, FileReader
from questwright.games.monster_hunter.verbs.placement import outermost_rules
from questwright.records import decode, encode
from questwright.rules import Ability, Condition, Effect, Voice
from questwright.rules.language import destinations
from questwright.rules.sentences.source import PackSentences
from questwright.rules.wording import as_typed
from questwright.steps.catalogs import catalog_for
from tests.fuzzing import seeds
from tests.games.monster_hunter.test_grammar import names_in

NOISE = [
    *"()[];:,.!?\n-+’",
    "\n1-3 ",
    "On a 4-6 ",
    "0",
    "999999999999",
    "٣",
    "é",
    "リオ",
    "Otherwise, ",
    "If they do, ",
    "Roll a die. ",
    " or ",
    " and ",
    " then ",
    "entry 5",
    "Check the Scoutfly level",
    "Once each hunter has rolled",
]
FOUND = [""]
"""Inputs on which fuzzing once found a fault."""


@pytest.fixture(scope="module")
def texts(engine):
    words = engine.words
    lists = [rules for _, rules in outermost_rules(engine.box) if rules]
    worded = [words.rules([rule for rule in rules if isinstance(rule, Effect)][:4]) for rules in lists]
    worded += [words.abilities(rule for rule in rules if isinstance(rule, Ability)) for rules in lists]
    worded += [rule.requirement(words) for rules in lists for rule in rules if isinstance(rule, Condition)]
    worded = list(map(as_typed, worded))
    return sorted(set(filter(None, worded)))


def damaged(texts, chance):
    words, vocabulary = chance.choice(texts).split(" "), sorted(GRAMMAR.stems)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(words) + 1)
        other = chance.choice(texts).split(" ")
        choices = (
            [],
            [chance.choice(NOISE)],
            [chance.choice(vocabulary)],
            other[chance.randrange(len(other)) :],
            words[start:][:6] * 3,
        )
        words[start : start + chance.randint(0, 2)] = chance.choice(choices)
    return " ".join(words)


def read_every_way(text, forest):
    """No reading may raise, lose a link, or give what is not shaped like the language."""
    names = names_in(forest.bundle)
    effects = FileReader(names, text, narrates=True).effects(Voice.EACH)
    immediate, abilities = FileReader(names, text).lasting(immediate=True)
    in_source = PackSentences(
        GRAMMAR.vocabulary, {kind: names.records(kind) for kind in forest.bundle.content}
    )
    for sort in ("effect", "condition", "ability"):
        read = in_source.expand(text, sort, "time-cards", {}, ())
        assert not re.search("'(say|manual)':", repr(read.rules))
        assert all(0 <= start < end <= len(text) for start, end, *_ in read.mentions)
    in_source.completions(text[: len(text) // 3], "effect")
    assert {int(number) for number in re.findall(r"[Pp]rogress to entry ([0-9]{1,6})\.", text)} <= set(
        destinations(effects)
    )
    catalog = catalog_for(GAME, {})
    shapes, definitions = catalog.kinds["quests"].shapes, catalog.definitions["_rules"]["definitions"]
    for family, rules in (
        (Effect, effects + immediate),
        (Ability, abilities),
        (Condition, [FileReader(names, text).condition(Voice.EACH)]),
    ):
        for rule in filter(None, rules):
            errors = shapes.validator(definitions[family.__name__.lower()]).iter_errors(
                written := encode(rule)
            )
            assert {error.kind.name for error in errors} <= {
                "minimum",
                "maximum",
                "maxItems",
                "maxProperties",
            }, written
            assert encode(decode(family, written, vocabulary=GRAMMAR.vocabulary)) == written


def test_damaged_text_is_read_or_made_manual(texts, forest):
    for seed in seeds(15):
        text = damaged(texts, random.Random(seed))
        try:
            read_every_way(text, forest)
        except Exception as error:
            pytest.fail(f"{text!r}: {error!r}")


@pytest.mark.parametrize("text", FOUND)
def test_what_fuzzing_found(text, forest):
    read_every_way(text, forest)
