"""Lasting rules: effects behind a trigger, modifiers on named quantities, and switches."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from questwright.games.monster_hunter.effects.base import AnyRule, Condition, Effect, Effects, Lasting, Phase
from questwright.games.monster_hunter.effects.conditions import BehaviourHas
from questwright.records import Text

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects.wording import Wording
    from questwright.games.monster_hunter.rules.hunt import Hunt

QUANTITIES = {
    "damage": ("behaviours", "damage"),
    "dodge": ("behaviours", "dodge"),
    "range": ("behaviours", "range"),
    "move": ("behaviours", "move"),
    "hunter-turns": ("behaviours", "hunter-turn"),
    "attack-cards": ("behaviours", "hunter-attack-cards"),
    "special-move": ("special", "move"),
    "monster-armour": ("parts", "armour"),
    "attack-damage": ("attacks", "damage"),
    "damage-cards": ("attacks", "damage-card"),
    "break": ("attacks", "break"),
    "attack-range": ("attacks", "range"),
    "armour": ("hunter", "armour"),
    "agility": ("hunter", "agility"),
    "threat": ("hunter", "threat"),
    "reward-dice": ("rewards", "die"),
}
"""What has each quantity, and the icon that stands for it."""
HUNTER_TRIGGERS = frozenset(
    {"monster-deals-damage", "monster-attacked"}
    | {f"hunter-{what}" for what in ("turn-starts", "turn-ends", "dodges", "damaged", "breaks-part")}
    | {"hunter-sharpens", "hunter-drinks"}
)
"""The moments that concern one hunter, on whom the effects then act."""


@dataclass(frozen=True)
class Ability(Lasting):
    when: str | None = None
    if_: Condition | None = None
    once: bool = False
    do: Effects = ()
    modify: Mapping[str, int] = field(default_factory=dict)
    set: Mapping[str, int] = field(default_factory=dict)
    switch: str | None = None
    manual: Text | None = None

    def parts(self) -> Sequence[AnyRule]:
        return (self.if_, *self.do) if self.if_ else self.do

    def describe(self, words: Wording) -> str:
        condition, behaviours = self.if_, words.say("behaviours")
        subjects = {QUANTITIES[quantity][0] for quantity in (*self.modify, *self.set)}
        of_behaviours = subjects == {"behaviours"} or self.switch in ("no-element", "no-ailment")
        if isinstance(condition, BehaviourHas) and of_behaviours:
            behaviours = words.say("behaviours-with", name=f"[{condition.name}]")
            condition = None
        if self.when:
            hunter = words.say("who-your" if words.voice == "your" else "who-any")
            moment = words.say(f"when-{self.when}", hunter=hunter)
            if self.when in HUNTER_TRIGGERS and words.voice != "your":
                words = words.voiced("that")
            rule = words.clauses(self.do)
        elif self.switch:
            rule = words.say(f"switch-{self.switch}", behaviours=behaviours)
        else:
            rule = self.manual or self._amounts(words, behaviours)
        if condition:
            rule = words.say("if", condition=condition.describe(words), do=rule)
        if self.when:
            rule = words.say("when-once" if self.once else "when", when=moment, do=rule)
        return rule

    def _amounts(self, words: Wording, behaviours: str) -> str:
        by_subject: dict[str, list[str]] = {}
        for quantity, (subject, icon) in QUANTITIES.items():
            if quantity in self.modify:
                by_subject.setdefault(subject, []).append(f"{self.modify[quantity]:+} [{icon}]")
            elif quantity in self.set:
                by_subject.setdefault(subject, []).append(
                    f"{words.say('exactly', min=self.set[quantity])} [{icon}]"
                )
        return f", {words.say('and')} ".join(
            words.say(f"modify-{subject}", behaviours=behaviours, amounts=words.phrases.listing(amounts))
            for subject, amounts in by_subject.items()
        )


@dataclass(frozen=True)
class During(Effect, verb="during"):
    phases = Phase.QUEST
    compound = True
    period: str
    abilities: tuple[Ability, ...]

    def parts(self) -> Sequence[AnyRule]:
        return self.abilities

    def describe(self, words: Wording) -> str:
        inner = words.voiced("each")
        return words.say(
            f"during-{self.period}", do="; ".join(each.describe(inner) for each in self.abilities)
        )

    def apply(self, hunt: Hunt) -> None:
        hunt.abilities.promise(self.period, self.abilities)
