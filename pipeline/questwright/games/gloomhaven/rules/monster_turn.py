"""The turn of a monster, or of a character's summon, which follows the same rules."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar

from questwright.games.gloomhaven.model.abilities import Element
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.vocabulary import MONSTER, effect
from questwright.games.gloomhaven.rules import health
from questwright.games.gloomhaven.rules.aiming import Reach
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Figure, Monster, Profile, Summoned
from questwright.games.gloomhaven.rules.focus import Plan, Planner, least
from questwright.rules import Effect, Effects, Wording
from questwright.sheets.inline import Inline

Paid = dict[Element, bool]
"""The first monster of a type to act consumes an element for all of them."""


class MonsterAbility(Effect[Any]):
    """A line on a monster's card."""

    places: ClassVar[Sequence[str]] = (MONSTER,)

    @property
    def reach(self) -> Reach | None:
        """If it is an attack, whom it can hit. That decides where the monster moves."""
        return None

    def resolved(self, turn: "MonsterTurn") -> Iterable[Effect[Any]]:
        """Return what it comes to with elements paid for and the figure's statistics added."""
        return [self]

    def plus_statistics(self, profile: Profile) -> list[Effect[Any]]:
        """Return it with a figure's statistics added. That is nothing if the figure has a dash for it."""
        return [self]

    def act(self, turn: "MonsterTurn") -> None:
        raise NotImplementedError

    def set_off(self, fight: Fight, monster: Monster) -> None:
        """Have a monster do it for a lasting rule, whose numbers add to no statistic."""
        turn = MonsterTurn(fight, monster, {})
        turn.profile = Profile(move=0, attack=0)
        for each in self.resolved(turn):
            assert isinstance(each, MonsterAbility)
            each.act(turn)

    def monster_lines(self, words: Wording) -> list[Inline]:
        """Word it as a monster's card has it, where a number that adds to a statistic has a sign."""
        return [self.describe(words)]


@cache
def summons_card() -> Effects:
    return effect("move", 0), effect("attack", 0)


def monster_turn(fight: Fight, figure: Monster | Summoned, card: Effects, paid: Paid | None = None) -> None:
    """Do what the card lists and nothing else, in order."""
    health.start_turn(fight, figure)
    if figure.able():
        MonsterTurn(fight, figure, {} if paid is None else paid).run(card)
    if figure.on_map:
        fight.announce("turn-end", figure)
    health.end_turn(fight, figure)


class MonsterTurn:
    def __init__(self, fight: Fight, figure: Monster | Summoned, paid: Paid) -> None:
        self.fight, self.figure, self.paid = fight, figure, paid
        self.profile = figure.profile
        """What its abilities' numbers add to."""
        self.plan: Plan | None = None
        """Made while moving, for the attack that follows."""
        self.focus: Figure | None = None
        self._others: list[Effect[Any]] = []
        """The abilities after the one in hand, and then those before it."""

    def run(self, card: Effects) -> None:
        abilities = self.resolved(card)
        for index, ability in enumerate(abilities):
            if not self.figure.able():
                return
            self._others = abilities[index + 1 :] + abilities[:index]
            if isinstance(ability, MonsterAbility):
                ability.act(self)
            else:
                self.fight.run_as([self.figure], [ability])

    def resolved(self, card: Effects) -> list[Effect[Any]]:
        abilities: list[Effect[Any]] = []
        for each in card:
            abilities += each.resolved(self) if isinstance(each, MonsterAbility) else [each]
        return abilities

    def next_attack(self) -> Reach | None:
        return next(
            (each.reach for each in self._others if isinstance(each, MonsterAbility) and each.reach), None
        )

    def pay(self, element: Element) -> bool:
        if element not in self.paid:
            self.paid[element] = self.fight.consume(element)
        return self.paid[element]

    def choose(self, movement: int, jump: bool, reach: Reach | None, keeping: Hex | None = None) -> Plan:
        fight, figure = self.fight, self.figure
        targets = fight.targets(figure)
        planner = Planner(
            fight.ground(figure, jump),
            figure.hex,
            {hex_: fight.initiative(each) for hex_, each in targets.items()},
            movement,
            reach if figure.able("disarm") else None,
            "muddle" in figure.conditions,
        )
        options = {
            "+".join(map(str, [plan.move_to, *sorted(plan.targets)])): plan for plan in planner.plans(keeping)
        }
        plan = fight.table.decide(None, "monster-turn", options, figure)
        self.focus = targets[plan.focus] if plan.focus else None
        return plan

    def priority(self, other: Figure) -> tuple[int, tuple[int, ...]]:
        return self.fight.board.distance(self.figure.hex, other.hex), self.fight.initiative(other)

    def one_of(self, tied: Sequence[Figure]) -> list[Figure]:
        options = {str(each.hex): each for each in tied}
        return [self.fight.table.decide(None, "monster-target", options, self.figure)] if tied else []

    def empty_hexes(self) -> dict[str, Hex]:
        """Return the adjacent empty hexes that are closest to an enemy, as options."""
        fight, enemies = self.fight, self.fight.targets(self.figure)
        hexes = least(
            fight.empty_beside(self.figure),
            lambda hex_: min((fight.board.distance(each, hex_) for each in enemies), default=0),
        )
        return {str(each): each for each in hexes}
