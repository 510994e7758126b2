"""Cards, items, perks and scenarios in words, for print and the terminal alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.campaign import (
    BattleGoal,
    PersonalQuest,
    Proviso,
    Requirement,
    Scenario,
)
from questwright.games.gloomhaven.model.mercenaries import Action, Enhancement, Item, Modifier, Perk
from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.rules.performing import CharacterAbility
from questwright.games.gloomhaven.verbs import keywords
from questwright.games.gloomhaven.verbs.keywords import KeywordWording, signed
from questwright.games.gloomhaven.verbs.shares import StartWith
from questwright.rules import Ability, Effects, Voice, every
from questwright.rules.abilities import worded_abilities
from questwright.sheets.inline import Inline, joined


@dataclass(frozen=True)
class Wording(KeywordWording):
    box: Box
    addresses_player: bool = False
    """A battle goal speaks of "your character", where a card that any figure may hold cannot."""

    def who(self) -> str:
        if self.addresses_player and self.voice is Voice.YOUR:
            return self.phrases.say("who-your-character")
        return super().who()

    @classmethod
    def of(cls, box: Box, language: str = "en", icons: bool = True) -> Self:
        return cls(VOCABULARY.phrasebook(language), VOCABULARY.terms, box, icons=icons)

    def term(self, name: str, value: Inline = None) -> list[Inline]:
        return keywords.term(self, name, value)

    def conditions(self, names: Iterable[str]) -> list[Inline]:
        return keywords.conditions(self, names)

    def abilities(self, abilities: Effects, monster: bool = False) -> list[Inline]:
        return keywords.card_lines(self, abilities, monster)

    def lasting(self, abilities: Sequence[Ability]) -> list[Inline]:
        """Return a sentence for each of a figure's own lasting rules."""
        return [worded_abilities([each], self.voiced(Voice.YOUR)) for each in abilities]

    def special_rules(self, scenario: Scenario) -> Iterator[Inline]:
        """Yield a scenario's own rules, and what its map holds that needs words."""
        yield from (each.manual or worded_abilities([each], self) for each in scenario.special_rules)
        if not (map_ := scenario.map):
            return
        for key, spots in (("locked-doors", map_.locked), ("plates", map_.plates)):
            if spots:
                yield self.fill(key, len(spots), hexes=self.listing(str(each.hex) for each in spots))
        for each in map_.objectives:
            key = "objective-protected" if each.protect else "objective"
            yield self.fill(key, each.health, name=each.name, hex=str(each.hex.hex))

    def battle_goal(self, goal: BattleGoal) -> Inline:
        words = replace(self, addresses_player=True)
        test = goal.if_.describe(words.voiced(Voice.YOUR))
        reward = self.fill("battle-goal-test", test=test, reward=self.fill("checkmarks-own", goal.checkmarks))
        return goal.text or joined([*words.lasting(goal.abilities), reward], " ")

    def enhancement(self, enhancement: Enhancement) -> Inline:
        return self.term(enhancement.condition) if enhancement.condition else signed(1)

    def effects(self, effects: Effects, own: bool = False) -> list[Inline]:
        """Return a sentence for each. An effect is its looter's `own` in a treasure."""
        words = self.voiced(Voice.YOUR) if own else self
        return [each.sentence(words) for each in effects]

    def scenario(self, name: str) -> Inline:
        return keywords.scenario_title(self, name)

    def handicap(self, handicap: Handicap) -> Inline:
        return StartWith(handicap).sentence(self)

    def action(self, action: Action) -> list[Inline]:
        """Return its lines, the last of which says how long it lasts and whether the card is lost."""
        lasting = any(isinstance(each, CharacterAbility) and each.lasting for each in every(action.do))
        lasting = lasting or bool(action.abilities)
        marks: list[Inline] = []
        if lasting and action.charges:
            marks.append(self.term("persistent", f"×{action.charges}"))
        elif lasting:
            marks.append(self.term("persistent" if action.persistent else "round"))
        if action.lost:
            marks.append(self.term("lost"))
        lines = (
            [action.text] if action.text else [*self.lasting(action.abilities), *self.abilities(action.do)]
        )
        return [*lines, joined(marks)] if marks else list(lines)

    def item(self, item: Item) -> list[Inline]:
        lines = self.lasting(item.abilities)
        if item.do:
            lines.append(self.fill("item-turn", what=joined(self.abilities(item.do), "; ")))
        if boost := item.on_attack:
            lines.append(self.fill(f"item-{boost.only or 'attack'}", what=keywords.boosted(self, boost)))
        if stride := item.on_move:
            more = self.term("move", signed(stride.hexes)) if stride.hexes else None
            lines.append(
                self.fill("item-move", what=joined([more, self.term("jump") if stride.jump else None]))
            )
        if item.shield:
            lines.append(self.fill("item-shield", what=self.term("shield", item.shield)))
        if item.disadvantage:
            lines.append(self.fill("item-disadvantage"))
        lines = [item.text] if item.text else lines
        lines += [self.fill("item-charges", item.charges)] if item.charges else []
        return [*lines, self.fill("minus-ones", item.minus_ones)] if item.minus_ones else lines

    def modifier_value(self, card: Modifier) -> str:
        if isinstance(card.value, int):
            return signed(card.value)
        return "×2" if card.value == "x2" else self.say("miss")

    def modifier_extras(self, card: Modifier) -> list[Inline]:
        parts = [*keywords.extras(self, card), *keywords.terms(self, heal=card.heal)]
        if card.add_target:
            parts.append(self.fill("add-target"))
        if card.infuse:
            parts.append(self.term(card.infuse))
        return [*parts, self.term("rolling")] if card.rolling else parts

    def modifier(self, card: Modifier) -> Inline:
        return joined([self.modifier_value(card), *self.modifier_extras(card)], " ")

    def perk(self, perk: Perk) -> Inline:
        parts = [
            self.fill(
                key, cards=self.listing(self.fill("cards-of", c.copies, card=self.modifier(c)) for c in cards)
            )
            for key, cards in (("perk-remove", perk.remove), ("perk-add", perk.add))
            if cards
        ]
        return joined([self.fill(f"ignore-{perk.ignore}") if perk.ignore else None, *parts], " ")

    def requirements(self, alternatives: Sequence[Requirement]) -> Inline:
        def one(requirement: Requirement) -> Inline:
            states = {
                "complete": requirement.complete,
                "incomplete": requirement.incomplete,
                "lost": requirement.lost,
            }
            return self.listing(
                self.fill(f"is-{state}", name=self.box.achievements[name].name)
                for state, names in states.items()
                for name in names
            )

        return joined(map(one, alternatives), f"; {self.say('or')} ")

    def proviso(self, proviso: Proviso) -> Inline:
        box = self.box
        parts: list[Inline] = []
        if proviso.classes:
            parts.append(
                self.fill(
                    "if-class", names=self.listing((box.classes[c].name for c in proviso.classes), "or")
                )
            )
        if proviso.achievement:
            parts.append(self.fill("is-complete", name=box.achievements[proviso.achievement].name))
        bounds = {"min": proviso.min_reputation, "max": proviso.max_reputation}
        parts += [self.fill(f"if-{end}-reputation", value=n) for end, n in bounds.items() if n is not None]
        return self.listing([*parts, self.fill("if-pay", proviso.pay)] if proviso.pay else parts)

    def goal(self, scenario: Scenario) -> Inline:
        goal = scenario.goal
        parts: list[Inline] = [self.fill("goal-kill-all") if goal.kill_all else None]
        for monster in (self.box.monsters[each] for each in goal.kill):
            parts.append(self.fill("goal-kill-boss" if monster.boss else "goal-kill", name=monster.name))
        if goal.loot:
            parts.append(self.fill("goal-loot"))
        if goal.destroy and scenario.map:
            names = dict.fromkeys(each.name for each in scenario.map.objectives if not each.protect)
            parts.append(self.fill("goal-destroy", names=self.listing(names)))
        counts = {"goal-survive": goal.survive, "round-limit": scenario.round_limit}
        return joined([*parts, *(self.fill(key, count) for key, count in counts.items() if count)], " ")

    def quest(self, quest: PersonalQuest) -> Inline:
        then = self.fill("quest-then", name=self.scenario(quest.then)) if quest.then else None
        return joined([quest.goal.describe(self), then], " ")
