"""Time cards, track tokens, potions and resources."""

from questwright.games.monster_hunter.verbs import boons
from questwright.games.monster_hunter.verbs import gathering as does
from questwright.games.monster_hunter.verbs.actors import EachHunter
from questwright.rules import Effects, flow
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()
rule, verb = WORDINGS.rule, WORDINGS.verb
MOST_REPEATS = 6
_FROM_POOL = "[<_:from-pool>] [<_:if-able>]"


def _repeated(effects: Effects, times: int) -> Effects | None:
    return effects * times if 0 < times <= MOST_REPEATS else None


verb(
    does.BeginHunt,
    "[(reveal | flip) [all [of] | any] [your | the] [remaining] <_:tracks> [and]] "
    "[(check | consult) [the | your] scoutfly level [and] [then]] "
    "(begin | start | (progress | proceed | go) to) [the] (hunting phase | hunt [phase])",
)

verb(does.DiscardTime, "discard the top <count:n> [time] cards (of | from) <_:time-deck>")
verb(does.DiscardTime, "discard the top [time] card (of | from) <_:time-deck>", count=1)
verb(
    does.DiscardTime,
    "discard [a number of] (time cards | cards from <_:time-deck>) <_:rolled>",
    "discard that many time cards",
    count="rolled",
)
verb(
    does.SetTimeAside,
    "(discard | draw) <count> time cards [and] (place | placing | put | set) (it | them) <_:aside>",
    "(set | place | put) <count> time cards <_:aside>",
)
verb(
    does.ClearTimeAside,
    "discard (any | all | the) [of the] time cards [that were | that are] [set | placed] <_:aside>",
    "discard (the | those | these) cards",
)
WORDINGS.phrase("into-time-deck", "[back] (into | in to | in | to) (<_:time-deck> | the deck)")
WORDINGS.same(
    "time-card", "[a | the | 1 | another] [additional] [copy of [the]] <it:time-cards> [red] [time] [card]"
)
verb(does.ShuffleIn, "(shuffle | add) <name:time-card> <_:into-time-deck>")
rule("effect", "shuffle <first:time-card> and <second:time-card> <_:into-time-deck>")(
    lambda _, first, second: (does.ShuffleIn(first), does.ShuffleIn(second))
)
rule("effect", "shuffle <n> [copies of] <time-card> <_:into-time-deck>")(
    lambda _, n, time_card: _repeated((does.ShuffleIn(time_card),), n)
)

verb(
    does.DiscardTracks,
    f"(discard | lose | remove) all [of] [your | the] <_:tracks> {_FROM_POOL}",
    count="all",
)
verb(does.DiscardTracks, "discard <count:n> of (them | those)")
verb(
    does.RevealTracks,
    f"(reveal | flip) [up to] <count> [of your] <_:tracks> {_FROM_POOL}",
    "reveal <count:n> of (them | those)",
)
verb(
    does.RevealTracks,
    f"(reveal | flip) (all [of] [your | the] | your | any number of) <_:tracks> {_FROM_POOL}",
    count="all",
)
verb(
    does.TryTracks,
    "gain and reveal <count> <_:tracks> [and] [then] [(choose | decide) [whether] to] "
    "keep or discard (it | them | each [of them | token])",
)
rule("effect", "reveal and discard <count> <_:tracks>")(
    lambda _, count: (does.RevealTracks(count), does.DiscardTracks(count))
)
rule(
    "effect",
    "gain and reveal <count> <_:tracks>",
    "gain <count> <_:tracks> (and | [and] then) reveal (it | them)",
    "gain <count> (revealed | face up) <_:tracks>",
)(lambda _, count: (does.GainTracks(count), does.RevealTracks(count)))
rule("effect", "gain or reveal <count> <_:tracks>")(
    lambda _, count: (flow.Choose(((does.GainTracks(count),), (does.RevealTracks(count),))),)
)
rule("effect", "discard up to <n> <_:tracks>")(
    lambda _, n: _repeated((flow.May((does.DiscardTracks(1),)),), n)
)

verb(does.GainPotions, "add <count> potions")
verb(does.KeepPotions, "lose all but <count:n> potions")
verb(does.KeepPotions, "(discard | lose) all [of] [your] potions", count=0)

verb(does.DiscardTime, "<count> (time cards [from <_:time-deck>] | cards from <_:time-deck>)", symbol="loss")
verb(does.DiscardTracks, "<count> <_:tracks>", symbol="loss")
verb(does.DiscardPotions, "<count> potions", symbol="loss")
verb(does.PayAny, "[any] <count> resources [of your choice]", symbol="loss")
verb(does.Pay, "<resources:stock>", symbol="loss")
WORDINGS.joined("losses", "loss", "[and]")
WORDINGS.same("effect", f"[<_:if-able>] (discard | lose | remove | spend) <it:losses> {_FROM_POOL}")
rule("effect", "discard <loss> (per | for each) hunter")(lambda _, loss: (EachHunter(loss),))
verb(does.Pay, f"(discard | lose | spend) <resources:stock> {_FROM_POOL}", symbol="predicate")
verb(does.PayAny, "(discard | lose | spend) [any] <count> resources [of their choice]", symbol="predicate")
rule("stock", "[at least] <count> [or more] <name:resources>")(lambda _, count, name: {name: count})
rule("stock", "[at least] <count> <name:resources> [and] <stock>")(
    lambda _, count, name, stock: None if name in stock else {name: count} | stock
)

verb(does.GainPotions, "<count> potions", symbol="thing")
verb(does.GainTracks, "<count> <_:tracks>", symbol="thing")
rule("thing", "<count> <name:resources>", "<name:resources> x <count:n>")(
    lambda _, count, name: (does.Gain({name: count}),)
)
WORDINGS.same("things", "<it:thing>")


@rule("things", "<thing> [and] <things>")
def _things(_: Context, thing: Effects, things: Effects) -> Effects:
    match thing, things:
        case (does.Gain(resources=first),), (does.Gain(resources=second), *rest) if (
            not first.keys() & second.keys()
        ):
            return (does.Gain({**first, **second}), *rest)
    return thing + things


WORDINGS.phrase("gains", "[also | then] (gains | receives | gets | finds | gathers | collects) [and]")
WORDINGS.same("bare-thing", "<it:thing>")
rule("bare-thing", "<name:resources>")(
    lambda context, name: (does.Gain({name: 1}),) if name in context.names.records("resources") else None
)
WORDINGS.same("predicate", "<_:gains> (<it:things> [each] | <it:bare-thing>)")
# In "1 Ore, 1 Bone, or 1 Pelt" a comma means "or", but in "1 Ore, 1 Bone and 1 Pelt or 1 Gem" it means "and".
rule("alternatives", "<first:bare-thing> or <last:bare-thing>")(lambda _, first, last: (first, last))
rule("alternatives", "<first:bare-thing> [or] <rest:alternatives>")(lambda _, first, rest: (first, *rest))
rule("alternatives", "<first:things> or <last:things>")(lambda _, first, last: (first, last))
rule("predicate", "<_:gains> [either | 1 of the following] <alternatives>")(
    lambda _, alternatives: (flow.Choose(alternatives),)
)
rule("effect", "add <things> to <_:pool>")(
    lambda _, things: None if any(isinstance(each, does.Gain) for each in things) else things
)

_NO_PALICO = "hunter (who does not [already] have a | with no | without a) palico"
verb(
    does.BorrowPalico,
    f"(each | any) {_NO_PALICO} [may] draw (1 | a) [random] [palico [card]] [for this quest]",
    name="each",
)
verb(does.BorrowPalico, f"draw a [random] palico [card] and give it to a {_NO_PALICO}", name="one")
verb(does.RollRewards, "each hunter [may] roll ((1 | a) die | once) on [the] <name:monsters> reward table")
verb(boons.ChooseReward, "each hunter [may] choose 1 resource from [the] <name:monsters> reward table")
verb(
    boons.ReturnTime,
    "choose [up to] <count> discarded time cards and shuffle (it | them) <_:into-time-deck>",
    "shuffle [up to] <count> discarded time cards <_:into-time-deck>",
)
verb(
    boons.FreeDowntime,
    "[may] (perform | take) <count> days [worth] of downtime [activities] without spending [a] campaign day",
)
