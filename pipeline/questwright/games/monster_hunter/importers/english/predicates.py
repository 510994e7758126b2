"""The grammar of what hunters do or suffer, and of which hunters are meant."""

from collections.abc import Sequence
from typing import Any

from questwright.games.monster_hunter.importers.english.actions import FROM_POOL, ROLLED, adder
from questwright.games.monster_hunter.importers.english.names import GRAMMAR
from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.games.monster_hunter.verbs import downtime, hunters
from questwright.games.monster_hunter.verbs import gathering as does
from questwright.games.monster_hunter.verbs.actors import EachHunter, OneHunter, SomeHunters
from questwright.rules import Effect, Effects, flow

rule, predicate = GRAMMAR.rule, adder("predicate")
_ONCE_FOR_EACH = (does.GainPotions, does.GainTracks, does.Pay, does.PayAny, flow.Choose)


class Everyone(Effect[Any]):
    """Effects on every hunter, which need `each-hunter` except where every hunter is meant anyway."""

    do: Effects


class They(Everyone):
    """Effects on the one hunter who has just been spoken of, or else on every hunter."""


rule("predicate", "<_:gains> <things> [each]")(lambda names, things: things)
rule("bare-thing", "<thing>")(lambda names, thing: thing)
rule("bare-thing", "<known-resource>")(lambda names, known_resource: (does.Gain({known_resource: 1}),))
rule("predicate", "<_:gains> <bare-thing>")(lambda names, bare_thing: bare_thing)
# In "1 Ore, 1 Bone, or 1 Pelt" a comma means "or", but in "1 Ore, 1 Bone and 1 Pelt or 1 Gem" it means "and".
rule("alternatives", "<first:bare-thing> or <last:bare-thing>")(lambda names, first, last: (first, last))
rule("alternatives", "<first:bare-thing> [or] <rest:alternatives>")(lambda names, first, rest: (first, *rest))
rule("alternatives", "<first:things> or <last:things>")(lambda names, first, last: (first, last))
rule("predicate", "<_:gains> [either | 1 of the following] <alternatives>")(
    lambda names, alternatives: (flow.Choose(alternatives),)
)
predicate(does.Pay, f"(discard | lose | spend) <it:stock> {FROM_POOL}")
predicate(does.PayAny, "(discard | lose | spend) [any] <it:count> resource [of their choice]")
harm = adder("harm")
harm(hunters.DamageHunter, "<it:count> [point of] (damage | @damage)")
harm(hunters.AfflictHunter, "<it:ailment>")
rule("predicate", "[also | then] (suffer | take | receive) <harm> [and <more:harm>] [each]")(
    lambda names, harm, more=(): harm + more
)
predicate(
    hunters.DamageHunter, "lose <it:count> health [each]", "reduce (their | your) health [dial] by <it:n>"
)
predicate(hunters.DamageHunter, f"(suffer | take) damage {ROLLED}", amount="rolled")
predicate(
    hunters.HealHunter,
    "(recover | regain | heal | gain | restore) [up to] <it:count> [lost] health [each] "
    "[up to (their | the | a) maximum [health | of 8]]",
    "heal [up to] <it:count> damage [each]",
)
predicate(
    hunters.HealHunter,
    "(heal | recover | return | is healed) [back] to full [health]",
    "(recover | regain | restore) (all | full) [their | lost] health",
    "(set | return | restore) (their | your) health [dial] to full",
    amount="all",
)
predicate(hunters.AfflictHunter, "(suffer [from] | is) <it:ailment>")
predicate(hunters.MoveHunter, "may move [up to] <it:count> node [each]")
predicate(hunters.PushHunter, "must move <it:count> node away from <_:monster> [if able]")
predicate(hunters.Sharpen, "[may] sharpen [(their | your) weapon]")
predicate(hunters.UsePotion, f"[may] use (a | 1) potion {FROM_POOL}")
predicate(
    hunters.RecoverStamina,
    "may discard [up to] <it:count> [attack] card from [any slot (of | on)] <_:stamina-board>",
)
predicate(hunters.RecoverStamina, "may discard all [attack] card from <_:stamina-board>", amount="all")
_FACE_UP = "(face up | face-up) [attack] card on <_:stamina-board> face down"
predicate(hunters.Tire, f"flip the leftmost <it:n> {_FACE_UP}")
predicate(hunters.Tire, f"flip the leftmost {_FACE_UP}", count=1)
predicate(hunters.DrawCards, "draw <it:count> attack card")
for _adder in (predicate, adder("order")):
    _adder(hunters.DiscardCards, "discard <it:count> [attack] card from (their | your) hand")
    _adder(
        hunters.Dull,
        "discard [the top] <it:count> (damage card | [damage] card (from | of) [the top of] <_:damage-deck>)",
    )
    _adder(hunters.Dull, "discard the top card (from | of) <_:damage-deck>", count=1)
predicate(downtime.SwapResources, "may swap <it:n> common resource for 1 other")
predicate(downtime.GainResistance, "has <it:signed> resistance to 1 element for the next quest")

rule("predicates", "[must] <predicate>")(lambda names, predicate: predicate)
rule("predicates", "<predicate> (and | [and] then <_:inflected>) <predicates>")(
    lambda names, predicate, predicates: predicate + predicates
)


def for_everyone(effects: Sequence[Effect[Any]], kind: type[Everyone] = Everyone) -> Effects:
    """The group's potions and tokens are gained once for each hunter only if the sentence says so."""
    shared = any(isinstance(effect, _ONCE_FOR_EACH) for effect in effects)
    return (EachHunter(tuple(effects)) if shared else kind(tuple(effects)),)


GRAMMAR.phrase("everyone", "(each | every | all [the | of the]) hunter | <_:group> each | each | everyone")
rule("action", "[if able] <_:everyone> <predicates>")(lambda names, predicates: for_everyone(predicates))
rule("action", "((your | that | the [attacking | active]) <_:singular> hunter | you) <predicates>")(
    lambda names, predicates: predicates
)
for _subject, _kind in (("(the | your) hunter", Everyone), ("they", They)):
    rule("action", f"{_subject} <predicates>")(
        lambda names, predicates, kind=_kind: (
            predicates if isinstance(predicates[0], _ONCE_FOR_EACH) else for_everyone(predicates, kind)
        )
    )
rule("order", "(suffer | take) <harm>")(lambda names, harm: harm)
rule("whereabouts", "on a <terrain> [node]")(lambda names, terrain: asks.HunterOn(terrain))
rule("whereabouts", "within <n> node [of <_:monster>]")(lambda names, n: asks.Distance(None, n))
rule("whereabouts", "adjacent to <_:monster>")(lambda names: asks.Distance(None, 1))
rule("action", "(each | any | all) hunter [that is] <whereabouts> <predicates>")(
    lambda names, whereabouts, predicates: (EachHunter((flow.Branch(whereabouts, predicates),)),)
)
rule("action", "up to <n> hunter <predicates>")(lambda names, n, predicates: (SomeHunters(n, predicates),))
rule(
    "action",
    "(choose (1 | a) hunter (to | that) | (1 | a) hunter [of (your | <_:group>) choice]) <predicates>",
)(lambda names, predicates: (OneHunter(predicates),))
