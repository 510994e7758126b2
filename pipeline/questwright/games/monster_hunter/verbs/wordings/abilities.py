"""Modifiers, switches and triggers, and the effects that bring them into play for a while."""

from dataclasses import replace
from functools import partial
from typing import Any

from questwright.games.monster_hunter.model.vocabulary import QUANTITIES
from questwright.games.monster_hunter.verbs import combat
from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.games.monster_hunter.verbs.lasting import During
from questwright.rules import Ability, Condition, Effects
from questwright.rules.conditions import AnyOf, Not
from questwright.rules.sentences.abilities import modifier, narrowed
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()
rule, means, verb = WORDINGS.rule, WORDINGS.means, WORDINGS.verb


def switch(name: str, *patterns: str) -> None:
    rule("standing", *patterns)(lambda context, subject=(): modifier(context, Ability(switch=name), subject))


def trigger(moment: str, *patterns: str, symbol: str = "trigger") -> None:
    """A blank named `condition` narrows the moment."""
    rule(symbol, *patterns)(lambda _, condition=None: Ability(moment, condition))


verb(asks.BehaviourHas, "<name:symbol>", symbol="one-sign")
verb(combat.BehaviourTagged, "<name:tags>", symbol="one-sign")
WORDINGS.several("signs", "one-sign", "[or]")
WORDINGS.same("sign", "[the | a] <it:one-sign> [symbol | icon]")
rule("sign", "<signs>")(lambda _, signs: AnyOf(signs))
means(
    "subject-behaviours",
    (),
    "[all | <_:monster>] behaviour [cards] [<_:monster> performs]",
    "<_:monster> attacks",
)
rule(
    "subject-behaviours",
    "[all | <_:monster>] behaviour [cards] [<_:monster> performs] with <sign>",
    "<sign> behaviours",
)(lambda _, sign: (sign,))
rule("subject-behaviours", "<behaviour-card>")(
    lambda _, behaviour_card: (combat.BehaviourIs(behaviour_card),)
)
rule("change-to-behaviours", "<signed> movement")(lambda _, signed: Ability(modify={"move": signed}))

WORDINGS.phrase("gets", "gains | has | inflicts | gets | deals | suffers")
rule(
    "modifier",
    "<subject:subject-behaviours> <_:gets> <changes:changes-to-behaviours> [to a minimum of 0]",
    "[all | each] [body] parts <_:gets> <changes:changes-to-parts>",
    "attack [cards] [that (inflict | deal) damage] <_:gets> <changes:changes-to-attacks>",
    "([each | your | that | all | the] hunter | you | they) <_:gets> <changes:changes-to-hunter>",
)(modifier)


@rule("modifier", "<subject:subject-behaviours> lose <changes:change-to-behaviours>")
def _lose(context: Context, subject: tuple[Condition[Any], ...], changes: Ability) -> Ability | None:
    """On its own, "1 [damage]" would set the quantity."""
    lost = {name: -amount for name, amount in changes.set.items()}
    return modifier(context, Ability(modify=lost), subject) if lost else None


rule("modifier", "<_:own-words> moves <_:monster> <now:n> nodes (rather than | instead of) <was:n>")(
    lambda _, now, was: Ability(modify={"special-move": now - was})
)
rule("modifier", "each hunter [may] roll <n> less dice on <_:monster> reward table")(
    lambda _, n: Ability(modify={"reward-dice": -n})
)
rule("modifier", "each hunter [may] roll <n> (more | additional | extra) dice on <_:monster> reward table")(
    lambda _, n: Ability(modify={"reward-dice": n})
)
verb(combat.PartIs, "<name:part>", symbol="one-part")
WORDINGS.several("some-parts", "one-part", "[and]")
WORDINGS.same("parts", "<it:one-part>")
rule("parts", "<some-parts>")(lambda _, some_parts: AnyOf(some_parts))
rule(
    "modifier",
    "<_:monster> <_:gets> <changes:changes-to-parts> [on (each | all | every) [body] part]",
    "<_:monster> <_:gets> <changes:changes-to-parts> on (its | the) <parts> [[body] parts]",
    "(<_:monster> | the) <parts> [[body] parts] <_:gets> <changes:changes-to-parts>",
)(lambda _, changes, parts=None: narrowed(changes, parts))
rule("modifier", "<_:monster> <_:gets> <changes:changes-to-parts> against <card:attack-card>")(
    lambda _, changes, card: narrowed(changes, *card)
)
rule("ability", "until <condition:broken-part> <standing>", "<standing> until <condition:broken-part>")(
    lambda _, condition, standing: narrowed(standing, Not(condition))
)
verb(combat.Broken, "(<_:monster> | the) <name:part> [[body] part] is broken", symbol="broken-part")
rule(
    "modifier",
    "(when <_:a-hunter> suffers poison [from <_:monster>] they | poison causes hunters to) "
    "lose <now:n> health [at the end of their turn] (instead of | rather than) <was:n>",
)(lambda _, now, was: Ability(modify={"poison-damage": now - was}))
rule(
    "modifier",
    "(when <_:a-hunter> suffers blast [from <_:monster>] they | blast causes hunters to) "
    "(lose | have - | suffer -) <now:n> armour (instead of | rather than) [-] <was:n> [armour]",
)(lambda _, now, was: Ability(modify={"blast-armour": now - was}))

rule("modifier", "[each | all] hunters <whereabouts> <_:gets> <changes:changes-to-hunter>")(
    lambda _, whereabouts, changes: narrowed(changes, whereabouts)
)

switch("no-damage", "[the | all | your] hunters (do not | can not) suffer damage")
WORDINGS.phrase("no-longer", "<_:monster> (does not | no longer)")
switch(
    "no-mending",
    "<_:no-longer> removes break tokens [when it moves onto a <_:terrain> [node]]",
)
switch(
    "no-placing",
    "<_:no-longer> (places | gains) [any] <_:markers> tokens",
    "(do not | no longer) place [any] <_:markers> tokens",
)
switch(
    "no-dodging",
    "[the] hunters can not dodge [<subject:subject-behaviours>]",
    "<subject:subject-behaviours> can not be dodged",
)
rule("standing", "<subject:subject-behaviours> can not be dodged by [a] hunters <whereabouts>")(
    lambda _, subject, whereabouts: narrowed(Ability(switch="no-dodging"), *subject, whereabouts)
)


@rule("ability", "(while | as long as) a hunter is <whereabouts> <standing>")
def _while_a_hunter_is(_: Context, whereabouts: Condition[Any], standing: Ability) -> Ability | None:
    """What the monster gains would depend on any hunter, and a condition asks about only one."""
    subjects = {QUANTITIES[name].subject for name in standing.modify}
    return narrowed(standing, whereabouts) if subjects and subjects <= {"hunter", "attacks"} else None


rule(
    "standing",
    "while performing <subject:subject-behaviours> when <_:monster> moves onto the same node as "
    "[the | a] hunters (those hunters | that hunter | they) may only move to the node in the centre of "
    "<_:monster> front arc unless that node is not available",
)(partial(modifier, changes=Ability(switch="trample")))
switch(
    "no-element",
    "<subject:subject-behaviours> (inflict | deal) physical damage "
    "(instead of | rather than) (elemental | <_:element>) damage",
)
switch(
    "no-ailment",
    "<subject:subject-behaviours> "
    "(cause no | (no longer | do not) (cause | inflict) [a | any]) [status] ailments",
)
switch(
    "no-regain",
    "<_:monster> (does not | no longer) (regain | recover) [lost] health when it damages [a] hunter",
)


@rule(
    "standing",
    "<subject:subject-behaviours> (no longer | do not) (cause | inflict) [the] <ailment> [status ailment]",
)
def _without_an_ailment(_: Context, subject: tuple[Condition[Any], ...], ailment: str) -> Ability:
    causes = asks.BehaviourHas(ailment)
    return narrowed(Ability(if_=causes, switch="no-ailment"), *(each for each in subject if each != causes))


WORDINGS.phrase("from-a-card", "from an [single] attack [card] [after the attack is resolved]")
verb(asks.AttackDamage, "<span> damage", symbol="attack-damage")
trigger("hunt-starts", "the start of the hunting phase")
trigger("monster-turn-starts", "<_:monster> turn starts | the start of (<_:monster> | each monster) turn")
trigger("monster-turn-ends", "<_:monster> turn ends | the end of (<_:monster> | each monster) turn")
trigger("monster-targets", "you determine <_:monster> target [for <condition:such-a-behaviour>]")
rule(
    "ability",
    "before (resolving | <_:monster> (resolves | performs)) "
    "(<condition:such-a-behaviour> | (a | each | any) behaviour [card]) <do:sequence>",
)(lambda _, do, condition=None: Ability("monster-targets", condition, do=do))
trigger(
    "monster-deals-damage",
    "<_:monster> ((deals | inflicts) [1 or more] damage (to | on) | damages) <_:a-hunter>",
    "<_:a-hunter> (suffers [1 or more] damage from | is damaged by) "
    "(<_:monster> [attack] | <condition:such-a-behaviour>)",
    symbol="event",
)
trigger(
    "monster-attacked",
    "<_:a-hunter> damages <_:monster>",
    "<_:monster> suffers (damage | <condition:attack-damage>) <_:from-a-card>",
)
trigger("monster-hurt", "<_:monster> (loses health | suffers damage)")
trigger("hunter-turn-starts", "the start of ((a | each | your) hunter’s | your) turn")
trigger("hunter-turn-ends", "the end of ((a | each | your) hunter’s | your) turn")
WORDINGS.same(
    "such-a-behaviour",
    "(a | any | each) (<it:sign> behaviour [card] | behaviour [card] (with | that (has | shows)) <it:sign>)",
)
verb(combat.BehaviourIs, "<name:behaviour-card>", symbol="such-a-behaviour")
trigger(
    "behaviour-resolved",
    "(resolving | performing | <_:monster> (resolves | performs)) "
    "(<condition:such-a-behaviour> | (a | each | any) behaviour [card])",
    "<condition:such-a-behaviour> (is | has been) resolved",
    "<_:monster> (has resolved | finishes resolving) <condition:such-a-behaviour>",
)
verb(asks.MonsterOn, "a <name:terrain> [node]", symbol="monster-node")
verb(asks.HunterOn, "a <name:terrain> [node]", symbol="hunter-node")
trigger(
    "monster-enters", "<_:monster> (moves (onto | into) | enters) <condition:monster-node>", symbol="event"
)
trigger(
    "hunter-enters",
    "<_:a-hunter> (moves (onto | into | onto or through) | enters) <condition:hunter-node>",
    symbol="event",
)
for _moment, _does in (("starts", "(starts | begins)"), ("ends", "ends")):
    trigger(
        f"hunter-turn-{_moment}",
        f"<_:a-hunter> {_does} (their | a) turn [<condition:whereabouts>]",
        symbol="event",
    )
    trigger(
        f"monster-turn-{_moment}", f"<_:monster> {_does} its turn [<condition:monster-state>]", symbol="event"
    )
rule(
    "trigger",
    "<_:monster> [health] (is reduced | falls | drops) to <n> (or less [health] | [health] or less)",
)(lambda _, n: Ability("monster-hurt", asks.MonsterHealth(None, n), once=True))
rule("monster-state", "with <span> health [remaining | left]")(lambda _, span: asks.MonsterHealth(*span))
verb(asks.MonsterHealth, "with <max:n> health or less", symbol="monster-state")
verb(asks.BrokenParts, "with <span> broken [body] parts", symbol="monster-state")
WORDINGS.same("monster-state", "on <it:monster-node>")
trigger(
    "part-attacked",
    "<_:a-hunter> attacks (a [body] part [of <_:monster>] [<condition:part-state>] | <_:monster>)",
    "<_:a-hunter> attacks (<_:monster> | the) <condition:parts> [[body] part]",
    symbol="event",
)
trigger("hunter-faints", "<_:a-hunter> faints", symbol="event")
trigger("hunter-dodges", "<_:a-hunter> dodges [an attack | <condition:such-a-behaviour>]", symbol="event")
trigger("hunter-damaged", "<_:a-hunter> (loses health | suffers damage)")
trigger("hunter-breaks-part", "<_:a-hunter> breaks a [body] part | a [body] part is broken")
trigger("hunter-sharpens", "<_:a-hunter> sharpens [their weapon]")
trigger("hunter-drinks", "<_:a-hunter> uses a potion")


@rule("trigger", "<simple-condition>")
def _threshold(_: Context, simple_condition: Condition[Any]) -> Ability | None:
    """A monster's health falls below a number once."""
    falls = isinstance(simple_condition, asks.MonsterHealth) and simple_condition.min is None
    return Ability("monster-hurt", simple_condition, once=True) if falls else None


for _moment, _deed in {
    "hunter-turn-starts": "(start | begin) their turn <condition:whereabouts>",
    "hunter-turn-ends": "end their turn <condition:whereabouts>",
    "hunter-dodges": "[successfully] dodge [an attack | <condition:such-a-behaviour>]",
    "hunter-enters": "(move (onto | into | onto or through) | enter) <condition:hunter-node>",
}.items():
    trigger(_moment, f"[a | any | each] hunter who {_deed}", symbol="hunter-who")
for _moment, _edge in (("hunter-turn-starts", "start"), ("hunter-turn-ends", "end")):
    trigger(
        _moment,
        f"[a | any | each] hunter [that is] <condition:whereabouts> at the {_edge} of their turn",
        symbol="hunter-who",
    )
rule("ability", "<trigger:hunter-who> <do:predicates>")(lambda _, trigger, do: replace(trigger, do=do))


def during(period: str, *abilities: Ability) -> Effects:
    return (During(period, abilities),)


means("period", "next-monster-turn", "(during | on) (<_:monster> next | the next monster) (turn | behaviour)")
means("period", "next-hunter-turn", "during the next hunter’s turn")
means("period", "next-attack", "during the next [hunter] attack [that (inflicts | deals) damage]")
means("period", "quest", "for the (rest | remainder) of (the | this) (quest | hunt)")
means("period", "until-monster-turn", "until [the start of] <_:monster> next turn")
verb(During, "<period> <abilities@each>", "<abilities@each> <period>")
rule(
    "compound",
    "(<_:monster> next | the next monster) behaviour [card] <_:gets> <changes:changes-to-behaviours>",
)(lambda _, changes: during("next-monster-turn", changes))
rule("compound", "double the value of (any | all | the) damage cards drawn <period>")(
    lambda _, period: during(period, Ability(switch="double-damage"))
)
means("edge", "monster-turn-starts", "start")
means("edge", "monster-turn-ends", "end")
rule(
    "compound", "at the <edge> of <_:monster> next turn [before drawing a behaviour card] <do:sequence@each>"
)(lambda _, edge, do: during("next-monster-turn", Ability(edge, do=do)))
means("way", -1, "reduce | decrease")
means("way", 1, "increase")
rule(
    "compound",
    "if <_:monster> resolves a movement symbol during its next behaviour <way> the symbol’s value by <n> "
    "[to a minimum of 0]",
)(lambda _, way, n: during("next-monster-turn", Ability(modify={"move": way * n})))


@rule(
    "compound",
    "<way> the <quantity> of (the next [monster] | <_:monster> next) behaviour [card] by <n> "
    "[to a minimum of 0]",
    "during <_:monster> next turn <way> the <quantity> of (its | the) behaviour [card] by <n> "
    "[to a minimum of 0]",
)
def _next_behaviour(_: Context, way: int, quantity: str, n: int) -> Effects:
    return during("next-monster-turn", Ability(modify={quantity: way * n}))


for _name, _quantity in QUANTITIES.items():
    if _quantity.subject == "behaviours":
        means("quantity", _name, f"{_quantity.icon} [value]")
rule(
    "compound",
    "if no damage is (inflicted | dealt) during the next hunter’s turn [at the end (of | as) their turn] "
    "<do:sequence@that>",
)(lambda _, do: during("next-hunter-turn", Ability("hunter-turn-ends", asks.TurnDamage(None, 0), do=do)))
rule("compound", "if <_:group> complete (this | the) quest <ability:modifier@each>")(
    lambda _, ability: during("quest", ability)
)
rule("compound", "if <_:group> complete (this | the) quest <do:sequence@each>")(
    lambda _, do: during("quest", Ability("quest-completed", do=do))
)
