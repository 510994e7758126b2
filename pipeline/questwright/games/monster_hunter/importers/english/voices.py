"""Turning what the grammar found into effects of the language, now that it is known whom they concern."""

from dataclasses import replace

from questwright.games.monster_hunter.effects import Ability, During, Effect, Effects, every, flow
from questwright.games.monster_hunter.effects.abilities import HUNTER_TRIGGERS
from questwright.games.monster_hunter.importers.english.actions import Reminder
from questwright.games.monster_hunter.importers.english.clauses import Heading, Sequel
from questwright.games.monster_hunter.importers.english.predicates import Everyone, They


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
    done: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Everyone):
            meant = voice == "each" or (voice == "that" and isinstance(effect, They))
            done += effect.do if meant else [flow.EachHunter(effect.do)]
        elif not isinstance(effect, Reminder | Heading):
            done.append(_inside(effect, voice))
    return tuple(done)


def finished_ability(ability: Ability, voice: str) -> Ability:
    one = ability.when in HUNTER_TRIGGERS and voice != "your"
    return replace(ability, do=finished(ability.do, "that" if one else voice))


def _inside(effect: Effect, voice: str) -> Effect:
    match effect:
        case flow.Roll():
            return type(effect)(tuple(replace(row, do=finished(row.do, voice)) for row in effect.rows))
        case flow.Choose():
            return flow.Choose(tuple(finished(choice, voice) for choice in effect.choices))
        case flow.Branch():
            return replace(effect, then=finished(effect.then, voice), else_=finished(effect.else_, voice))
        case flow.May():
            return flow.May(finished(effect.do, voice))
        case flow.EachHunter() | flow.SomeHunters() | flow.OneHunter():
            return replace(effect, do=finished(effect.do, "that"))
        case During():
            return replace(
                effect, abilities=tuple(finished_ability(each, "each") for each in effect.abilities)
            )
    return effect
