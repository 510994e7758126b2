"""What characters, monsters and items do in a scenario."""

from dataclasses import dataclass, fields, replace
from typing import Literal, Self, get_type_hints

from questwright.games.gloomhaven.model.hexes import Shape
from questwright.games.gloomhaven.model.places import Patch, Spot, hexes_of
from questwright.records import At, Json, Languages, Located, Text, Verb, decode, key_of

Element = Literal["fire", "ice", "air", "earth", "light", "dark"]
Condition = Literal[
    "poison", "wound", "immobilize", "disarm", "stun", "muddle", "curse", "invisible", "strengthen", "bless"
]
POSITIVE: tuple[Condition, ...] = ("invisible", "strengthen", "bless")


class Shorthand:
    """A verb whose first field may stand for all of it: `attack: 3` is `attack: {damage: 3}`."""

    __slots__ = ()

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        hints = get_type_hints(cls)
        names = {key_of(each.name): each.name for each in fields(cls) if each.name != "at"}  # type: ignore[arg-type]
        given = {next(iter(names)): value} if isinstance(value, int) else value
        members = {names[key]: decode(hints[names[key]], given[key], at / key, languages) for key in given}
        return cls(**members, **{"at": at})  # noqa: PIE804


@dataclass(frozen=True, slots=True)
class Ability(Verb):
    pass


@dataclass(frozen=True, slots=True)
class Area(Located):
    hexes: tuple[Patch, ...]
    from_: Spot | None = None
    """Where the attacker stands, in a melee area."""

    @property
    def shape(self) -> Shape:
        covered = hexes_of(self.hexes)
        origin = self.from_.hex if self.from_ else covered[0]
        return tuple(each.minus(origin) for each in covered)


@dataclass(frozen=True, slots=True)
class Boost(Located):
    """What an element or an item adds to an attack."""

    element: Element | None = None
    only: Literal["melee", "ranged"] | None = None
    damage: int = 0
    range: int = 0
    targets: int = 0
    pierce: int = 0
    push: int = 0
    pull: int = 0
    inflict: tuple[Condition, ...] = ()
    advantage: bool = False
    xp: int = 0


@dataclass(frozen=True, slots=True)
class Attack(Shorthand, Ability, verb="attack"):
    """On a monster's card, `damage` and `range` are added to its own."""

    damage: int
    range: int = 0
    targets: int | Literal["all"] = 1
    area: Area | None = None
    melee: bool = False
    pierce: int = 0
    push: int = 0
    pull: int = 0
    inflict: tuple[Condition, ...] = ()
    advantage: bool = False
    xp_per_target: int = 0
    consume: Boost | None = None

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


@dataclass(frozen=True, slots=True)
class Move(Shorthand, Ability, verb="move"):
    hexes: int = 0
    jump: bool = False


@dataclass(frozen=True, slots=True)
class Heal(Shorthand, Ability, verb="heal"):
    amount: int
    range: int = 0


@dataclass(frozen=True, slots=True)
class Shield(Ability, verb="shield"):
    amount: int


@dataclass(frozen=True, slots=True)
class Retaliate(Shorthand, Ability, verb="retaliate"):
    damage: int
    range: int = 1


@dataclass(frozen=True, slots=True)
class Empower(Ability, verb="empower"):
    amount: int


@dataclass(frozen=True, slots=True)
class Loot(Ability, verb="loot"):
    range: int


@dataclass(frozen=True, slots=True)
class Affect(Ability, verb="affect"):
    """Damage, conditions or forced movement with no attack."""

    who: Literal["self", "ally", "allies", "enemy", "enemies"]
    range: int = 1
    damage: int = 0
    conditions: tuple[Condition, ...] = ()
    push: int = 0
    pull: int = 0

    @property
    def hostile(self) -> bool:
        return self.who in ("enemy", "enemies")

    @property
    def compulsory(self) -> bool:
        """Whether it harms the figure's own side, and so cannot be skipped."""
        return not self.hostile and (self.damage > 0 or any(each not in POSITIVE for each in self.conditions))


@dataclass(frozen=True, slots=True)
class Summon(Ability, verb="summon"):
    name: Text
    health: int
    move: int | None = None
    attack: int | None = None
    range: int = 0
    flying: bool = False


@dataclass(frozen=True, slots=True)
class SummonMonster(Ability, verb="summon-monster"):
    monster: str
    elite: bool = False


@dataclass(frozen=True, slots=True)
class Trap(Shorthand, Ability, verb="trap"):
    damage: int = 0
    inflict: tuple[Condition, ...] = ()


@dataclass(frozen=True, slots=True)
class Recover(Ability, verb="recover"):
    pile: Literal["discarded", "lost"]
    count: int


@dataclass(frozen=True, slots=True)
class Infuse(Ability, verb="infuse"):
    element: Element


@dataclass(frozen=True, slots=True)
class Experience(Ability, verb="xp"):
    amount: int


@dataclass(frozen=True, slots=True)
class Consume(Ability, verb="consume"):
    element: Element
    do: tuple[Ability, ...]


@dataclass(frozen=True, slots=True)
class ManualAbility(Ability, verb="manual"):
    text: Text
