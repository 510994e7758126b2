"""The grammar of conditions."""

from typing import Any

from questwright.games.monster_hunter.importers.english.names import GRAMMAR, Names
from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.rules import Condition
from questwright.rules.conditions import AllOf, AnyOf, Not, Within

rule, means = GRAMMAR.rule, GRAMMAR.means
Span = tuple[int | None, int | None]

rule("span", "at least <n> | <n> or more | no less than <n>")(lambda names, n: (n, None))
rule("span", "at most <n> | <n> or less | (no more than | up to) <n>")(lambda names, n: (None, n))
rule("span", "more than <n>")(lambda names, n: (n + 1, None))
rule("span", "less than <n>")(lambda names, n: (None, n - 1) if n else None)
rule("span", "exactly <n>")(lambda names, n: (n, n))
rule("span", "<low:n> to <high:n> | between <low:n> and <high:n>")(lambda names, low, high: (low, high))
rule("span", "<n>")(lambda names, n: (n, None if n else 0))
rule("span", "<results>")(lambda names, results: results)
means("span", (1, None), "a | any")
means("span", (None, 0), "no")


def _measured(kind: type[Within[Any]], *patterns: str) -> None:
    """Add the wordings of a count. Its "or less" may come after the noun."""

    def build(names: Names, span: Span, trailing: str = "") -> Condition[Any]:
        return kind(None, span[0]) if trailing == "less" else kind(*span)

    rule("simple-condition", *(f"{pattern} [or <trailing=less|more>]" for pattern in patterns))(build)


_measured(asks.Tracks, "(<_:group> has | there is) [gathered] <span> <_:tracks> [in <_:pool>]")
_measured(asks.Potions, "(<_:group> has | there is) <span> potion [in <_:pool> | to (discard | spend)]")
means("simple-condition", asks.Potions(1), "<_:group> has potion")
_measured(asks.TimeAside, "[there is] <span> time card [is] [set] <_:aside>")
_measured(
    asks.TimeDiscarded,
    "there is <span> (discarded time card | time card in the discard pile | card in the time discard pile)",
    "<span> time card (is | has been) discarded",
    "<_:group> has discarded <span> time card",
)
_measured(asks.MonsterHealth, "<_:monster> has <span> health [remaining | left]")
_measured(asks.BrokenParts, "<_:monster> has <span> broken [body] part")
_measured(asks.AttackDamage, "the attack dealt <span> damage")
_measured(asks.TurnDamage, "<_:monster> has suffered <span> damage this turn")
_measured(asks.HunterHealth, "(the | your) hunter has <span> health")
_measured(asks.FaceUpCards, "(the | your) hunter has <span> face-up card")
_measured(asks.Distance, "(the | your) hunter is <span> node from <_:monster>")

rule("simple-condition", "<_:monster> is on a <terrain> [node]")(
    lambda names, terrain: asks.MonsterOn(terrain)
)
rule("simple-condition", "(the | your | that) hunter is <whereabouts>")(
    lambda names, whereabouts: whereabouts
)

GRAMMAR.phrase("someone", "<_:group> | (a | any | [at least] 1) hunter")
rule("stock", "[at least] <count> [or more] <resource>")(lambda names, count, resource: {resource: count})
rule("stock", "[at least] <count> <resource> [and] <stock>")(
    lambda names, count, resource, stock: {resource: count} | stock
)
rule("simple-condition", "<_:someone> has <stock> [in <_:pool> | between them]")(
    lambda names, stock: asks.Has(stock)
)
rule("simple-condition", "<_:group> do not has <stock> [in <_:pool>]")(
    lambda names, stock: Not(asks.Has(stock))
)

means("simple-condition", asks.Potions(None, 0), "<_:group> do not has (a | any) potion")
means("simple-condition", asks.Tracks(None, 0), "<_:group> do not has (a | any) <_:tracks>")

_ASIDE = "the number of time card <_:aside> is {} the number of <_:tracks>"
means(
    "simple-condition",
    asks.MoreAsideThanTracks(),
    _ASIDE.format("more than"),
    "there is more time card set aside than <_:tracks>",
)
means(
    "simple-condition",
    Not(asks.MoreAsideThanTracks()),
    _ASIDE.format("(equal to or (less | lower) than | (less | lower) than or equal to)"),
    "there is no more time card set aside than <_:tracks>",
)

means("quest-type", "assigned", "assigned [quest]")
means("quest-type", "tempered", "tempered [investigation] [quest]")
means("quest-type", "investigation", "investigation [quest]")
GRAMMAR.phrase("playing", "<_:group> is (on | playing | attempting | undertaking) | this is")
rule("simple-condition", "<_:playing> (a | the) <quest-type>")(
    lambda names, quest_type: asks.QuestType(quest_type)
)
rule("simple-condition", "<_:playing> investigation [quest] <n>")(lambda names, n: asks.Investigation(n))
rule("simple-condition", "<_:playing> investigation [quest] <first:n> or [investigation] <last:n>")(
    lambda names, first, last: AnyOf((asks.Investigation(first), asks.Investigation(last)))
)
rule("simple-condition", "<_:group> is not (on | playing) (a | the) <quest-type>")(
    lambda names, quest_type: Not(asks.QuestType(quest_type))
)
for _number, _word in enumerate(("first", "second", "third", "fourth"), 1):
    means(
        "simple-condition",
        asks.Investigation(_number),
        f"<_:playing> (the | their | your) {_word} investigation [quest]",
    )
rule("simple-condition", "<_:group> has [at least] <first:stock> or <second:stock> [in <_:pool>]")(
    lambda names, first, second: AnyOf((asks.Has(first), asks.Has(second)))
)
rule("simple-condition", "the behaviour show <symbol>")(lambda names, symbol: asks.BehaviourHas(symbol))
rule(
    "simple-condition",
    "<_:someone> has [at least] (1 | a | any) piece of <monster-name> armour [equipped]",
    "<_:someone> has [any] <monster-name> armour equipped",
    "<_:someone> (wear | is wearing) [any | [at least] (1 | a) piece of] <monster-name> armour",
)(lambda names, monster_name: asks.Wears(monster_name))


def _unless(condition: Condition[Any], negated: str) -> Condition[Any]:
    return Not(condition) if negated else condition


@rule(
    "simple-condition",
    "(a | the) <time-card> [time] card has [<negated=not>] [already | yet] been (shuffled into | "
    "added to) <_:time-deck>",
    "(a | the) <time-card> [time] card is [<negated=not>] [already] in <_:time-deck>",
    "<_:group> has [<negated=not>] [already | yet] shuffled (a | the) <time-card> [time] card into "
    "<_:time-deck>",
)
def _shuffled_in(names: Names, time_card: str, negated: str = "") -> Condition[Any]:
    return _unless(asks.ShuffledIn(time_card), negated)


@rule(
    "simple-condition",
    "<_:group> has [<negated=not>] [already | yet | previously] (completed (a | the) (<monster-name> "
    "<quest-type> | <quest-type> for [the] <monster-name>) | (slain | defeated | hunted) [a | the] "
    "<monster-name> [before])",
)
def _completed(
    names: Names, monster_name: str, quest_type: str = "assigned", negated: str = ""
) -> Condition[Any] | None:
    quest = names.quests.get((monster_name, quest_type))
    return _unless(asks.Completed(quest), negated) if quest else None


def _same(names: Names, it: Any) -> Any:
    return it


rule("one-condition", "<it:simple-condition> | open-bracket <it:condition> shut-bracket")(_same)
rule("one-condition", "it is not so that <it:one-condition>")(lambda names, it: Not(it))
for _word in ("and", "or"):
    rule(f"{_word}-list", f"<first:one-condition> {_word} <last:one-condition>")(
        lambda names, first, last: (first, last)
    )
    rule(f"{_word}-list", f"<first:one-condition> {_word} <rest:{_word}-list>")(
        lambda names, first, rest: (first, *rest)
    )
rule("condition", "<it:one-condition>")(_same)
rule("condition", "<it:and-list>")(lambda names, it: AllOf(it))
rule("condition", "<it:or-list>")(lambda names, it: AnyOf(it))

_CHOOSING = (
    "(<_:group> (may | can) [only] (choose | select | pick | take) this [option] | this option (may | "
    "can) [only] be (chosen | selected | picked | taken) | this option is [only] available | "
    "[only] (choose | select | pick) this [option])"
)
rule(
    "requirement",
    f"[{_CHOOSING}] [only] (if | when) <it:condition>",
    "open-bracket <it:requirement> shut-bracket",
)(_same)
rule("requirement", f"[{_CHOOSING}] [only] (during | on) (a | the) <quest-type>")(
    lambda names, quest_type: asks.QuestType(quest_type)
)
rule("need", "<span> potion")(lambda names, span: asks.Potions(*span))
rule("need", "<span> <_:tracks>")(lambda names, span: asks.Tracks(*span))
rule("need", "<stock>")(lambda names, stock: asks.Has(stock))
rule(
    "requirement",
    "<_:group> (must has | need) <it:need> [in <_:pool>] to (choose | select | pick | take) this [option]",
    "[this option] require <it:need>",
)(_same)
rule(
    "requirement",
    "(<_:group> | this option) (may | can) not [be] (choose | select | chosen | selected) [this "
    "option] <word=if|unless> <it:condition>",
)(lambda names, word, it: _unless(it, "not" * (word == "if")))
