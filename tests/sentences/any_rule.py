"""Random rules in the long form, drawn from a vocabulary's own schema, so that a new verb is drawn too."""

import re
from itertools import pairwise

from questwright.rules.schema import rules_schema

ESCAPES = ("say", "manual")
"""These print an author's own words, which no grammar reads."""
_TEXTS = {
    "text": ["Cave Troll", "the Miller’s Dog"],
    "dice": [0, 3, "D3", "2D6", "D6+1"],
    "code": ["3d6", "d10", "2d6"],
}


class AnyRule:
    def __init__(self, vocabulary, box, random):
        self.vocabulary, self.box, self.random = vocabulary, box, random
        self.definitions = rules_schema(vocabulary)["definitions"]

    def verbs(self, sort):
        return [verb for verb in self.definitions[sort]["properties"] if verb not in ESCAPES]

    def rule(self, sort, verb=None, depth=2):
        if sort == "ability":
            return self.ability(depth)
        family = self.vocabulary.effects if sort == "effect" else self.vocabulary.conditions
        flat = [
            each for each in self.verbs(sort) if not any(v.holds_rules for v in family[each].values.values())
        ]
        nesting = [each for each in self.verbs(sort) if each not in flat]
        verb = verb or self.random.choice(
            nesting if nesting and depth > 0 and self.random.random() < 0.3 else flat
        )
        value = self.value(self.definitions[sort]["properties"][verb], depth - 1)
        if hasattr(family[verb], "of_rows"):
            value = self.table(family[verb], value, depth - 1)
        return {verb: value}

    def table(self, verb, value, depth):
        number, _, sides = value.get("of", "").partition("d")
        totals = range(int(number or 1), int(number or 1) * int(sides) + 1) if sides else verb.dice.totals
        cuts = [totals[0], *sorted(self.random.sample(totals[1:], self.random.randint(0, 2))), totals[-1] + 1]
        runs = [str(low) if high == low + 1 else f"{low}-{high - 1}" for low, high in pairwise(cuts)]
        rows = {run: self.value(self.definitions["any-effects"], depth) for run in runs}
        return value | {"results": rows} if sides else rows

    def ability(self, depth):
        properties = self.definitions["ability"]["properties"]
        sorts = [each["required"][0] for each in self.definitions["ability"]["anyOf"]]
        keys = [self.random.choice([sort for sort in sorts if sort not in ESCAPES])]
        if keys[0] in ("when", "instead"):
            keys += ["do", *self.random.choice([[], [], ["once"], ["limit"]])]
        keys += self.random.choice([[], ["if"]])
        return {key: self.value(properties[key], depth - 1) for key in keys if key in properties}

    def value(self, schema, depth):
        pick = self.random.choice
        if "allOf" in schema:
            return self.value(schema["allOf"][0], depth)
        if name := schema.get("$ref", "").rpartition("/")[2]:
            if name in ("effect", "condition", "ability"):
                return self.rule(name, depth=depth)
            return pick(_TEXTS[name]) if name in _TEXTS else self.value(self.definitions[name], depth)
        if "enum" in schema or "const" in schema:
            return pick(schema.get("enum") or [schema["const"]])
        if "integer" in schema["type"]:
            truth = [True] if "boolean" in schema["type"] else []
            low, high = schema.get("minimum", 1), schema.get("maximum", 400)
            numbers = [
                n for n in (low, -1, 0, 1, 1, 2, 3, self.random.randint(low, high)) if low <= n <= high
            ]
            return pick([*numbers, *re.findall("[a-z]+", schema.get("pattern", "")), *truth])
        if "x-ref" in schema:
            kinds = [schema["x-ref"]] if isinstance(schema["x-ref"], str) else schema["x-ref"]
            return pick(sorted(getattr(self.box, pick(kinds).replace("-", "_"))))
        if schema["type"] == "array":
            least = schema.get("minItems", 0)
            return [
                self.value(schema["items"], depth) for _ in range(self.random.randint(least, max(least, 2)))
            ]
        if schema["type"] == "object":
            return self.object(schema, depth)
        return pick([True, False] if schema["type"] == "boolean" else _TEXTS["code"])

    def object(self, schema, depth):
        if "x-ref" in schema.get("propertyNames", ()):
            names = [self.value(schema["propertyNames"], depth) for _ in range(self.random.randint(1, 3))]
            return {name: self.value(schema["additionalProperties"], depth) for name in names}
        properties, required = schema.get("properties", {}), schema.get("required", [])
        optional = [key for key in properties if key not in required]
        least = min(len(optional), max(0, schema.get("minProperties", 0) - len(required)))
        chosen = self.random.sample(optional, self.random.randint(least, min(3, len(optional))))
        return {key: self.value(properties[key], depth) for key in (*required, *chosen)}
