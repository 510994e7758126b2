"""The attack ability, as a character aims it and as a monster does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, reduce
from typing import Annotated, Any, Literal

from questwright.games.gloomhaven.model.abilities import POSITIVE, Area, Boost, Condition
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import Enhancement, Item
from questwright.games.gloomhaven.model.vocabulary import MONSTER
from questwright.games.gloomhaven.rules import gear
from questwright.games.gloomhaven.rules.aiming import Reach, area_hits, in_range
from questwright.games.gloomhaven.rules.attacks import strike
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Figure, Profile
from questwright.games.gloomhaven.rules.focus import least
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility, MonsterTurn
from questwright.games.gloomhaven.rules.performing import CharacterAbility, Performance, by_hex
from questwright.games.gloomhaven.verbs.fields import (
    ANY_FIGURE,
    DOTS,
    INFLICT,
    PULL,
    PUSH,
    Shorthand,
    dotted_at,
    flag,
    shared,
    with_shorthand,
)
from questwright.games.gloomhaven.verbs.keywords import boosted, dots, extras, paid, signed, term
from questwright.records import Json
from questwright.rules import Effect, Wording
from questwright.rules.values import ALL, Number
from questwright.sheets.inline import Inline, Strong, joined

_EVERYONE = 999
_TARGETS = Number(1, 6, ALL, about="How many enemies it targets, or all in range. An area counts as one.")


class Attack(Shorthand, CharacterAbility, MonsterAbility, verb="attack"):
    """An attack: a number, or its details."""

    places = ANY_FIGURE
    damage: Annotated[int, Number(0, 30, about="The attack's value.")]
    range: Annotated[int, Number(1, 12, about="Its range. Without one it is a melee attack.")] = 0
    targets: Annotated[int | Literal["all"], _TARGETS] = 1
    area: Annotated[Area | None, shared("area", "The hexes that it covers.")] = None
    melee: Annotated[bool, flag("True for a melee attack even if the monster has a range.")] = False
    pierce: Annotated[int, Number(1, 9, about="How much of the target's shield is ignored.")] = 0
    push: Annotated[int, PUSH] = 0
    pull: Annotated[int, PULL] = 0
    inflict: Annotated[tuple[Condition, ...], INFLICT] = ()
    advantage: Annotated[bool, flag("True if it has advantage.")] = False
    xp_per_target: Annotated[int, Number(1, 5, about="Experience for each enemy targeted.")] = 0
    consume: Annotated[Boost | None, shared("element-boost", "An element, and what consuming it adds.")] = (
        None
    )
    dots: Annotated[int, DOTS] = 0

    @classmethod
    def schema_at(cls, place: str) -> Json:
        if place != MONSTER:
            return dotted_at(place, with_shorthand(cls.schema(), melee=None))
        damage = Number(-9, 9, about="Added to the monster's attack.")
        range_ = Number(-9, 9, about="Added to the monster's range, which is 0 for a melee monster.")
        return with_shorthand(cls.schema(), damage=damage, range=range_, xp_per_target=None, dots=None)

    def __hash__(self) -> int:
        return hash((self.damage, self.range, self.inflict))

    @cached_property
    def reach(self) -> Reach:
        """An area that shows the attacker is melee whatever the range, and any other area is ranged."""
        area = self.area
        range_ = 0 if self.melee or (area and area.from_) else max(self.range, 1 if area else 0)
        shape = area.shape if area and (area.from_ or range_) else ()
        return Reach(range_, _EVERYONE if self.targets == "all" else self.targets, shape)

    @cached_property
    def blow(self) -> Boost:
        """What it does to each target."""
        return Boost(
            damage=self.damage,
            pierce=self.pierce,
            push=self.push,
            pull=self.pull,
            inflict=self.inflict,
            advantage=self.advantage,
        )

    def plus(self, boost: Boost) -> "Attack":
        """Return the attack with more in it. Pushes and pulls stay apart: each is used or skipped alone."""
        return replace(
            self,
            damage=self.damage + boost.damage,
            range=self.range and self.range + boost.range,
            targets="all" if self.targets == "all" else self.targets + boost.targets,
            pierce=self.pierce + boost.pierce,
            inflict=self.inflict + boost.inflict,
            advantage=self.advantage or boost.advantage,
        )

    def describe(self, words: Wording) -> Inline:
        return self._worded(words, str)[0]

    def lines(self, words: Wording) -> list[Inline]:
        return self._worded(words, str)

    def monster_lines(self, words: Wording) -> list[Inline]:
        return self._worded(words, signed)

    def _worded(self, words: Wording, number: Callable[[int], str]) -> list[Inline]:
        parts: list[Inline] = [Strong(term(words, "attack", number(self.damage)))]
        if self.melee:
            parts.append(words.say("melee"))
        elif self.range and not (self.area and self.area.from_):
            parts.append(term(words, "range", number(self.range)))
        if self.area:
            parts.append(words.fill("area", len(self.area.shape)))
        if self.targets == "all":
            parts.append(words.say("targets-all"))
        elif self.targets > 1:
            parts.append(term(words, "target", signed(self.targets - 1) if self.area else self.targets))
        parts += extras(words, self.blow)
        if self.advantage:
            parts.append(words.say("advantage"))
        if self.xp_per_target:
            parts.append(words.fill("per-target", what=term(words, "xp", self.xp_per_target)))
        parts.append(dots(words, self.dots))
        if self.consume and self.consume.element:
            return [joined(parts), paid(words, self.consume.element, boosted(words, self.consume))]
        return [joined(parts)]

    def strike(self, fight: Fight, attacker: Figure, target: Figure, boosts: Sequence[Boost]) -> int:
        return strike(fight, attacker, target, self.blow, boosts, ranged=self.reach.range > 0)

    def perform(self, turn: Performance) -> bool:
        return _attack_with(turn, self)

    def enhanced(self, enhancement: Enhancement) -> "Attack | None":
        if not self.dots or enhancement.condition in POSITIVE:
            return None
        more = Boost(inflict=(enhancement.condition,)) if enhancement.condition else Boost(damage=1)
        return replace(self.plus(more), dots=self.dots - 1)

    def plus_statistics(self, profile: Profile) -> list[Effect[Any]]:
        if profile.attack is None:
            return []
        return [replace(_with_statistics(self, profile, None), consume=self.consume)]

    def resolved(self, turn: MonsterTurn) -> list["Attack"]:
        own, boost = turn.profile, self.consume
        if own.attack is None:
            return []
        if not (boost and boost.element and turn.pay(boost.element)):
            boost = None
        return [_with_statistics(self, own, boost)]

    def act(self, turn: MonsterTurn) -> None:
        fight, figure = turn.fight, turn.figure
        plan, turn.plan = turn.plan, None
        if not figure.able("disarm"):
            return
        plan = plan or turn.choose(
            0, False, self.reach, turn.focus.hex if turn.focus and turn.focus.on_map else None
        )
        enemies = fight.targets(figure)
        queue = [enemies[each] for each in plan.targets if each in enemies]
        for target in queue:
            if not (target.on_map and figure.able("disarm")):
                continue
            for _ in range(self.strike(fight, figure, target, [self.consume] if self.consume else [])):
                others = {hex_: each for hex_, each in fight.targets(figure).items() if each not in queue}
                near = in_range(fight.board, figure.hex, self.reach, others)
                queue += turn.one_of(least((others[each] for each in near), turn.priority))


@lru_cache(maxsize=1024)
def _with_statistics(printed: Attack, own: Profile, boost: Boost | None) -> Attack:
    """Return what a line on a monster's card comes to for one monster."""
    attack = replace(printed, range=max(1 if own.range else 0, own.range + printed.range), consume=boost)
    innate = Boost(
        damage=own.attack or 0,
        targets=own.targets - 1,
        pierce=own.pierce,
        inflict=own.inflict,
        advantage=own.advantage,
    )
    attack = attack.plus(innate).plus(boost or Boost())
    return replace(attack, damage=max(0, attack.damage))


def _attack_with(turn: Performance, printed: Attack) -> bool:
    """Elements and items come first, then targets. If no enemy is attacked, none of them is used up."""
    fight, figure = turn.fight, turn.figure
    kind = "ranged" if printed.reach.range else "melee"

    def suits(item: Item) -> bool:
        return item.on_attack is not None and item.on_attack.only in (None, kind)

    infused = printed.consume if printed.consume and printed.consume.element in fight.elements else None
    possible = [infused, *(each.item.on_attack for each in gear.ready(figure, suits))]
    utmost = reduce(Attack.plus, filter(None, possible), printed)
    if not figure.able("disarm") or not _openings(fight, figure, utmost):
        return False
    if infused and not fight.table.decide(
        turn.character.seat, "consume", {"consume": True, "keep": False}, infused.element
    ):
        infused = None
    items = gear.wanted(fight, figure, suits, printed)
    boosts = [each for each in (infused, *(each.item.on_attack for each in items)) if each]
    attack = reduce(Attack.plus, boosts, printed)
    first = _aim(turn, attack, _openings(fight, figure, attack))
    if not first:
        return False
    if infused and infused.element:
        fight.consume(infused.element)
        turn.character.xp += infused.xp
    for each in items:
        gear.use(fight, figure, each)
    _carry_out(turn, attack, boosts, first)
    return True


def _openings(fight: Fight, figure: Figure, attack: Attack) -> list[tuple[Hex, ...]]:
    """Return the ways to begin: each placing of an area, each single enemy, or all that are in range."""
    reach, enemies = attack.reach, sorted(fight.targets(figure))
    if areas := area_hits(fight.board, figure.hex, reach, enemies):
        return sorted(areas)
    near = in_range(fight.board, figure.hex, reach, enemies) if reach.singles else []
    return [tuple(near)] if near and attack.targets == "all" else [(each,) for each in near]


def _aim(turn: Performance, attack: Attack, groups: list[tuple[Hex, ...]]) -> list[Figure]:
    enemies = turn.fight.targets(turn.figure)
    options = {"+".join(map(str, group)): [enemies[each] for each in group] for group in groups}
    return turn.fight.table.decide(turn.character.seat, "attack", options | {"skip": []}, attack)


def _carry_out(turn: Performance, attack: Attack, boosts: list[Boost], group: list[Figure]) -> None:
    """No enemy is attacked twice by one ability, and an added target has all its other effects."""
    fight, figure, reach = turn.fight, turn.figure, attack.reach
    by_area = bool(area_hits(fight.board, figure.hex, reach, fight.targets(figure)))
    left = reach.singles - (0 if by_area else len(group))
    struck: list[Figure] = []
    while group:
        struck += group
        for target in _in_order(turn, group):
            if target.on_map and figure.able("disarm"):
                turn.character.xp += attack.xp_per_target
                left += attack.strike(fight, figure, target, boosts)
        if left <= 0 or not figure.able("disarm"):
            return
        others = sorted(hex_ for hex_, each in fight.targets(figure).items() if each not in struck)
        group = _aim(turn, attack, [(each,) for each in in_range(fight.board, figure.hex, reach, others)])
        left -= 1


def _in_order(turn: Performance, group: list[Figure]) -> Iterator[Figure]:
    waiting = list(group)
    while waiting := [each for each in waiting if each.on_map]:
        target = waiting[0]
        if turn.fight.party.asks_everything:
            target = turn.fight.table.decide(turn.character.seat, "next-target", by_hex(waiting))
        waiting.remove(target)
        yield target
