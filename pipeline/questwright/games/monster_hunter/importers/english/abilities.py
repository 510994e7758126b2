"""The grammar of lasting rules."""

from dataclasses import replace
from typing import Any

from questwright.games.monster_hunter.importers.english.actions import Reminder
from questwright.games.monster_hunter.importers.english.names import GRAMMAR, Names
from questwright.games.monster_hunter.model.vocabulary import QUANTITIES
from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.games.monster_hunter.verbs.lasting import During
from questwright.rules import Ability, Condition, Effects
from questwright.rules.conditions import AllOf, AnyOf

rule, means = GRAMMAR.rule, GRAMMAR.means
Amounts = tuple[tuple[str, str, int], ...]
"""For each: `modify` or `set`, an icon, and a number."""
_QUANTITY = {(quantity.subject, quantity.icon): name for name, quantity in QUANTITIES.items()}

for _icon in dict.fromkeys(quantity.icon for quantity in QUANTITIES.values()):
    means("icon", _icon, f"@{_icon} | {_icon}")
means("icon", "move", "movement")
rule("amount", "<signed> <icon>")(lambda names, signed, icon: (("modify", icon, signed),))
rule("amount", "[exactly] <n> <icon>")(lambda names, n, icon: (("set", icon, n),))
rule("amounts", "<amount>")(lambda names, amount: amount)
rule("amounts", "<amount> [and] <amounts>")(lambda names, amount, amounts: amount + amounts)


def _modifier(subject: str, amounts: Amounts, condition: Condition[Any] | None = None) -> Ability | None:
    ways = {way for way, _, _ in amounts}
    if len(ways) > 1 or any((subject, icon) not in _QUANTITY for _, icon, _ in amounts):
        return None
    values = {_QUANTITY[subject, icon]: number for _, icon, number in amounts}
    return Ability(if_=condition, set=values) if "set" in ways else Ability(if_=condition, modify=values)


rule("symbols", "<symbol>")(lambda names, symbol: (asks.BehaviourHas(symbol),))
rule("symbols", "<symbol> [or] <symbols>")(
    lambda names, symbol, symbols: (asks.BehaviourHas(symbol), *symbols)
)
rule(
    "behaviours",
    "[all | its | <_:monster>] behaviour [card] [<_:monster> perform] [with <symbols>]",
    "<_:monster> attack",
    "<symbols> behaviour",
)(lambda names, symbols=(): (AnyOf(symbols),) if len(symbols) > 1 else symbols or (None,))
GRAMMAR.phrase("gets", "gain | has | inflict | get | deal | suffer")


@rule("modifier", "<behaviours> <_:gets> <amounts> [to a minimum of 0]")
def _of_behaviours(
    names: Names, behaviours: tuple[Condition[Any] | None], amounts: Amounts
) -> Ability | None:
    return _modifier("behaviours", amounts, behaviours[0])


rule("modifier", "<behaviours> lose <n> <icon>")(
    lambda names, behaviours, n, icon: _modifier("behaviours", (("modify", icon, -n),), behaviours[0])
)
for _subject, _pattern in {
    "special": "<_:monster> special rule has <amounts>",
    "parts": "[all | each] [body] part <_:gets> <amounts>",
    "attacks": "attack [card] [that (inflict | deal) damage] <_:gets> <amounts>",
    "hunter": "[each | your | that | all] hunter <_:gets> <amounts>",
    "rewards": "(each | your | that) hunter roll <amounts> for reward",
}.items():
    rule("modifier", _pattern)(lambda names, amounts, subject=_subject: _modifier(subject, amounts))
rule("modifier", "<_:any-name> move <_:monster> <now:n> node (rather than | instead of) <was:n>")(
    lambda names, now, was: Ability(modify={"special-move": now - was})
)
rule(
    "modifier", "each hunter [may] roll <n> <way=less|more|additional|extra> die on <_:monster> reward table"
)(lambda names, n, way: Ability(modify={"reward-dice": -n if way == "less" else n}))
rule("modifiers", "<modifier>")(lambda names, modifier: modifier)


@rule("modifiers", "<first:modifier> and <rest:modifiers>")
def _both(names: Names, first: Ability, rest: Ability) -> Ability | None:
    if first.if_ != rest.if_ or bool(first.set) != bool(rest.set):
        return None
    return replace(first, modify={**first.modify, **rest.modify}, set={**first.set, **rest.set})


rule("standing", "<modifiers>")(lambda names, modifiers: modifiers)
for _switch, _pattern in {
    "no-element": "<behaviours> (inflict | deal) physical damage (instead of | rather than) elemental damage",
    "no-ailment": (
        "<behaviours> (cause no | (no longer | do not) (cause | inflict) [a | any]) [status] ailment"
    ),
    "no-regain": (
        "<_:monster> ((do not | no longer) (regain | recover) [lost] health when it damage [a] hunter | "
        "special rule restore no health)"
    ),
    "double-damage": "damage card count double",
}.items():
    rule("standing", _pattern)(
        lambda names, behaviours=(None,), switch=_switch: Ability(if_=behaviours[0], switch=switch)
    )
rule("standing", "behaviour with <ailment> (no longer | do not) (cause | inflict) <same:ailment>")(
    lambda names, ailment, same: (
        Ability(if_=asks.BehaviourHas(ailment), switch="no-ailment") if same == ailment else None
    )
)
rule("ability", "<standing>")(lambda names, standing: standing)


def _together(first: Condition[Any] | None, second: Condition[Any] | None) -> Condition[Any] | None:
    return AllOf((first, second)) if first and second else first or second


rule("ability", "(if | while | when | as long as) <condition> <standing>")(
    lambda names, condition, standing: replace(standing, if_=_together(condition, standing.if_))
)

_HUNTER = "(a | your) hunter"
for _trigger, _pattern in {
    "hunt-starts": "the hunt start | the start of the hunting phase",
    "monster-turn-starts": "<_:monster> turn start | the start of (<_:monster> | each monster) turn",
    "monster-turn-ends": "<_:monster> turn end | the end of (<_:monster> | each monster) turn",
    "monster-targets": "<_:monster> is about to choose a target | you determine <_:monster> target",
    "monster-deals-damage": f"<_:monster> ((deal | inflict) [1 or more] damage (to | on) | damage) {_HUNTER}",
    "monster-attacked": (
        f"{_HUNTER} damage <_:monster> | <_:monster> suffer damage from a attack [card] [after the attack "
        "is resolved]"
    ),
    "monster-hurt": "<_:monster> (lose health | suffer damage)",
    "hunter-turn-starts": f"{_HUNTER} start a turn | the start of (a | each) hunter turn",
    "hunter-turn-ends": f"{_HUNTER} end a turn | the end of (a | each) hunter turn",
    "hunter-dodges": f"{_HUNTER} dodge [a attack]",
    "hunter-damaged": f"{_HUNTER} (lose health | suffer damage)",
    "hunter-breaks-part": f"{_HUNTER} break a [body] part | a [body] part is broken",
    "hunter-sharpens": f"{_HUNTER} sharpen [their weapon]",
    "hunter-drinks": f"{_HUNTER} use a potion",
    "quest-completed": "the quest is completed",
}.items():
    means("trigger", Ability(when=_trigger), _pattern)
means("trigger", Ability(when="monster-deals-damage"), f"{_HUNTER} suffer damage from <_:monster> [attack]")
rule("trigger", "you determine <_:monster> target for a <symbol> behaviour")(
    lambda names, symbol: Ability("monster-targets", asks.BehaviourHas(symbol))
)
rule(
    "trigger", "<_:monster> suffer <span> damage from a [single] attack [card] [after the attack is resolved]"
)(lambda names, span: Ability("monster-attacked", asks.AttackDamage(*span)))
rule("trigger", "<simple-condition>")(
    lambda names, simple_condition: (
        Ability("monster-hurt", simple_condition, once=True)
        if isinstance(simple_condition, asks.MonsterHealth)
        else None
    )
)


@rule(
    "ability",
    "[<once=once> only] (each time | every time | when | whenever | at | after) <trigger> [if "
    "<condition>] <do:sequence>",
)
def _triggered(
    names: Names, trigger: Ability, do: Effects, condition: Condition[Any] | None = None, once: str = ""
) -> Ability:
    return replace(trigger, if_=_together(trigger.if_, condition), once=trigger.once or bool(once), do=do)


rule("ability", "when <trigger> remove <_:monster> from the [game] board")(
    lambda names, trigger: replace(trigger, do=(Reminder(),))
)
rule("abilities", "<ability>")(lambda names, ability: (ability,))
rule("abilities", "<ability> ; <abilities>")(lambda names, ability, abilities: (ability, *abilities))

means("period", "next-monster-turn", "(during | on) (<_:monster> next | the next monster) (turn | behaviour)")
means("period", "next-hunter-turn", "during the next hunter turn")
means("period", "next-attack", "during the next [hunter] attack [that (inflict | deal) damage]")
means("period", "quest", "for the (rest | remainder) of (the | this) (quest | hunt)")
rule("compound", "<period> <abilities>", "<abilities> <period>")(
    lambda names, period, abilities: During(period, abilities)
)
rule("compound", "<_:monster> next behaviour [card] <_:gets> <amounts>")(
    lambda names, amounts: (it := _modifier("behaviours", amounts)) and During("next-monster-turn", (it,))
)
rule("compound", "double the value of (any | all | the) damage card drawn <period>")(
    lambda names, period: During(period, (Ability(switch="double-damage"),))
)
rule(
    "compound",
    "at the <end=start|end> of <_:monster> next turn [before drawing a behaviour card] <do:sequence>",
)(lambda names, end, do: During("next-monster-turn", (Ability(f"monster-turn-{end}s", do=do),)))
rule(
    "compound",
    "if <_:monster> resolve a movement symbol during its next behaviour <way=reduce|increase> the "
    "symbol value by <n> [to a minimum of 0]",
)(
    lambda names, way, n: During(
        "next-monster-turn", (Ability(modify={"move": -n if way == "reduce" else n}),)
    )
)
rule(
    "compound",
    "if no damage is (inflicted | dealt) during the next hunter turn [at the end (of | as) their "
    "turn] <do:sequence>",
)(
    lambda names, do: During(
        "next-hunter-turn", (Ability("hunter-turn-ends", asks.TurnDamage(None, 0), do=do),)
    )
)
rule("compound", "if <_:group> complete (this | the) quest <modifier>")(
    lambda names, modifier: During("quest", (modifier,))
)
rule("compound", "if <_:group> complete (this | the) quest <do:sequence>")(
    lambda names, do: During("quest", (Ability("quest-completed", do=do),))
)
