"""A character performing the abilities of one action or item."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action, Enhancement
from questwright.games.gloomhaven.model.vocabulary import CHARACTER
from questwright.games.gloomhaven.rules import gear
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Character, Figure, Gear, Monster
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility
from questwright.rules import Effect, Effects, Wording
from questwright.sheets.inline import Inline

T = TypeVar("T")


class CharacterAbility(Effect[Any]):
    """A line on an ability card or an item."""

    places: ClassVar[Sequence[str]] = (CHARACTER,)
    standalone: ClassVar[bool] = False
    """True if it comes with any other ability of its action, and cannot be declined."""
    lasting: ClassVar[bool] = False
    """True if it gives a bonus, which keeps the card in the active area."""

    def perform(self, turn: "Performance") -> bool:
        """Return whether anything was done."""
        raise NotImplementedError

    def apply(self, fight: Fight) -> None:
        """Have those whom a lasting rule concerns do it."""
        for actor in fight.actors:
            if isinstance(actor, Character) and actor.on_map:
                self.perform(Performance(fight, actor, Action((self,))))
            elif isinstance(actor, Monster) and isinstance(self, MonsterAbility):
                self.set_off(fight, actor)

    def enhanced(self, enhancement: Enhancement) -> "CharacterAbility | None":
        """Return it with a sticker on one of its dots, if it has a dot that can take that sticker."""
        return None

    def lines(self, words: Wording) -> list[Inline]:
        """Word it as a character's card has it."""
        return [self.describe(words)]


class Performance:
    """`card` is None for an item. `then` are the actions that could still follow this turn."""

    def __init__(
        self,
        fight: Fight,
        character: Character,
        action: Action,
        card: AbilityCard | None = None,
        then: Sequence[Action] = (),
    ) -> None:
        self.fight, self.character, self.action, self.card, self.then = fight, character, action, card, then
        self.figure: Figure = character
        """Who acts: the character, or a summon or a monster that the character is directing."""
        self.upcoming: Sequence[Effect[Any]] = ()
        self.inflicted_before = character.inflicted

    def play(self) -> bool:
        """Perform half of a card. Return whether any of it was performed."""
        if self.action.abilities and self.gain(Bonus(abilities=self.action.abilities)):
            return self.run(self.action.do, begun=True)
        idle = all(map(is_standalone, self.action.do))
        return not (idle and self.fight.rules.standalone_needs_ability) and self.run(self.action.do)

    def run(self, abilities: Effects, begun: bool = False) -> bool:
        """Return whether any ability was performed."""
        proper = [each for each in abilities if not is_standalone(each)]
        performed = begun or not proper
        for index, ability in enumerate(proper):
            if self.figure.able():
                self.upcoming = proper[index + 1 :]
                performed |= self._perform(ability)
        if performed:
            for ability in filter(is_standalone, abilities):
                self._perform(ability)
        return performed

    def _perform(self, ability: Effect[Any]) -> bool:
        if isinstance(ability, CharacterAbility):
            return ability.perform(self)
        self.fight.run_as([self.figure], [ability])
        return True

    def ask(self, question: str, options: Mapping[str, T], about: object, may_skip: bool = True) -> T | None:
        offered: dict[str, T | None] = {**options, "skip": None} if may_skip or not options else {**options}
        return self.fight.table.decide(self.character.seat, question, offered, about)

    def empty_hex(self, question: str, about: object) -> Hex | None:
        """Have the player pick an adjacent empty hex, or skip."""
        return self.ask(
            question, {str(each): each for each in self.fight.empty_beside(self.character)}, about
        )

    def gain(self, bonus: Bonus) -> bool:
        if self.fight.party.asks_everything and not self.ask("bonus", {"gain": True}, None):
            return False
        bonus.charges, bonus.card = self.action.charges, self.card
        bonus.persistent = self.action.persistent or bonus.charges is not None
        self.fight.add_bonus(self.figure, bonus)
        return True


def is_standalone(ability: Effect[Any]) -> bool:
    return isinstance(ability, CharacterAbility) and ability.standalone


def use_item(fight: Fight, character: Character, item: Gear) -> None:
    """An item that does nothing is not used up."""
    fight.table.saw(item.item)
    if Performance(fight, character, Action(item.item.do)).run(item.item.do):
        gear.use(fight, character, item)


def by_hex(figures: Sequence[Figure]) -> dict[str, Figure]:
    return {str(each.hex): each for each in sorted(figures, key=lambda each: each.hex)}
