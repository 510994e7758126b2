"""The turn of a monster, or of a character's summon, which follows the same rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from questwright.games.gloomhaven.model import abilities as do
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.rules import attacks, health, spawning
from questwright.games.gloomhaven.rules.aiming import in_range
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Figure, Monster, Summoned
from questwright.games.gloomhaven.rules.focus import Plan, Planner, least
from questwright.games.gloomhaven.rules.moving import travel

SUMMONS_CARD = (do.Move(0), do.Attack(0))
Paid = dict[do.Element, bool]
"""The first monster of a type to act consumes an element for all of them."""


def monster_turn(
    fight: Fight, figure: Monster | Summoned, card: Sequence[do.Ability], paid: Paid | None = None
) -> None:
    """Do what the card lists and nothing else, in order."""
    health.start_turn(fight, figure)
    if figure.able():
        _Turn(fight, figure, {} if paid is None else paid).run(card)
    health.end_turn(fight, figure)


class _Turn:
    def __init__(self, fight: Fight, figure: Monster | Summoned, paid: Paid) -> None:
        self.fight, self.figure, self.paid = fight, figure, paid
        self.plan: Plan | None = None
        """Made while moving, for the attack that follows."""
        self.focus: Figure | None = None

    def run(self, card: Sequence[do.Ability]) -> None:
        abilities = list(self._resolved(card))
        for index, ability in enumerate(abilities):
            if not self.figure.able():
                return
            if isinstance(ability, do.Move):
                in_turn = (*abilities[index:], *abilities[:index])
                self._move(ability, next((each for each in in_turn if isinstance(each, do.Attack)), None))
            else:
                self._perform(ability)

    def _resolved(self, card: Sequence[do.Ability]) -> Iterator[do.Ability]:
        """Yield the abilities with elements paid for and the figure's statistics added."""
        own = self.figure.profile
        for ability in card:
            if isinstance(ability, do.Consume):
                yield from self._resolved(ability.do if self._pay(ability.element) else ())
            elif not isinstance(ability, do.Attack):
                yield ability
            elif own.attack is not None:
                boost = ability.consume
                boost = boost if boost and boost.element and self._pay(boost.element) else None
                attack = replace(
                    ability, range=max(bool(own.range), own.range + ability.range), consume=boost
                )
                innate = do.Boost(
                    damage=own.attack,
                    targets=own.targets - 1,
                    pierce=own.pierce,
                    inflict=own.inflict,
                    advantage=own.advantage,
                )
                attack = attack.plus(innate).plus(boost or do.Boost())
                yield replace(attack, damage=max(0, attack.damage))

    def _pay(self, element: do.Element) -> bool:
        if element not in self.paid:
            self.paid[element] = self.fight.consume(element)
        return self.paid[element]

    def _choose(
        self, movement: int, jump: bool, attack: do.Attack | None, keeping: Hex | None = None
    ) -> Plan:
        fight, figure = self.fight, self.figure
        targets = fight.targets(figure)
        planner = Planner(
            fight.ground(figure, jump),
            figure.hex,
            {hex_: fight.initiative(each) for hex_, each in targets.items()},
            movement,
            attacks.reach_of(attack) if attack and figure.able("disarm") else None,
            "muddle" in figure.conditions,
        )
        options = {
            "+".join(map(str, [plan.move_to, *sorted(plan.targets)])): plan for plan in planner.plans(keeping)
        }
        plan = fight.table.decide(None, "monster-turn", options, figure)
        self.focus = targets[plan.focus] if plan.focus else None
        return plan

    def _move(self, move: do.Move, attack: do.Attack | None) -> None:
        figure = self.figure
        if figure.profile.move is None or not figure.able("immobilize"):
            return
        movement = max(0, figure.profile.move + move.hexes)
        plan = self._choose(movement, move.jump, attack)
        if plan.move_to != figure.hex:
            ground = self.fight.ground(figure, move.jump)
            travel(self.fight, figure, ground.routes(figure.hex, movement)[plan.move_to].hexes, ground)
        self.plan = plan if figure.hex == plan.move_to else None

    def _attack(self, attack: do.Attack) -> None:
        fight, figure = self.fight, self.figure
        plan, self.plan = self.plan, None
        if not figure.able("disarm"):
            return
        plan = plan or self._choose(
            0, False, attack, self.focus.hex if self.focus and self.focus.on_map else None
        )
        enemies = fight.targets(figure)
        queue = [enemies[each] for each in plan.targets]
        for target in queue:
            if not (target.on_map and figure.able("disarm")):
                continue
            for _ in range(attacks.strike(fight, figure, target, attack, [attack.consume or do.Boost()])):
                others = {hex_: each for hex_, each in fight.targets(figure).items() if each not in queue}
                near = in_range(fight.board, figure.hex, attacks.reach_of(attack), others)
                queue += self._one_of(least((others[each] for each in near), self._priority))

    def _priority(self, other: Figure) -> tuple[int, tuple[int, ...]]:
        return self.fight.board.distance(self.figure.hex, other.hex), self.fight.initiative(other)

    def _one_of(self, tied: Sequence[Figure]) -> list[Figure]:
        options = {str(each.hex): each for each in tied}
        return [self.fight.table.decide(None, "monster-target", options, self.figure)] if tied else []

    def _perform(self, ability: do.Ability) -> None:
        fight, figure = self.fight, self.figure
        match ability:
            case do.Attack():
                self._attack(ability)
            case do.Heal(amount, range_):
                near = [figure, *fight.near(figure, fight.allies(figure), range_)]
                hurt = [each for each in near if each.health < each.max_health or each.conditions]
                for each in self._one_of(least(hurt, lambda each: each.health - each.max_health)):
                    health.heal(fight, each, amount)
            case do.Shield(amount):
                figure.bonuses.append(Bonus(shield=amount))
            case do.Retaliate(damage, range_):
                figure.bonuses.append(Bonus(retaliate=damage, range=range_))
            case do.Loot(range_):
                for hex_ in [each for each in fight.coins if fight.board.reaches(figure.hex, each, range_)]:
                    fight.table.emit("looted", figure=figure, coins=fight.coins.pop(hex_))
            case do.Affect():
                self._affect(ability)
            case do.Trap() | do.SummonMonster():
                self._set_down(ability)
            case do.Infuse(element):
                fight.infusing.append(element)
            case _:
                fight.table.skip(ability)

    def _affect(self, ability: do.Affect) -> None:
        targets = attacks.candidates(self.fight, self.figure, ability)
        if ability.who in ("ally", "enemy"):
            targets = [self.focus] if self.focus in targets else self._one_of(least(targets, self._priority))
        for target in targets:
            attacks.affect(self.fight, self.figure, target, ability)
        self.plan = None

    def _set_down(self, ability: do.Trap | do.SummonMonster) -> None:
        """A trap or a summoned monster goes in the adjacent empty hex that is closest to an enemy."""
        fight, enemies = self.fight, self.fight.targets(self.figure)
        hexes = least(
            fight.empty_beside(self.figure),
            lambda hex_: min((fight.board.distance(each, hex_) for each in enemies), default=0),
        )
        options = {str(each): each for each in hexes}
        if not options:
            return
        if isinstance(ability, do.Trap):
            fight.traps[hex_ := fight.table.decide(None, "trap-hex", options)] = ability
            fight.table.emit("trap-laid", figure=self.figure, hex=hex_)
        elif spawning.free_standees(fight, type_ := fight.box.monsters[ability.monster]):
            hex_ = fight.table.decide(None, "monster-hex", options, type_)
            if monster := spawning.place(fight, type_, ability.elite, hex_, summoned=True):
                monster.acted = True
