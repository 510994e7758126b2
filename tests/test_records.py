"""Decoding passes over a key that has no field, so each game's records are held to its schemas here."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Union, get_args, get_origin

import pytest

from questwright.game import find_game, game_ids
from questwright.records import Verb, field_types, key_of
from questwright.steps.catalogs import catalog_for

GAMES = [game for game in map(find_game, game_ids()) if game.model and game.schemas]
USED_UP_IN_LINKING = {"replaces"}


def mismatches(hint, shape, path, vocabulary, seen):
    """Yield each key that a schema allows and its record would drop, or that a record needs and may lack."""
    origin, arguments = get_origin(hint), get_args(hint)
    kind = origin or hint
    if origin in (Union, UnionType):
        for each in arguments:
            yield from mismatches(each, shape, path, vocabulary, seen)
    elif origin is tuple:
        yield from mismatches(arguments[0], shape.item(0), f"{path}[]", vocabulary, seen)
    elif origin is Mapping:
        for key in shape.keys or ["*"]:
            yield from mismatches(arguments[1], shape.member(key), f"{path}.{key}", vocabulary, seen)
    elif is_dataclass(kind) and (kind, *map(id, shape.nodes)) not in seen:
        seen.add((kind, *map(id, shape.nodes)))
        if issubclass(kind, Verb):
            yield from in_verbs(kind, shape, path, vocabulary, seen)
        elif not hasattr(kind, "from_json"):
            yield from in_fields(kind, shape, path, vocabulary, seen)


def in_verbs(base, shape, path, vocabulary, seen):
    family = (vocabulary and vocabulary.family(base)) or base.family
    for verb in shape.keys:
        if verb not in family:
            yield f"{path}.{verb} has no class"
        elif not hasattr(family[verb], "from_json"):
            own, inner = list(field_types(family[verb]).values()), (shape.member(verb), f"{path}.{verb}")
            if len(own) == 1:
                yield from mismatches(own[0], *inner, vocabulary, seen)
            else:
                yield from in_fields(family[verb], *inner, vocabulary, seen)


def in_fields(kind, shape, path, vocabulary, seen):
    types = {key_of(name): hint for name, hint in field_types(kind).items()}
    for key in shape.keys:
        if key in types:
            yield from mismatches(types[key], shape.member(key), f"{path}.{key}", vocabulary, seen)
        elif key not in USED_UP_IN_LINKING:
            yield f"{path}.{key} has no field"
    given = {*shape.defaults, *(key for node in shape.nodes for key in node.get("required", ()))}
    for each in fields(kind):
        if each.default is each.default_factory is MISSING and key_of(each.name) not in given:
            yield f"{path}.{key_of(each.name)} may be absent"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_records_have_a_field_for_all_that_their_schemas_allow(game):
    kinds, vocabulary = catalog_for(game, {}).kinds, getattr(game.model, "vocabulary", None)
    records = {key_of(name): get_args(hint)[1] for name, hint in field_types(game.model).items()}
    assert records.keys() == kinds.keys()
    found = [
        each
        for name in kinds
        for each in mismatches(records[name], kinds[name].shape, name, vocabulary, set())
    ]
    assert found == []


def test_a_key_with_no_field_and_a_field_with_no_key_are_both_found():
    game = find_game("monster-hunter")
    palico = get_args(field_types(game.model)["palicoes"])[1]
    found = mismatches(palico, catalog_for(game, {}).kinds["resources"].shape, "resources", None, set())
    assert {"resources.common has no field", "resources.do may be absent"} <= set(found)
