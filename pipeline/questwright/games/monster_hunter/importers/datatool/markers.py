"""The tokens that a file's rules speak of, which it declares nowhere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from questwright.games.monster_hunter.importers.datatool.review import Row
from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.games.monster_hunter.verbs.behaviours import NextBehaviour
from questwright.games.monster_hunter.verbs.markers import NoTokens, PlaceTokens, RemoveTokens, Tokens
from questwright.records import Json
from questwright.rules import Ability, every
from questwright.rules.values import ALL

TokenRule = PlaceTokens | RemoveTokens | Tokens | NoTokens


def with_tokens_spent(ability: Ability, beside: Sequence[Ability], row: Row) -> Ability:
    """Tokens that call a special card must go, or the monster would play no other card again."""
    calls = any(isinstance(effect, NextBehaviour) for effect in ability.do)
    if not (calls and isinstance(count := ability.if_, Tokens) and count.max is None):
        return ability
    if any(isinstance(rule, RemoveTokens) and rule.token == count.token for rule in every(beside)):
        return ability
    row.doubts.append("nothing says when the tokens that call the special card go, so all go as it is played")
    return replace(ability, do=(*ability.do, RemoveTokens(count.token, count.on, ALL)))


def records(rules: Sequence[TokenRule], names: FileNames) -> Iterator[Json]:
    """A "black spike" is a sort of "spike". A rule that places a spike means the sort that none names."""
    markers = list(dict.fromkeys(rule.token for rule in rules))
    placed = {rule.token for rule in rules if isinstance(rule, PlaceTokens)}
    for marker in markers:
        name = names.records("markers")[marker]["name"]
        sorts = sorted((each for each in markers if each.endswith(f"-{marker}")), key=placed.__contains__)
        if sorts and marker in placed and sorts[0] in placed:
            sorts.insert(0, f"plain-{marker}")
            yield {"id": sorts[0], "name": f"plain {name}"}
        yield {"id": marker, "name": name} | ({"sorts": sorts} if sorts else {})


def idle(rules: Sequence[TokenRule], names: FileNames) -> Iterator[str]:
    counted = {rule.token for rule in rules if isinstance(rule, Tokens | NoTokens)}
    for marker in dict.fromkeys(rule.token for rule in rules):
        if not any(f"-{marker}".endswith(f"-{each}") for each in counted):
            name = names.records("markers")[marker]["name"]
            yield f"No rule that could be read says what {name} tokens do. Add abilities in tokens.yaml."
