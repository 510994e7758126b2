"""Abilities that heal, loot, recover cards, or affect a figure with no attack."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from questwright.games.gloomhaven.model.abilities import POSITIVE, Condition
from questwright.games.gloomhaven.model.mercenaries import Enhancement
from questwright.games.gloomhaven.model.vocabulary import CHARACTER, TRIGGERED
from questwright.games.gloomhaven.rules import hand, health
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Figure
from questwright.games.gloomhaven.rules.focus import least
from questwright.games.gloomhaven.rules.loot import loot
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility, MonsterTurn
from questwright.games.gloomhaven.rules.moving import shove
from questwright.games.gloomhaven.rules.performing import CharacterAbility, Performance, by_hex
from questwright.games.gloomhaven.verbs.fields import (
    ANY_CARD,
    ANY_FIGURE,
    DOTS,
    PULL,
    PUSH,
    Shorthand,
    dotted_at,
    shared,
)
from questwright.games.gloomhaven.verbs.keywords import conditions, dots, term, terms
from questwright.records import Json
from questwright.rules import Wording
from questwright.rules.values import Number, Variant
from questwright.sheets.inline import Inline, Strong, joined

_WHO = Variant(("self", "ally", "allies", "enemy", "enemies"), about="Whom it affects: one, or all in range.")


class Heal(Shorthand, CharacterAbility, MonsterAbility, verb="heal"):
    """Heals the figure itself or, with a range, itself or one ally."""

    places = ANY_FIGURE
    amount: Annotated[int, Number(1, 30, about="The hit points regained.")]
    range: Annotated[int, Number(1, 12, about="Its range.")] = 0
    conditions: Annotated[tuple[Condition, ...], shared("conditions", "What the healed figure gains.")] = ()
    dots: Annotated[int, DOTS] = 0

    @classmethod
    def schema_at(cls, place: str) -> Json:
        return dotted_at(place, cls.schema())

    def enhanced(self, enhancement: Enhancement) -> "Heal | None":
        if not self.dots or enhancement.condition not in (None, *POSITIVE):
            return None
        if enhancement.condition:
            return replace(self, conditions=(*self.conditions, enhancement.condition), dots=self.dots - 1)
        return replace(self, amount=self.amount + 1, dots=self.dots - 1)

    def describe(self, words: Wording) -> Inline:
        reach = term(words, "range", self.range) if self.range else words.say("self")
        return joined(
            [
                Strong(term(words, "heal", self.amount)),
                reach,
                *conditions(words, self.conditions),
                dots(words, self.dots),
            ]
        )

    def _near(self, fight: Fight, figure: Figure) -> list[Figure]:
        return [figure, *fight.near(figure, fight.allies(figure), self.range)]

    def perform(self, turn: Performance) -> bool:
        near = self._near(turn.fight, turn.figure)
        if target := turn.ask(
            "heal", by_hex(near), self, may_skip=len(near) > 1 or turn.fight.party.asks_everything
        ):
            health.heal(turn.fight, target, self.amount)
            health.afflict(turn.fight, target, self.conditions)
        return target is not None

    def act(self, turn: MonsterTurn) -> None:
        near = self._near(turn.fight, turn.figure)
        hurt = [each for each in near if each.health < each.max_health or each.conditions]
        for each in turn.one_of(least(hurt, lambda each: each.health - each.max_health)):
            health.heal(turn.fight, each, self.amount)
            health.afflict(turn.fight, each, self.conditions)


class Drain(CharacterAbility, verb="drain"):
    """Heals the character by the damage that this action's attacks have inflicted, overkill included."""

    def perform(self, turn: Performance) -> bool:
        if amount := turn.character.inflicted - turn.inflicted_before:
            health.heal(turn.fight, turn.character, amount)
        return amount > 0


class Loot(CharacterAbility, MonsterAbility, verb="loot"):
    """Takes the money and treasure within this range. Monsters take only money."""

    places = ANY_CARD
    range: Annotated[int, Number(1, 4)]

    def describe(self, words: Wording) -> Inline:
        return Strong(term(words, "loot", self.range))

    def perform(self, turn: Performance) -> bool:
        loot(turn.fight, turn.character, self.range)
        return True

    def act(self, turn: MonsterTurn) -> None:
        fight, figure = turn.fight, turn.figure
        for hex_ in [each for each in fight.coins if fight.board.reaches(figure.hex, each, self.range)]:
            fight.table.emit("looted", figure=figure, coins=fight.coins.pop(hex_))


class Recover(CharacterAbility, verb="recover"):
    """Takes cards back into the hand."""

    places = (CHARACTER, TRIGGERED)
    pile: Annotated[str, Variant(("discarded", "lost"), about="Where they come from.")]
    count: Annotated[int, Number(1, 12, about="The most cards to take.")]

    def perform(self, turn: Performance) -> bool:
        character = turn.character
        for taken in range(self.count):
            cards = hand.by_id(character.pile(self.pile == "lost"))
            card = turn.ask("recover", {f"card:{key}": each for key, each in cards.items()}, self)
            if not card:
                return taken > 0
            character.hand.append(hand.take(turn.fight, character, card))
        return True


class Affect(CharacterAbility, MonsterAbility, verb="affect"):
    """Damage, conditions, a push or a pull with no attack.

    No modifier is drawn, and neither shield nor retaliate applies.
    """

    places = ANY_FIGURE
    who: Annotated[str, _WHO]
    range: Annotated[int, Number(1, 12, about="Its range. The default is 1.")] = 1
    damage: Annotated[int, Number(1, 30, about="Damage suffered, which no shield stops.")] = 0
    conditions: Annotated[tuple[Condition, ...], shared("conditions", "The conditions gained.")] = ()
    push: Annotated[int, PUSH] = 0
    pull: Annotated[int, PULL] = 0
    dots: Annotated[int, DOTS] = 0

    @classmethod
    def schema(cls) -> Json:
        barred = {"not": {}, "x-must": "be left out: only enemies can be pushed or pulled"}
        return super().schema() | {
            "minProperties": 2,
            "if": {"required": ["who"], "properties": {"who": {"enum": ["self", "ally", "allies"]}}},
            "then": {"properties": {"push": barred, "pull": barred}},
        }

    @classmethod
    def schema_at(cls, place: str) -> Json:
        return dotted_at(place, cls.schema())

    def enhanced(self, enhancement: Enhancement) -> "Affect | None":
        condition = enhancement.condition
        if self.dots and condition and (condition in POSITIVE) != self.hostile:
            return replace(self, conditions=(*self.conditions, condition), dots=self.dots - 1)
        return None

    @property
    def hostile(self) -> bool:
        return self.who in ("enemy", "enemies")

    @property
    def single(self) -> bool:
        return self.who in ("ally", "enemy")

    @property
    def compulsory(self) -> bool:
        """Whether it harms the figure's own side, and so cannot be skipped."""
        return not self.hostile and (self.damage > 0 or any(each not in POSITIVE for each in self.conditions))

    def describe(self, words: Wording) -> Inline:
        damage = words.fill("suffer", self.damage) if self.damage else None
        what = [damage, *conditions(words, self.conditions), *terms(words, push=self.push, pull=self.pull)]
        whom = words.say("self") if self.who == "self" else words.fill(f"affect-{self.who}", self.range)
        return words.fill("affect", whom=whom, what=joined([*what, dots(words, self.dots)]))

    def perform(self, turn: Performance) -> bool:
        targets = self._candidates(turn.fight, turn.figure)
        groups = {key: [each] for key, each in by_hex(targets).items()}
        if targets and not self.single:
            groups = {"all": targets}
        worth_asking = self.who != "self" or turn.fight.party.asks_everything
        chosen = turn.ask("affect", groups, self, may_skip=worth_asking and not self.compulsory)
        self._affect(turn.fight, turn.figure, chosen or [])
        return bool(chosen)

    def act(self, turn: MonsterTurn) -> None:
        targets = self._candidates(turn.fight, turn.figure)
        if self.single:
            targets = [turn.focus] if turn.focus in targets else turn.one_of(least(targets, turn.priority))
        self._affect(turn.fight, turn.figure, targets)
        turn.plan = None

    def _candidates(self, fight: Fight, figure: Figure) -> list[Figure]:
        if self.who == "self":
            return [figure]
        side = list(fight.targets(figure).values()) if self.hostile else fight.allies(figure)
        return fight.near(figure, side, self.range)

    def _affect(self, fight: Fight, figure: Figure, targets: Sequence[Figure]) -> None:
        for target in targets:
            health.suffer(fight, target, self.damage, figure)
            health.afflict(fight, target, self.conditions)
            shove(fight, figure, target, self.push)
            shove(fight, figure, target, -self.pull)
