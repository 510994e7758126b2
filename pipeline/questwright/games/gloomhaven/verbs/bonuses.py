"""Abilities that leave something behind: bonuses, elements, summons and traps."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from questwright.games.gloomhaven.model.abilities import Condition, Element
from questwright.games.gloomhaven.model.vocabulary import CHARACTER, MONSTER
from questwright.games.gloomhaven.rules import spawning
from questwright.games.gloomhaven.rules.fight import Trap
from questwright.games.gloomhaven.rules.figures import Bonus, Profile, Summoned
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility, MonsterTurn
from questwright.games.gloomhaven.rules.performing import CharacterAbility, Performance
from questwright.games.gloomhaven.verbs.fields import (
    ANY_CARD,
    ANY_FIGURE,
    ELEMENT,
    INFLICT,
    Shorthand,
    flag,
    shared,
)
from questwright.games.gloomhaven.verbs.keywords import card_lines, conditions, paid, signed, term, terms
from questwright.records import Json, Text
from questwright.rules import Effect, Effects, Wording
from questwright.rules.values import Nested, Number, Prose, Reference, defined, described
from questwright.sheets.inline import Inline, Strong, joined


class _Bonus(CharacterAbility, MonsterAbility):
    places: ClassVar[Sequence[str]] = ANY_FIGURE
    lasting = True

    def bonus(self) -> Bonus:
        raise NotImplementedError

    def perform(self, turn: Performance) -> bool:
        return turn.gain(self.bonus())

    def act(self, turn: MonsterTurn) -> None:
        turn.fight.add_bonus(turn.figure, self.bonus())


class Shield(_Bonus, verb="shield"):
    """Lowers the damage of attacks against the figure."""

    amount: Annotated[int, Number(1, 9)]

    def describe(self, words: Wording) -> Inline:
        return Strong(term(words, "shield", self.amount))

    def bonus(self) -> Bonus:
        return Bonus(shield=self.amount)


class Retaliate(Shorthand, _Bonus, verb="retaliate"):
    """Damage to each enemy that attacks the figure."""

    damage: Annotated[int, Number(1, 9, about="The damage that the attacker suffers.")]
    range: Annotated[int, Number(1, 12, about="Its range. The default is 1.")] = 1

    def describe(self, words: Wording) -> Inline:
        reach = term(words, "range", self.range) if self.range > 1 else None
        return joined([Strong(term(words, "retaliate", self.damage)), reach])

    def bonus(self) -> Bonus:
        return Bonus(retaliate=self.damage, range=self.range)


class Empower(_Bonus, verb="empower"):
    """Added to each of the character's attacks while the bonus lasts."""

    places = (CHARACTER,)
    amount: Annotated[int, Number(1, 9)]

    def describe(self, words: Wording) -> Inline:
        return words.fill("empower", bonus=term(words, "attack", signed(self.amount)))

    def bonus(self) -> Bonus:
        return Bonus(attack=self.amount)


class Immune(_Bonus, verb="immune"):
    """Conditions that the figure is rid of, and cannot gain while the bonus lasts.

    Bless and curse cards that are in its deck stay there.
    """

    names: Annotated[tuple[Condition, ...], shared("conditions")]

    def describe(self, words: Wording) -> Inline:
        return words.fill("gain-immunity", what=words.listing(conditions(words, self.names)))

    def bonus(self) -> Bonus:
        return Bonus(immune=self.names)


class Infuse(CharacterAbility, MonsterAbility, verb="infuse"):
    """The element that becomes strong at the end of the turn."""

    places = ANY_CARD
    standalone = True
    element: Annotated[Element, ELEMENT]

    def describe(self, words: Wording) -> Inline:
        return words.fill("infuse", element=term(words, self.element))

    def perform(self, turn: Performance) -> bool:
        turn.fight.infusing.append(self.element)
        return True

    def act(self, turn: MonsterTurn) -> None:
        turn.fight.infusing.append(self.element)


class Consume(CharacterAbility, MonsterAbility, verb="consume"):
    """Abilities that need an element."""

    places = (CHARACTER, MONSTER)
    element: Annotated[Element, ELEMENT]
    do: Annotated[Effects, Nested("character-abilities", about="What it pays for.")]
    otherwise: Annotated[Effects, Nested("character-abilities", about="What that takes the place of.")] = ()

    @classmethod
    def schema_at(cls, place: str) -> Json:
        schema = cls.schema()
        for key in ("do", "otherwise"):
            schema["properties"][key] = described(cls.values[key].about, defined(f"{place}-abilities"))
        return schema

    def describe(self, words: Wording) -> Inline:
        return self._worded(words, monster=False)

    def monster_lines(self, words: Wording) -> list[Inline]:
        return [self._worded(words, monster=True)]

    def _worded(self, words: Wording, monster: bool) -> Inline:
        bought, usual = (joined(card_lines(words, each, monster), "; ") for each in (self.do, self.otherwise))
        offer = paid(words, self.element, bought)
        return words.fill("consume-instead", usual=usual, offer=offer) if usual else offer

    def perform(self, turn: Performance) -> bool:
        fight, options = turn.fight, {"consume": True, "keep": False}
        if self.element in fight.elements and fight.table.decide(
            turn.character.seat, "consume", options, self.element
        ):
            fight.consume(self.element)
            return turn.run(self.do)
        return bool(self.otherwise) and turn.run(self.otherwise)

    def resolved(self, turn: MonsterTurn) -> list[Effect[Any]]:
        return turn.resolved(self.do if turn.pay(self.element) else self.otherwise)


class Summon(CharacterAbility, verb="summon"):
    """Puts an ally in an adjacent empty hex."""

    name: Annotated[Text, Prose(about="The name that players see.")]
    health: Annotated[int, Number(1, 30, about="Its hit points.")]
    move: Annotated[int | None, Number(0, 9, about="Its move. Without one it never moves.")] = None
    attack: Annotated[int | None, Number(0, 12, about="Its attack. Without one it never attacks.")] = None
    range: Annotated[int, Number(1, 9, about="Its range. Without one it attacks in melee.")] = 0
    flying: Annotated[bool, flag("True if it flies.")] = False

    def describe(self, words: Wording) -> Inline:
        stats = {"health": self.health, "move": self.move, "attack": self.attack}
        shown = [term(words, name, "–" if value is None else value) for name, value in stats.items()]
        flying = term(words, "flying") if self.flying else None
        line = joined([*shown, *terms(words, range=self.range), flying])
        return words.fill("summon", name=Strong(self.name), stats=line)

    def perform(self, turn: Performance) -> bool:
        owner, hex_ = turn.character, turn.empty_hex("summon-hex", self)
        if hex_ is None:
            return False
        summon = Summoned(
            name=self.name,
            mark=f"+{owner.seat + 1}",
            hex=hex_,
            health=self.health,
            max_health=self.health,
            modifiers=owner.modifiers,
            flying=self.flying,
            acted=True,
            owner=owner,
            card=turn.card,
            profile=Profile(self.move, self.attack, self.range),
        )
        turn.fight.figures.append(summon)
        turn.fight.table.emit("appeared", figure=summon, hex=hex_)
        return True


class SummonMonster(MonsterAbility, verb="summon-monster"):
    """Puts a monster in an adjacent empty hex."""

    monster: Annotated[str, Reference("monsters", about="The monster.")]
    elite: Annotated[bool, flag("True for an elite.")] = False

    def describe(self, words: Wording) -> Inline:
        key = "summon-elite" if self.elite else "summon-normal"
        return words.fill(key, name=words.name("monsters", self.monster))

    def act(self, turn: MonsterTurn) -> None:
        fight, type_, hexes = turn.fight, turn.fight.box.monsters[self.monster], turn.empty_hexes()
        if hexes and spawning.free_standees(fight, type_):
            hex_ = fight.table.decide(None, "monster-hex", hexes, type_)
            if monster := spawning.place(fight, type_, self.elite, hex_, summoned=True):
                monster.acted = True


class LayTrap(Shorthand, CharacterAbility, MonsterAbility, verb="trap"):
    """Lays a trap in an adjacent empty hex."""

    places = ANY_CARD
    damage: Annotated[int, Number(1, 30, about="Its damage.")] = 0
    inflict: Annotated[tuple[Condition, ...], INFLICT] = ()

    @classmethod
    def schema(cls) -> Json:
        return super().schema() | {"minProperties": 1}

    def describe(self, words: Wording) -> Inline:
        damage = words.fill("damage", self.damage) if self.damage else None
        return words.fill("lay-trap", harm=joined([damage, *conditions(words, self.inflict)]))

    def perform(self, turn: Performance) -> bool:
        if hex_ := turn.empty_hex("trap-hex", self):
            turn.fight.lay_trap(turn.character, hex_, Trap(self.damage, self.inflict))
        return hex_ is not None

    def act(self, turn: MonsterTurn) -> None:
        if hexes := turn.empty_hexes():
            hex_ = turn.fight.table.decide(None, "trap-hex", hexes)
            turn.fight.lay_trap(turn.figure, hex_, Trap(self.damage, self.inflict))
