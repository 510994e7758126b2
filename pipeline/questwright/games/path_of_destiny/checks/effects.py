"""Rules on cards that do nothing in play."""

from collections.abc import Iterator
from dataclasses import fields

from questwright.diagnostics import Finding, Severity, check
from questwright.games.path_of_destiny.model.box import Box
from questwright.games.path_of_destiny.model.lasting import Lasting
from questwright.games.path_of_destiny.model.terms import COLOURS, Deed
from questwright.link.checks import MANUAL_RULE
from questwright.link.content import Content
from questwright.records import At, within
from questwright.rules import Effect, Rule
from questwright.rules.checks import manual_rules

_NEED_A_MONSTER = ("suffer-wounds", "heal-wounds", "roll-monster-die", "activations")
_NEED_GENERALS = (
    *("advance", "push-back", "the-hunt"),
    *("defeat-threshold", "threat-experience", "banner-points", "dominance-bonus"),
    *("no-multicolour-defeat", "no-weaknesses", "hunt-drafts-first", "no-multicolour-advance"),
    *("one-move-each", "last-space-experience", "ignore-protected-trait"),
)


@MANUAL_RULE.found_by
def manual_rule(content: Content[Box]) -> Iterator[Finding]:
    return manual_rules(within([getattr(content.box, kind.name) for kind in fields(Box)], Rule))


@check("wrong-mode-effect", Severity.WARNING)
def wrong_mode_effect(content: Content[Box]) -> Iterator[Finding]:
    """A card's effect needs something that is never on the table with that card.

    Generals and Legendary Monsters belong to different modes, so the effect is printed and does nothing.

    Bad:   a Trait with each-hero: [suffer-wounds: 1]
    Good:  a Trait with each-hero: [lose-experience: 1]
    """
    box = content.box
    hunts = {hunt.id: hunt for hunt in box.team("hunt")}
    starting = [card for card in box.action_cards.values() if card.character in hunts]
    with_generals = [box.traits, box.weaknesses, box.sextants, box.automas, hunts, starting]
    for cards, idle, lacking in (
        (with_generals, _NEED_A_MONSTER, "a Legendary Monster"),
        ([box.monsters, box.naglfar_cards], _NEED_GENERALS, "the Generals"),
    ):
        for word, at, is_key in _words(cards):
            if word in idle:
                message = f'"{word}" needs {lacking}, and this card is never in such a game'
                yield Finding(message, at, hint="Use another effect.", on_key=is_key)


@check("impossible-side-quest", Severity.WARNING)
def impossible_side_quest(content: Content[Box]) -> Iterator[Finding]:
    """A Side Quest asks for more than its side can ever do.

    Whoever is dealt it plays without one.

    Bad:   {count: generals-defeated, front: {at-least: 10, points: 3}}      # in a game of 9 Turns
    Good:  {count: generals-defeated, front: {at-least: 7, points: 3}}
    """
    for rules in content.box.rules.values():
        turns = rules.chapters * rules.turns
        for quest in content.box.side_quests.values():
            heroic = turns if quest.team == "heroes" else 0
            most: dict[Deed, int] = {
                "generals-defeated": heroic,
                "weaknesses-used": heroic,
                "dire-generals": len(COLOURS),
                "calm-generals": len(COLOURS),
                "chapters-won": rules.chapters,
                "experience": rules.experience.most,
            }
            if heroic:
                most["banners"] = 0
            for goal in (quest.front, quest.back):
                if goal.at_least > most.get(quest.count, goal.at_least):
                    message = (
                        f'"{quest.name}" asks for {goal.at_least}, but its side can reach {most[quest.count]}'
                    )
                    hint = f"It counts {quest.count.replace('-', ' ')} for team: {quest.team}."
                    yield Finding(message, goal.at / "at-least", hint=hint)


def _words(cards: object) -> Iterator[tuple[str, At, bool]]:
    """Yield each verb, rule and quantity that cards use, where it is, and whether it is a key there."""
    for effect in within(cards, Effect):
        yield effect.verb, effect.at, True
    for change in within(cards, Lasting):
        if change.rule:
            yield change.rule, change.at / "rule", False
        for quantity in change.modify:
            yield quantity, change.at / "modify" / quantity, True
