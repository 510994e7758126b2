"""Every wording that a game prints, for its reference."""

import re
from collections.abc import Mapping

from questwright.rules.abilities import Ability, Limit
from questwright.rules.conditions import AllOf, AnyOf
from questwright.rules.flow import Choose, Roll
from questwright.rules.sentences.grammar import grammar_of
from questwright.rules.sentences.patterns import BLANK, Blank, Verb
from questwright.rules.sentences.printed import WHO, BlankWording, templates
from questwright.rules.tokens import Holder
from questwright.rules.values import Symbol
from questwright.rules.vocabulary import Vocabulary
from questwright.rules.wording import Wording, as_typed

Rows = Mapping[str, list[str]]
"""Wordings, by what the long form calls them."""
_SHOWN = {
    "n": "N",
    "entry": "N",
    "span": "SO-MANY",
    "sequence": "EFFECTS",
    "body": "EFFECTS",
    "one-condition": "CONDITION",
    "own-words": "NAME",
}


def listing(vocabulary: Vocabulary) -> dict[str, Rows]:
    words = Wording(vocabulary.phrasebook(), vocabulary.terms, None)
    terms, actor = vocabulary.terms, words.say("who-any")
    return {
        "Effects": _verbs(vocabulary.effects, vocabulary),
        "Conditions": _verbs(vocabulary.conditions, vocabulary),
        "Holders": {name: [words.say(f"holder-{name}")] for name in terms.holders},
        "Triggers": {
            f"{sort}: {name}": [words.say("when", when=words.say(f"{sort}-{name}", actor=actor), do=do)]
            for name, moment in terms.moments.items()
            for sort, do in (("when", "EFFECTS"), ("instead", words.say("instead", do="EFFECTS")))
            if sort == "when" or moment.replaceable
        },
        "Limits": {
            f"limit: {{per: {period}}}": [_limited(Limit(period, times), words) for times in (1, 2)]
            for period in terms.periods
        },
        "Modifiers": {
            f"modify: {name}": [as_typed(Ability(modify={name: 1}).describe(words))]
            for name in terms.quantities
        },
        "Switches": {
            f"switch: {name}": [as_typed(Ability(switch=name).describe(words))] for name in terms.switches
        },
    }


def _limited(limit: Limit, words: Wording) -> str:
    return words.say(
        "when-limited", limit=words.plural(f"per-{limit.per}", limit.times), when="…", do="EFFECTS"
    )


def _verbs(verbs: Mapping[str, Verb], vocabulary: Vocabulary) -> Rows:
    words = BlankWording(vocabulary.phrasebook(), vocabulary.terms, None)
    symbols = {**grammar_of(vocabulary).value_symbols, Symbol: "icon", Holder: "holder"}
    who = words.phrases.say("who-each")
    rows = {}
    for name, verb in sorted(verbs.items()):
        own = templates(verb, vocabulary, symbols, words) or templates(verb, vocabulary, {}, words)
        texts = [each.text for each in own if not each.symbol.startswith("subject-")] or _structural(
            verb, words
        )
        if texts:
            rows[name] = list(dict.fromkeys(BLANK.sub(_shown, text).replace(WHO, who) for text in texts))
    return rows


def _structural(verb: Verb, words: Wording) -> list[str]:
    if issubclass(verb, Roll):
        row = words.say("roll-row", results="N-N", do="EFFECTS")
        return [words.say("roll-rows", roll=words.say(verb.verb, of="DICE-CODE"), rows=f"{row}; {row}")]
    if issubclass(verb, Choose):
        return [words.say("choose", choices=f"EFFECTS{words.say('choose-or')}EFFECTS")]
    if issubclass(verb, AllOf | AnyOf):
        return [f"CONDITION {words.say('and' if issubclass(verb, AllOf) else 'or')} CONDITION"]
    return []


def _shown(blank: re.Match[str]) -> str:
    symbol = Blank.written(blank[0]).symbol
    if symbol in _SHOWN:
        return _SHOWN[symbol]
    if symbol.startswith("amounts-of-"):
        return f"N {symbol.removeprefix('amounts-of-').upper()}"
    return symbol.upper() if symbol == "abilities" else symbol.removesuffix("s").upper()
