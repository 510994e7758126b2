"""What hunters do or suffer, and which hunters are meant."""

from typing import Any

from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.games.monster_hunter.verbs import gathering, hunters
from questwright.games.monster_hunter.verbs.actors import EachHunter, OneHunter, SomeHunters, TheTarget
from questwright.games.monster_hunter.verbs.personal import Personal
from questwright.games.monster_hunter.verbs.wordings.gathering import MOST_REPEATS
from questwright.rules import Condition, Effects, Voice, flow
from questwright.rules.sentences.chart import Context, Speaker
from questwright.rules.sentences.patterns import Verb, Wordings
from questwright.rules.sentences.structure import Heading, Throw

WORDINGS = Wordings()
rule, verb = WORDINGS.rule, WORDINGS.verb
_ROLLER = Speaker(Voice.THAT, own_roll=True)


def predicate(kind: Verb, *patterns: str, **fixed: Any) -> None:
    verb(kind, *patterns, symbol="predicate", **fixed)


verb(hunters.DamageHunter, "<count> [points of] damage", symbol="harm")
verb(hunters.ElementalHarm, "<count> <element> [elemental] damage", symbol="harm")
verb(hunters.AfflictHunter, "[the] <name:ailment> [status ailment]", symbol="harm")
WORDINGS.joined("harms", "harm", "and")
WORDINGS.same("predicate", "[also | then] (suffers | takes | receives) <it:harms> [each]")
predicate(hunters.DamageHunter, "loses <count> health [each]", "reduces their health [dial] by <count:n>")
predicate(hunters.DamageHunter, "(suffers | takes) damage <_:rolled>", count="rolled")
predicate(
    hunters.HealHunter,
    "(recovers | regains | heals | gains | restores) [up to] <count> [lost] health [each] "
    "[up to (their | the | a) maximum [health | of 8]]",
    "heals [up to] <count> damage [each]",
)
predicate(
    hunters.HealHunter,
    "(heals | recovers | returns | is healed) [back] to full [health]",
    "(recovers | regains | restores) (all | full) [their | lost] health",
    "(sets | returns | restores) their health [dial] to full",
    count="all",
)
predicate(hunters.AfflictHunter, "(suffers from | is) <name:ailment>")
predicate(hunters.MoveHunter, "may move [up to] <count> nodes [each]")
predicate(hunters.PushHunter, "must move <count> nodes away from <_:monster> [if able]")
predicate(hunters.PushHunter, "is (pushed | moved | knocked back) <count> nodes [away [from <_:monster>]]")
predicate(hunters.PullHunter, "(must move | is (pulled | moved)) <count> nodes towards <_:monster> [if able]")
predicate(hunters.Sharpen, "[may] sharpen [their weapon]")
predicate(hunters.UsePotion, "[may] use (a | 1) potion [<_:from-pool>] [<_:if-able>]")
predicate(
    hunters.RecoverStamina,
    "may discard [up to] <count> [attack] cards from [any slot (of | on)] <_:stamina-board>",
)
predicate(hunters.RecoverStamina, "may discard all attack cards from <_:stamina-board>", count="all")
predicate(hunters.Tire, "flips the leftmost <count:n> face up attack cards on <_:stamina-board> face down")
predicate(hunters.Tire, "flips the leftmost face up attack card on <_:stamina-board> face down", count=1)
predicate(hunters.DrawCards, "draws <count> attack cards")
predicate(hunters.DiscardCards, "discards <count> ([attack] cards from their hand | attack cards)")
predicate(
    hunters.Dull,
    "discards [the top] <count> (damage cards | [damage] cards (from | of) [the top of] <_:damage-deck>)",
)
predicate(hunters.Dull, "discards the top card (from | of) <_:damage-deck>", count=1)
verb(hunters.PassTokens, "(all | each) hunter passes their hunter token to the [hunter (to | on) their] left")

WORDINGS.same("predicates", "[must] <it:predicate>")
rule("predicates", "<predicate> (and | [and] then <_:plural>) <predicates>")(
    lambda _, predicate, predicates: predicate + predicates
)


def _are_personal(effects: Effects) -> bool:
    """The group's potions and tokens are gained once for each hunter only if the sentence says so."""
    return all(isinstance(effect, Personal) for effect in effects)


@rule("effect", "[if able] (each | every) hunter <predicates>")
def _each_hunter(context: Context, predicates: Effects) -> Effects:
    """In a table on which each hunter rolls, "each hunter" is each who rolled that."""
    return predicates if context.speaker.own_roll else _all_hunters(context, predicates)


@rule("effect", "[if able] <_:everyone> <predicates>")
def _all_hunters(context: Context, predicates: Effects) -> Effects:
    meant_anyway = context.speaker.voice is Voice.EACH and _are_personal(predicates)
    return predicates if meant_anyway else (EachHunter(predicates),)


WORDINGS.same(
    "effect", "((your | that | the [attacking | active]) <_:singular> hunter | you) <it:predicates>"
)


@rule("compound", "<effects:compound@each>")
def _said_of_each(context: Context, effects: Effects) -> Effects | None:
    """Where one hunter is meant, a phrase with "each hunter" anywhere in it still concerns them all."""
    applies = context.speaker in (Speaker(Voice.YOUR), Speaker(Voice.THAT))
    return (EachHunter(effects),) if applies and len(effects) == 1 and _are_personal(effects) else None


@rule("effect", "(the | your) (hunters | group) <predicates>")
def _the_hunters(context: Context, predicates: Effects) -> Effects:
    return _all_hunters(context, predicates) if _are_personal(predicates[:1]) else predicates


@rule("effect", "they <predicates>")
def _they(context: Context, predicates: Effects) -> Effects:
    return predicates if context.speaker.voice is not Voice.EACH else _the_hunters(context, predicates)


verb(asks.HunterOn, "on a <name:terrain> [node]", symbol="whereabouts")
verb(asks.Distance, "within <max:n> nodes [of <_:monster>]", symbol="whereabouts")
verb(asks.Distance, "[on a node] adjacent to <_:monster>", symbol="whereabouts", max=1)
verb(TheTarget, "(the | <_:monster>) target [hunter] <do:predicates>", symbol="effect")
rule("effect", "[each | any | all | every] hunter [that is] <whereabouts> <predicates>")(
    lambda _, whereabouts, predicates: (EachHunter((flow.Branch(whereabouts, predicates),)),)
)
rule("effect", "(move | push) (each | all | every) hunter <whereabouts> <n> nodes away [from <_:monster>]")(
    lambda _, whereabouts, n: (EachHunter((flow.Branch(whereabouts, (hunters.PushHunter(n),)),)),)
)
verb(hunters.PushHunter, "(move | push) (them | that hunter) <count:n> nodes away [from <_:monster>]")
verb(hunters.PullHunter, "(move | pull) (them | that hunter) <count:n> nodes towards <_:monster>")
verb(hunters.CureHunter, "remove (all | any) status ailments from <_:the-hunter>")
verb(hunters.MoveHunter, "[you may] move <_:the-hunter> up to <count:n> nodes")
verb(SomeHunters, "up to <count:n> hunters <do:predicates>", symbol="effect")
verb(
    OneHunter,
    "(choose (1 | a) hunter (to | who) | (1 | a) hunter [of (your | <_:group>) choice]) <do:predicates>",
    symbol="effect",
)
WORDINGS.same("own", "<it:sequence@that> | <it:predicates>")
rule("statement", "(<_:everyone> | any hunter) may [choose to] <cost:own> [<_:if-so> <gain:own>]")(
    lambda _, cost, gain=(): (EachHunter((flow.May(cost + gain),)),)
)


def _each_rolls(dice: Throw, times: int = 1) -> Heading | None:
    if not 0 < times <= MOST_REPEATS:
        return None
    return Heading(dice, _ROLLER, lambda table: (EachHunter(table * times),))


WORDINGS.means("times", 2, "twice")
WORDINGS.same("times", "<it:n> times")
rule("heading", "[then] <_:everyone> [must] <dice>", "<dice> for each hunter")(
    lambda _, dice: _each_rolls(dice)
)
rule("heading", "<_:everyone> rolls <times> on <_:table>")(
    lambda _, times: _each_rolls(Throw.of(flow.Roll), times)
)
rule("heading", "<_:everyone> may <dice>")(
    lambda _, dice: Heading(dice, _ROLLER, lambda table: (EachHunter((flow.May(table),)),))
)
rule("heading", "(1 | a) hunter [must] <dice>")(lambda context, dice: Heading(dice, context.speaker))


@rule(
    "compound",
    "<payment:clause> if <_:group> (can not | are unable to) "
    "[do so | discard (a | any) (potion | <_:tracks>)] <sequence> [instead]",
    "<payment:clause> if (<_:group> have | there are) no (potions | <_:tracks>) to discard "
    "<sequence> [instead]",
)
def _if_unable(_: Context, payment: Effects, sequence: Effects) -> Effects | None:
    able: Condition[Any]
    match payment:
        case (gathering.DiscardPotions(count=count),):
            able = asks.Potions(count)
        case (gathering.DiscardTracks(count=int(count)),):
            able = asks.Tracks(count)
        case (gathering.Pay(resources=resources),):
            able = asks.Has(resources)
        case _:
            return None
    return (flow.Branch(able, payment, sequence),)
