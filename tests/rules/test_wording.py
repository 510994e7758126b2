import json
from dataclasses import replace

import jsonschema
import pytest

from questwright.records import At, Text
from questwright.rules import EffectList, Vocabulary, Voice
from questwright.rules.abilities import worded_abilities
from questwright.rules.schema import rules_schema
from questwright.rules.wording import as_typed
from questwright.schema.catalog import catalog_of
from questwright.sheets.inline import runs
from tests.rules.ladder import VOCABULARY, WORDS, Climb, Win, ability, condition, effects

UP, HIGH = {"climb": 1}, {"height": {"min": 2}}
CHALK = {"token": "chalk", "on": "camp"}
EFFECTS = [
    [UP, {"climb": 2}, {"climb": "rolled"}, {"slip": "all"}, {"win": True}, {"goto": 4}],
    [{"wave": {"flag": "red"}}, {"wave": {"flag": "white", "side": "right"}}],
    [{"pack": {"peg": 1}}, {"pack": {"peg": 2, "rope": 1, "chalk": 3}}],
    [{"say": "the wind howls"}, {"manual": "Sing."}, {"manual": {"rule": "Guess.", "links": [2, 3]}}],
    [UP, {"roll": {"1-2": [], "3": [UP, {"slip": 1}], "4-6": [{"goto": 2}]}}, {"slip": 2}, UP],
    [{"may": [{"say": "Go."}, {"manual": "Sing."}, {"roll-two": {"2-6": [], "7-12": [UP, UP]}}]}],
    [{"may": [{"manual": {"rule": "Guess.", "links": [2]}}]}],
    [{"choose": [[UP], [{"may": [UP]}, {"slip": 1}]]}],
    [{"branch": {"if": HIGH, "then": [UP]}}, {"branch": {"if": HIGH, "then": [UP], "else": [{"slip": 1}]}}],
    [
        {"place-tokens": CHALK},
        {"remove-tokens": CHALK | {"count": 2}},
        {"remove-tokens": CHALK | {"count": "all"}},
    ],
]
CONDITIONS = [
    *({"height": span} for span in ({"min": 1}, {"max": 2}, {"min": 1, "max": 1}, {"min": 1, "max": 3})),
    {"not": HIGH},
    {"not": {"any": [HIGH, {"all": [HIGH, {"manual": "it rains"}]}]}},
    {"tokens": CHALK | {"min": 2}},
    {"tagged": {"tag": "icy", "on": "camp"}},
    {"not": {"tagged": {"tag": "icy", "on": "camp"}}},
    {"manual": "Only in winter."},
]
ABILITIES = [
    {"when": "dawn", "do": [UP]},
    {"when": "falls", "do": [UP], "if": HIGH, "once": True},
    {"when": "dawn", "do": [UP], "limit": {"per": "day"}},
    {"instead": "falls", "do": [UP]},
    {"instead": "falls", "do": [UP], "once": True},
    {"instead": "falls", "do": [UP], "limit": {"per": "day", "times": 2}},
    {"modify": {"nerve": -1, "knots": 1, "length": 2}},
    {"set": {"length": 3}, "if": HIGH},
    {"switch": "dry"},
    {"manual": "ropes fray!"},
]


def test_every_form_of_rule_in_words(text_snapshot):
    lines = [WORDS.rules(effects(*written)) for written in EFFECTS]
    lines += [condition(written).requirement(WORDS) for written in CONDITIONS]
    for voice in (Voice.EACH, Voice.YOUR):
        lines += [worded_abilities([ability(**written)], WORDS.voiced(voice)) for written in ABILITIES]
    lines.append(worded_abilities([ability(switch="dry")] * 2, WORDS))
    assert "\n".join(map(as_typed, lines)) + "\n" == text_snapshot


def test_the_core_s_phrases_are_all_in_french():
    assert Vocabulary().phrasebook("fr").untranslated == []
    french = replace(WORDS, phrases=VOCABULARY.phrasebook("fr"))
    assert as_typed(french.rules(effects({"goto": 3}))) == "Rendez-vous au 3."


def test_an_author_s_text_takes_the_place_of_the_wording():
    assert WORDS.rules(effects(UP), Text("Up you go.")) == "Up you go."


def test_an_author_s_words_keep_their_address_inside_a_rule():
    worded = WORDS.rules(effects({"say": "wind."}, {"may": [{"say": "Rain."}]}))
    places = {run.text: run.at for run in runs(worded, ())}
    assert (places["Wind."], places["Rain"]) == (At(("rules", 0, "say")), At(("rules", 1, "may", 0, "say")))


def is_valid(definition, written, vocabulary=VOCABULARY):
    definitions = catalog_of({"_rules": rules_schema(vocabulary)}).definitions
    schema = {"$ref": f"#/definitions/_rules/definitions/{definition}", "definitions": definitions}
    return jsonschema.Draft7Validator(schema).is_valid(written)


def test_the_schema_admits_every_form_of_rule():
    assert all(is_valid("effects", written) for written in EFFECTS)
    assert all(is_valid("condition", written) for written in CONDITIONS)
    assert is_valid("abilities", ABILITIES)


@pytest.mark.parametrize(
    ("definition", "written"),
    [
        ("effects", []),
        ("effect", {"climb": 10}),
        ("effect", {"climb": "all"}),
        ("effect", {"climb": 1, "slip": 1}),
        ("effect", {"win": False}),
        ("effect", {"wave": {"side": "left"}}),
        ("effect", {"choose": [[UP]]}),
        ("effect", {"roll": {"low": []}}),
        ("effect", {"place-tokens": CHALK | {"on": "moon"}}),
        ("condition", {"height": {}}),
        ("condition", {"tokens": CHALK}),
        ("ability", {"when": "dawn"}),
        ("ability", {"instead": "dawn", "do": [UP]}),
        ("ability", {"when": "falls", "instead": "falls", "do": [UP]}),
        ("ability", {"switch": "dry", "do": [UP]}),
        ("ability", {"switch": "dry", "once": True}),
        ("ability", {"switch": "dry", "modify": {"nerve": 1}}),
        ("ability", {"if": HIGH}),
    ],
)
def test_the_schema_refuses_what_a_verb_cannot_hold(definition, written):
    assert not is_valid(definition, written)


def test_a_list_with_a_place_admits_only_the_verbs_that_belong_there():
    lists = {place: EffectList("Effects.", place=place) for place in ("adventure", "card")}
    vocabulary = Vocabulary(lists=lists)
    vocabulary.add(Climb, Win)
    admitted = [is_valid(name, [verb], vocabulary) for name in lists for verb in (UP, {"win": True})]
    assert admitted == [True, True, True, False]


def test_a_vocabulary_s_schema(text_snapshot):
    definitions = rules_schema(VOCABULARY)["definitions"]
    assert "".join(f"{name}: {json.dumps(each)}\n" for name, each in definitions.items()) == text_snapshot
