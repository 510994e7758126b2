"""Turning what the grammar found into effects of the language, now that it is known whom they concern."""

from dataclasses import replace
from typing import Any

from questwright.games.monster_hunter.importers.english.actions import Reminder
from questwright.games.monster_hunter.importers.english.clauses import Heading, Sequel
from questwright.games.monster_hunter.importers.english.predicates import Everyone, They
from questwright.games.monster_hunter.model.vocabulary import MOMENTS
from questwright.games.monster_hunter.verbs.actors import EachHunter, OneHunter, SomeHunters
from questwright.games.monster_hunter.verbs.lasting import During
from questwright.rules import Ability, Effect, Effects, every, flow


def is_whole(sentence: Effects) -> bool:
    """Say whether a sentence refers to its neighbours only at its end, and no part of it is empty."""
    for rule in every(sentence):
        if isinstance(rule, Heading | Sequel) and rule is not sentence[-1]:
            return False
        if isinstance(rule, Reminder) and not any(rule is effect for effect in sentence):
            return False
    return not (sentence and isinstance(sentence[-1], Sequel)) or not any(
        isinstance(rule, Heading | Reminder) for rule in every(sentence[-1].do)
    )


def finished(effects: Effects, voice: str) -> Effects:
    done: list[Effect[Any]] = []
    for effect in effects:
        if isinstance(effect, Everyone):
            meant = voice == "each" or (voice == "that" and isinstance(effect, They))
            done += effect.do if meant else [EachHunter(effect.do)]
        elif not isinstance(effect, Reminder | Heading):
            done.append(_inside(effect, voice))
    return tuple(done)


def finished_ability(ability: Ability, voice: str) -> Ability:
    one = ability.when is not None and MOMENTS[ability.when].personal and voice != "your"
    return replace(ability, do=finished(ability.do, "that" if one else voice))


def _inside(effect: Effect[Any], voice: str) -> Effect[Any]:
    match effect:
        case flow.Roll():
            return effect.of_rows(replace(row, do=finished(row.do, voice)) for row in effect.rows)
        case flow.Choose():
            return flow.Choose(tuple(finished(choice, voice) for choice in effect.choices))
        case flow.Branch():
            return replace(effect, then=finished(effect.then, voice), else_=finished(effect.else_, voice))
        case flow.May():
            return flow.May(finished(effect.do, voice))
        case EachHunter() | SomeHunters() | OneHunter():
            return replace(effect, do=finished(effect.do, "that"))
        case During():
            return replace(
                effect, abilities=tuple(finished_ability(each, "each") for each in effect.abilities)
            )
    return effect
