"""Whatever is printed for a rule reads back as that rule, in every game that reads sentences."""

from functools import partial
from importlib import import_module
from random import Random

import pytest

from questwright.game import find_game
from questwright.games.glory_of_the_hunt.printing.wording import _OnTarget, effects_text
from questwright.records import decode, encode
from questwright.rules import Ability, Condition, Effect, Voice
from questwright.rules.abilities import worded_abilities
from questwright.rules.sentences.source import PackSentences
from questwright.rules.wording import as_typed
from questwright.steps.check import check_pack
from tests.sentences.any_rule import AnyRule
from tests.test_properties import SCALE

BASES = {"effect": Effect, "condition": Condition, "ability": Ability}
GAMES = {
    "monster-hunter": (
        "questwright.games.monster_hunter.printing.wording",
        """
        markers: [{id: m1, name: spike}, {id: m2, name: black spike}]
        tags: [{id: t1, name: spike}]
        resources: [{id: r1, name: Dr. Who’s Bone}, {id: r2, name: Hide+}, {id: r3, name: Salt and Pepper}]
        """,
    ),
    "gamebook": (
        "questwright.adventures.gamebook.wording",
        """
        counters: [{id: skill, name: Skill, start: 1}, {id: stamina, name: Stamina, start: 1}]
        items: [{id: i1, name: Ring of Ice}, {id: i2, name: Ember, codeword: true}]
        adventures: [{id: attic, name: The Attic, starts: [1], entries: [{number: 1, do: [end: win]}]}]
        """,
    ),
}


class Language:
    def __init__(self, folder, game):
        module, records = GAMES[game]
        base = "extends: [ancient-forest]" if game == "monster-hunter" else ""
        (folder / "pack.yaml").write_text(f"format: 1\nid: names\nname: Names\ngame: {game}\n{base}", "utf-8")
        (folder / "more.yaml").write_text(records.replace("\n        ", "\n"), "utf-8")
        checked = check_pack(folder)
        assert checked.bundle, checked.diagnostics
        self.words = import_module(module).wording_for(checked.bundle, "en")
        self.vocabulary = checked.game.model.vocabulary
        by_id = {kind: {each["id"]: each for each in own} for kind, own in checked.bundle.content.items()}
        self.sentences = PackSentences(self.vocabulary, by_id)
        self.voices = {"": Voice.EACH} | self.vocabulary.voices

    def assert_reads_back(self, written, sort, random):
        kind = random.choice(["", *list(self.voices)[1:2]])
        rules = [decode(BASES[sort], each, vocabulary=self.vocabulary) for each in written]
        words = self.words.voiced(self.voices[kind])
        if sort == "condition":
            printed = as_typed(rules[0].requirement(words))
        else:
            printed = as_typed(words.rules(rules) if sort == "effect" else worded_abilities(rules, words))
        for text in {printed, printed.replace("\n", " ")}:  # YAML folds the lines of a plain text.
            read = self.sentences.expand(text, sort, kind, {}, ())
            assert ([each.message for each in read.faults], read.rules) == ([], encode(rules)), text


@pytest.fixture(scope="module", params=GAMES)
def language(request, tmp_path_factory):
    return Language(tmp_path_factory.mktemp("names"), request.param)


@pytest.mark.parametrize("sort", ["effect", "condition"])
def test_every_verb_reads_back(language, sort):
    any_rule = AnyRule(language.vocabulary, language.words.box, random := Random(1))
    for verb in any_rule.verbs(sort) * 4 * SCALE:
        language.assert_reads_back([any_rule.rule(sort, verb)], sort, random)


def test_so_does_a_list_of_effects(language):
    any_rule = AnyRule(language.vocabulary, language.words.box, random := Random(2))
    for _ in range(150 * SCALE):
        language.assert_reads_back([any_rule.rule("effect") for _ in range(3)], "effect", random)


@pytest.mark.parametrize("language", ["monster-hunter"], indirect=True)
def test_so_does_a_list_of_abilities(language):
    any_rule = AnyRule(language.vocabulary, language.words.box, random := Random(3))
    for _ in range(200 * SCALE):
        language.assert_reads_back([any_rule.rule("ability") for _ in range(2)], "ability", random)


@pytest.mark.parametrize("language", ["monster-hunter"], indirect=True)
@pytest.mark.parametrize(
    "written",
    [
        {"each-hunter": [{"own-next-turn": [{"modify": {"agility": 1}}]}]},
        {"each-hunter": [{"roll": {"1-3": [{"each-hunter": [{"dull": 1}]}], "4-6": [{"dull": 1}]}}]},
    ],
)
def test_what_longer_runs_found(language, written):
    for seed in range(8):  # The seed picks the voice.
        language.assert_reads_back([written], "effect", Random(seed))


@pytest.mark.parametrize("text_of", [effects_text, partial(effects_text, wording=_OnTarget)])
def test_so_does_an_effect_of_glory_of_the_hunt_on_its_reader_or_on_a_target(text_of):
    vocabulary = find_game("glory-of-the-hunt").model.vocabulary
    any_rule, sentences = AnyRule(vocabulary, None, Random(4)), PackSentences(vocabulary, {})
    for verb in any_rule.verbs("effect") * 10 * SCALE:
        written = [any_rule.rule("effect", verb), any_rule.rule("effect")]
        rules = [decode(Effect, each, vocabulary=vocabulary) for each in written]
        text = as_typed(text_of(vocabulary.phrasebook(), rules))
        assert sentences.expand(text, "effect", "items", {}, ()).rules == encode(rules), text
