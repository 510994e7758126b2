"""Abilities that have another figure act, or that kill it outright."""

from typing import Annotated

from questwright.games.gloomhaven.model.mercenaries import Action
from questwright.games.gloomhaven.model.vocabulary import CHARACTER, TRIGGERED
from questwright.games.gloomhaven.rules import health
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure, Monster, Summoned
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility
from questwright.games.gloomhaven.rules.performing import CharacterAbility, Performance, by_hex
from questwright.games.gloomhaven.verbs.fields import flag
from questwright.games.gloomhaven.verbs.keywords import card_lines
from questwright.records import Json
from questwright.rules import Effects, Wording
from questwright.rules.values import Nested, Number, Variant
from questwright.sheets.inline import Inline, joined

_RANGE = Number(1, 12, about="Its range. The default is 1.")
_DO = Nested("granted-abilities", about="What that figure does, as the player directs.")


def _direct(turn: Performance, figure: Figure, abilities: Effects, adds: bool) -> bool:
    """Stun, immobilize and disarm hinder a figure outside its own turn too."""
    if adds and isinstance(figure, Monster | Summoned):
        added = (
            each.plus_statistics(figure.profile) if isinstance(each, MonsterAbility) else [each]
            for each in abilities
        )
        abilities = tuple(each for some in added for each in some)
    granted = Performance(
        turn.fight, figure if isinstance(figure, Character) else turn.character, Action(abilities)
    )
    granted.figure = figure
    return bool(abilities) and granted.run(abilities)


class Grant(CharacterAbility, verb="grant"):
    """An ally performs abilities at once. Another character's player directs that character."""

    places = (CHARACTER, TRIGGERED)
    who: Annotated[
        str, Variant(("ally", "allies", "summon"), about="One ally, all in range, or one of your summons.")
    ]
    do: Annotated[Effects, _DO]
    range: Annotated[int, _RANGE] = 1
    adds: Annotated[bool, flag("With who: summon, true if the numbers add to its statistics: Attack +1.")] = (
        False
    )

    @classmethod
    def schema(cls) -> Json:
        barred = {"not": {}, "x-must": "be left out: only a summon has statistics to add to"}
        return super().schema() | {
            "if": {"required": ["who"], "properties": {"who": {"enum": ["ally", "allies"]}}},
            "then": {"properties": {"adds": barred}},
        }

    def describe(self, words: Wording) -> Inline:
        what = joined(card_lines(words, self.do, monster=self.adds), "; ")
        return words.fill(f"grant-{self.who}", self.range, what=what)

    def candidates(self, fight: Fight, character: Character) -> list[Figure]:
        return [*fight.summons_of(character)] if self.who == "summon" else fight.allies(character)

    def perform(self, turn: Performance) -> bool:
        near = by_hex(
            turn.fight.near(turn.character, self.candidates(turn.fight, turn.character), self.range)
        )
        if self.who == "allies":
            chosen = list(near.values())
        else:
            one = turn.ask("grant", near, self)
            chosen = [one] if one else []
        performed = [_direct(turn, each, self.do, self.adds) for each in chosen]
        return any(performed)


class Control(CharacterAbility, verb="control"):
    """A monster performs abilities as the player directs. Meanwhile, other monsters are its enemies."""

    do: Annotated[Effects, _DO]
    range: Annotated[int, _RANGE] = 1
    adds: Annotated[bool, flag("True if the numbers add to its statistics: Attack +1.")] = False

    def describe(self, words: Wording) -> Inline:
        return words.fill(
            "control", self.range, what=joined(card_lines(words, self.do, monster=self.adds), "; ")
        )

    def candidates(self, fight: Fight, character: Character) -> list[Figure]:
        return [each for each in fight.targets(character).values() if isinstance(each, Monster)]

    def perform(self, turn: Performance) -> bool:
        near = turn.fight.near(turn.character, self.candidates(turn.fight, turn.character), self.range)
        if not (monster := turn.ask("control", by_hex(near), self)):
            return False
        monster.hostile, monster.controller = False, turn.character
        performed = _direct(turn, monster, self.do, self.adds)
        monster.hostile, monster.controller = True, None
        return performed


class Slay(CharacterAbility, verb="kill"):
    """Kills one monster, which is never a boss. It is no attack: shield and retaliate do not apply."""

    places = (CHARACTER, TRIGGERED)
    rank: Annotated[str, Variant(("normal", "any"), about="normal, or any: normal or elite.")]
    range: Annotated[int, _RANGE] = 1
    health: Annotated[int | None, Number(1, 99, about="The most hit points that it may have left.")] = None

    def describe(self, words: Wording) -> Inline:
        whom = words.fill(f"kill-{self.rank}", self.range)
        return words.fill("kill-weakened", self.health, kill=whom) if self.health else whom

    def candidates(self, fight: Fight, character: Character) -> list[Figure]:
        ranks = ("normal",) if self.rank == "normal" else ("normal", "elite")
        monsters = [each for each in fight.targets(character).values() if isinstance(each, Monster)]
        return [
            each for each in monsters if each.rank in ranks and each.health <= (self.health or each.health)
        ]

    def perform(self, turn: Performance) -> bool:
        near = turn.fight.near(turn.character, self.candidates(turn.fight, turn.character), self.range)
        if victim := turn.ask("kill", by_hex(near), self):
            victim.health = 0
            health.fall(turn.fight, victim, turn.character)
        return victim is not None
