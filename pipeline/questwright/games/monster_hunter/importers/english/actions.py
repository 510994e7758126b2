"""The grammar of single effects. An `action` means a tuple of effects."""

from collections.abc import Callable
from typing import Any

from questwright.adventures.verbs import Goto
from questwright.games.monster_hunter.importers.english.names import GRAMMAR, Names
from questwright.games.monster_hunter.verbs import downtime, hunters, monster
from questwright.games.monster_hunter.verbs import gathering as does
from questwright.games.monster_hunter.verbs.actors import EachHunter
from questwright.games.monster_hunter.verbs.gathering import BeginHunt
from questwright.rules import Effect, Effects, flow

rule = GRAMMAR.rule


class Reminder(Effect[Any]):
    """Words that say what the engine does anyway."""


def adder(symbol: str) -> Callable[..., None]:
    def add(kind: Callable[..., Effect[Any]], *patterns: str, **fixed: Any) -> None:
        """Add wordings of one effect, whose value is the capture `it`, or else is fixed."""
        values = tuple(fixed.values())
        rule(symbol, *patterns)(lambda names, it=None: (kind(*values) if it is None else kind(it),))

    return add


action = adder("action")
ROLLED = "(equal to | by) the (roll | result | (amount | number | value | result) rolled)"
FROM_POOL = "[(from | in) <_:pool>] [<_:if-able> | if <_:group> has (any | 1)]"
_LOSE = "(discard | lose | remove | spend)"
_KEEP_OR_DISCARD = (
    "[and] [then] [(choose | decide) [whether] to] keep or discard (it | them | each [of them])"
)
_MOST_REPEATS = 6

action(
    Goto,
    "(progress | go | proceed | continue | advance | return | turn | move | head) [on | back | "
    "straight] [to] (entry | section) [number | #] <it:n> [instead] "
    "[on page <_:n> | open-bracket [on] page <_:n> shut-bracket]",
)
action(Goto, "(progress | proceed | go) to <it:n>")
action(
    BeginHunt,
    "[(reveal | flip) [all [of] | any] [your | the] [remaining] <_:tracks> [and]] "
    "[(check | consult) [the | your] scoutfly level [and] [then]] "
    "(begin | start | (progress | proceed | go) to) [the] (hunting phase | hunt [phase])",
)
action(does.DiscardTime, "discard the top <it:n> [time] card (of | from) <_:time-deck>")
action(does.DiscardTime, "discard the top [time] card (of | from) <_:time-deck>", amount=1)
action(
    does.DiscardTime,
    f"discard [a number of] (time card | card from <_:time-deck>) {ROLLED}",
    amount="rolled",
)
action(
    does.SetTimeAside,
    "discard <it:count> time card [and] (place | placing | put | set) (it | them) <_:aside>",
    "(set | place | put) <it:count> time card <_:aside>",
)
action(
    does.ClearTimeAside,
    "discard (any | all | the) [of the] time card [that was | that is] [set | placed] <_:aside>",
    "discard ((the | those | these) card | them)",
)
action(
    does.ShuffleIn,
    "(shuffle | add) [a | the | 1 | another] [additional] [copy of [the]] <it:time-card> [red] [time] "
    "[card] [back] (into | in to | in | to) (<_:time-deck> | the deck)",
)
action(
    does.DiscardTracks,
    f"(discard | lose | remove) all [of] [your | the] <_:tracks> {FROM_POOL}",
    amount="all",
)
action(does.RevealTracks, f"(reveal | flip) [up to] <it:count> [of your] <_:tracks> {FROM_POOL}")
action(
    does.RevealTracks,
    f"(reveal | flip) (all [of] [your | the] | your | any number of) <_:tracks> {FROM_POOL}",
    amount="all",
)
action(
    does.TryTracks,
    f"(gain and reveal <it:count> <_:tracks> | take <it:count> <_:tracks> face up) {_KEEP_OR_DISCARD}",
)
action(does.DiscardTime, "discard that many time card", amount="rolled")
action(does.DiscardTracks, "discard <it:n> of (them | those)")
action(does.SiftTracks, "reveal and discard any number of <_:tracks>")
rule("action", "reveal and discard <count> <_:tracks>")(
    lambda names, count: (does.RevealTracks(count), does.DiscardTracks(count))
)
action(does.GainPotions, "add <it:count> potion")
action(does.KeepPotions, "(discard | lose) all but <it:n> potion")
action(does.KeepPotions, "(discard | lose) all [of] [your | their] potion", count=0)

loss = adder("loss")
loss(does.DiscardTime, "<it:count> (time card [from <_:time-deck>] | card from <_:time-deck>)")
loss(does.DiscardTracks, "<it:count> <_:tracks>")
loss(does.DiscardPotions, "<it:count> potion")
loss(does.PayAny, "[any] <it:count> resource [of (your | their) choice]")
loss(does.Pay, "<it:stock>")
rule("losses", "<loss>")(lambda names, loss: loss)
rule("losses", "<loss> [and] <losses>")(lambda names, loss, losses: loss + losses)
rule("action", f"[<_:if-able>] {_LOSE} <losses> {FROM_POOL}")(lambda names, losses: losses)
rule("action", "discard <loss> (per | for each) hunter")(lambda names, loss: (EachHunter(loss),))
rule("action", "discard up to <n> <_:tracks>")(
    lambda names, n: (flow.May((does.DiscardTracks(1),)),) * n if 0 < n <= _MOST_REPEATS else None
)
rule("action", "add <things> to <_:pool>")(
    lambda names, things: None if any(isinstance(each, does.Gain) for each in things) else things
)
rule("action", "shuffle <n> [copy of] <time-card> [time] [card] into <_:time-deck>")(
    lambda names, n, time_card: (does.ShuffleIn(time_card),) * n if 0 < n <= _MOST_REPEATS else None
)
action(downtime.ExtraInvestigations, "gain <it:n> more attempt at 1 monster investigation")

_NO_PALICO = "hunter (that do not [already] has a | with no | without a) palico"
action(
    does.BorrowPalico,
    f"(each | any) {_NO_PALICO} [may] draw (1 | a) [random] [palico [card]] [for this quest]",
    name="each",
)
action(
    does.BorrowPalico,
    f"draw a [random] palico [card] and give it to a {_NO_PALICO}",
    f"1 {_NO_PALICO} draw 1 for this quest",
    name="one",
)
action(
    does.RollRewards, "each hunter [may] roll ((1 | a) die | once) on [the] <it:monster-name> reward table"
)
action(
    hunters.PassTokens,
    "(all | each) hunter pass their hunter token to the [hunter (to | on) their] left",
    "pass each hunter token to the left [without changing that has had a turn]",
)

action(
    monster.DamageMonster,
    "<_:monster> (suffer | take | lose) <it:count> (damage | health)",
    "reduce <_:monster> [starting] health [dial] by <it:n>",
    "(deal | inflict) <it:n> damage (to | on) <_:monster>",
    "<_:monster> (begin | start) the (hunting phase | hunt) with <it:n> less health",
)
action(
    monster.DamageMonster,
    f"<_:monster> suffer damage {ROLLED}",
    f"reduce <_:monster> health [dial] {ROLLED}",
    amount="rolled",
)
action(
    monster.HealMonster,
    "<_:monster> (recover | regain | heal | gain) <it:count> [lost] health",
    "increase <_:monster> health [dial] by <it:n>",
)
action(monster.HealMonster, f"<_:monster> (recover | regain) health {ROLLED}", amount="rolled")
action(
    monster.AfflictMonster,
    "place (1 | a) (<it:ailment> | <it:element>) [token] on <_:monster> [physiology card]",
)
action(
    monster.AddBreak,
    "place <it:count> (@break | break) [token] on (a | any | 1) [monster] [body] part [of your choice]",
)
action(
    monster.RemoveBreak,
    "remove <it:count> (@break | break) [token] from (each | every) [unbroken] [monster] [body] part "
    "[that is not broken]",
)
action(
    monster.LeapTo,
    "place <_:monster> on the farthest <it:terrain> [node] [from its current node] [without changing "
    "its facing]",
)
action(
    monster.DiscardBehaviours, "discard the top <it:n> (behaviour card | card (of | from) <_:behaviour-deck>)"
)
action(
    monster.DiscardBehaviours,
    "discard the top (behaviour card | card (of | from) <_:behaviour-deck>)",
    count=1,
)
action(
    monster.ReshuffleBehaviours,
    "shuffle [the | all | any] discarded behaviour card [back] into <_:behaviour-deck>",
)
action(monster.RemoveBehaviour, "remove [the] <it:behaviour-name> [behaviour] [card] from <_:behaviour-deck>")
action(
    monster.RemoveTrackBehaviours,
    "remove (the | all) ([behaviour] card with @tracking | @tracking card) from <_:behaviour-deck>",
)
action(
    monster.AddTrackBehaviours,
    "[randomly] add [the remaining] <it:count> [of the (3 | remaining)] [random | remaining] "
    "[<_:monster-name>] "
    "([behaviour] card with @tracking | @tracking card) (into | to) <_:behaviour-deck>",
)
action(
    Reminder,
    "(place | put | keep) this card (<_:aside> | to the side of [the] [game] board) as a reminder",
    "discard the palico [card] at the end of the quest",
    "they may use it during the [next] hunting phase [(then | after that) it is discarded]",
    "the facing of the hunter token each hunter now has should match the facing of their previous token",
    "if there is multiple farthest <_:terrain> node the hunter choose",
    "move any hunter on that node as if <_:monster> had moved onto the node",
    "resolve the behaviour as normal",
    "(check | consult) [the | your] scoutfly level",
)


@rule("action", "<_:monster> move <n> node (<way=towards> | <way=away> from) [the] <target> [hunter]")
def _move_monster(names: Names, n: int, way: str, target: str) -> Effects:
    return (monster.MoveMonster(way, n, target),)


@rule("action", "gain <word=and|or> reveal <count> <_:tracks>")
def _gain_or_reveal(names: Names, word: str, count: int) -> Effects:
    gain, reveal = does.GainTracks(count), does.RevealTracks(count)
    return (gain, reveal) if word == "and" else (flow.Choose(((gain,), (reveal,))),)


rule("thing", "<count> potion")(lambda names, count: (does.GainPotions(count),))
rule("thing", "<count> <_:tracks>")(lambda names, count: (does.GainTracks(count),))
rule("thing", "<count> <resource>")(lambda names, count, resource: (does.Gain({resource: count}),))
rule("thing", "<resource> x <n>")(lambda names, resource, n: (does.Gain({resource: n}),))
rule("things", "<thing>")(lambda names, thing: thing)


@rule("things", "<thing> [and] <things>")
def _things(names: Names, thing: Effects, things: Effects) -> Effects:
    [first], second = thing, things[0]
    if (
        isinstance(first, does.Gain)
        and isinstance(second, does.Gain)
        and not first.resources.keys() & second.resources.keys()
    ):
        return (does.Gain({**first.resources, **second.resources}), *things[1:])
    return (first, *things)


GRAMMAR.phrase("gains", "[also | then] (gain | receive | get | find | gather | collect) [and]")
rule("action", "<_:gains> <things> [each]")(lambda names, things: things)
rule("action", "remove <first:behaviour-name> and <second:behaviour-name> from <_:behaviour-deck>")(
    lambda names, first, second: (monster.RemoveBehaviour(first), monster.RemoveBehaviour(second))
)
rule(
    "action",
    "gain <count> <_:tracks> (and | [and] then) reveal (it | them)",
    "gain <count> (revealed | face up | face-up) <_:tracks>",
)(lambda names, count: (does.GainTracks(count), does.RevealTracks(count)))
action(does.RevealTracks, "reveal <it:n> of (them | those)")
rule(
    "action",
    "shuffle [the] <first:time-card> [card] and [the | a] <second:time-card> [time] card into <_:time-deck>",
)(lambda names, first, second: (does.ShuffleIn(first), does.ShuffleIn(second)))
