"""A vocabulary as JSON Schema: the definitions that a game's kinds refer to in `_rules.schema.json`."""

from collections.abc import Mapping
from typing import Any

from questwright.records import Json
from questwright.rules.language import Condition, Effect
from questwright.rules.terms import Terms
from questwright.rules.values import Number, Prose, defined, described
from questwright.rules.vocabulary import EffectList, Vocabulary


def rules_schema(vocabulary: Vocabulary) -> Json:
    terms = vocabulary.terms
    definitions = {"effect": _one_of("effect", "One rule: a verb and its value.", vocabulary.effects)}
    definitions |= {name: _list(each, vocabulary) for name, each in vocabulary.lists.items()}
    if vocabulary.conditions:
        about = "Something that is true or false: one key and its value."
        definitions["condition"] = _one_of("condition", about, vocabulary.conditions)
    if terms.moments and vocabulary.conditions:
        abilities = {"type": "array", "items": defined("ability"), "minItems": 1, "maxItems": 20}
        definitions |= {"ability": _ability(terms), "abilities": described("Lasting rules.", abilities)}
    if vocabulary.wordings is not None:
        for sort in definitions.keys() & {"effect", "condition", "ability"}:
            definitions[sort]["x-sentences"] = sort
    if terms.holders:
        definitions["holder"] = described("What holds tokens or has tags.", {"enum": list(terms.holders)})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "The game's rules. This file is written from its verbs, so change those",
        "definitions": definitions,
    }


def _one_of(title: str, about: str, verbs: Mapping[str, type[Effect[Any]] | type[Condition[Any]]]) -> Json:
    return {
        "title": title,
        "description": about,
        "type": "object",
        "additionalProperties": False,
        "minProperties": 1,
        "maxProperties": 1,
        "x-must": f"be one {title} with its value; give each a list item of its own",
        "properties": {name: described(verb.about(), verb.schema()) for name, verb in verbs.items()},
    }


def _list(shape: EffectList, vocabulary: Vocabulary) -> Json:
    item = defined("effect")
    if shape.place:
        item = _one_of(shape.noun, "One rule: a verb and its value.", {})
        if vocabulary.wordings is not None:
            item["x-sentences"] = "effect"
        for name, verb in vocabulary.effects.items():
            if not verb.places or shape.place in verb.places:
                own = verb.schema_at(shape.place)
                usual = defined(f"effect/properties/{name}")
                item["properties"][name] = described(verb.about(), own) if own else usual
    return described(
        shape.about, {"type": "array", "items": item, "minItems": shape.least, "maxItems": shape.most}
    )


def _ability(terms: Terms) -> Json:
    switches = " ".join(f"{name}: {switch.about}" for name, switch in terms.switches.items())
    replaceable = [name for name, moment in terms.moments.items() if moment.replaceable]
    sorts = {"when": described("The moment at which the effects in do run.", {"enum": list(terms.moments)})}
    if replaceable:
        sorts["instead"] = described("The moment whose place the effects in do take.", {"enum": replaceable})
    triggers = list(sorts)
    if terms.quantities:
        sorts["modify"] = described("Amounts to add to quantities.", _quantities(terms, Number(-20, 20)))
        about = "Values that quantities have, whatever else applies."
        sorts["set"] = described(about, _quantities(terms, Number(0, 20)))
    if terms.switches:
        sorts["switch"] = described(switches, {"enum": list(terms.switches)})
    sorts["manual"] = described(
        "A lasting rule that is printed, but that the engine cannot run.", Prose().schema()
    )
    details = {
        "do": described("What happens then.", defined("effects")),
        "once": described("True if it happens once at most while it is in play.", {"type": "boolean"}),
        "if": described("It applies only while this holds.", defined("condition")),
    }
    if terms.periods:
        details["limit"] = described("How often it may happen.", _limit(terms))

    def only(sort: str) -> Json:
        barred = [other for other in sorts if other != sort]
        if sort not in triggers:
            barred += [key for key in details if key != "if"]
        return {"required": [sort], "not": {"anyOf": [{"required": [key]} for key in barred]}}

    named = [f"{sort} with do" if sort in triggers else sort for sort in sorts]
    return {
        "description": "A lasting rule: effects behind a trigger, a modifier, a switch or a manual rule.",
        "type": "object",
        "additionalProperties": False,
        "properties": sorts | details,
        "dependencies": {trigger: ["do"] for trigger in triggers},
        "x-must": f"have exactly one of: {', '.join(named)}",
        "anyOf": [only(sort) for sort in sorts],
    }


def _quantities(terms: Terms, number: Number) -> Json:
    each = {name: described(quantity.about, number.schema()) for name, quantity in terms.quantities.items()}
    return {"type": "object", "additionalProperties": False, "minProperties": 1, "properties": each}


def _limit(terms: Terms) -> Json:
    return {
        "type": "object",
        "additionalProperties": False,
        "required": ["per"],
        "properties": {
            "per": described("The stretch of play within which it counts.", {"enum": list(terms.periods)}),
            "times": described("The most times. The default is 1.", Number(1, 20).schema()),
        },
    }
