"""What options, branches and abilities depend on."""

from typing import Any

from questwright.games.monster_hunter.model.symbols import FULL_HEALTH
from questwright.games.monster_hunter.verbs import combat
from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.games.monster_hunter.verbs.wordings.nouns import quest_of
from questwright.rules import Condition
from questwright.rules.conditions import AnyOf, Not, Within
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()
rule, verb = WORDINGS.rule, WORDINGS.verb


def measured(kind: type[Within[Any]], *patterns: str) -> None:
    """Add the wordings of a count, which have the blank `<span>`. Its "or less" may come after the noun."""
    verb(kind, *patterns)
    verb(kind, *(f"{pattern.replace('<span>', '<min:n>')} or more" for pattern in patterns))
    verb(kind, *(f"{pattern.replace('<span>', '<max:n>')} or less" for pattern in patterns))


def deniable(kind: type[Condition[Any]], *patterns: str) -> None:
    """Add wordings that have the word `not`, and so also those without it."""
    verb(kind, *(pattern.replace(" not ", " ") for pattern in patterns))
    rule("simple-condition", *patterns)(lambda _, **fields: Not(kind(**fields)))


measured(asks.Tracks, "(<_:group> have | there are) [gathered] <span> <_:tracks> [in <_:pool>]")
measured(asks.Potions, "(<_:group> have | there are) <span> potions [in <_:pool>]")
measured(asks.TimeAside, "[there are] [already] <span> [time] cards [are] [set] <_:aside>")
measured(
    asks.TimeDiscarded,
    "there are <span> (discarded time cards | time cards in the discard pile "
    "| cards in the time discard pile)",
    "<span> time cards have been discarded",
    "<_:group> have discarded <span> time cards",
)
measured(asks.MonsterHealth, "<_:monster> has <span> health [remaining | left]")
measured(asks.BrokenParts, "<_:monster> has <span> broken [body] parts")
measured(asks.HunterHealth, "<_:the-hunter> has <span> health")
measured(asks.FaceUpCards, "<_:the-hunter> has <span> face up [attack] cards [on <_:stamina-board>]")
measured(combat.StaminaCards, "<_:the-hunter> has <span> [attack] cards on <_:stamina-board>")
verb(asks.HunterHealth, "<_:the-hunter> (is at | is on | has) (full | maximum) health", min=FULL_HEALTH)
measured(asks.Distance, "<_:the-hunter> is <span> nodes from <_:monster>")
verb(asks.Potions, "<_:group> have [at least] <min:count> potions to (discard | spend)")
verb(asks.Potions, "<_:group> have potions", min=1)
verb(asks.Potions, "<_:group> do not have (a | any) potions", max=0)
verb(asks.Tracks, "<_:group> do not have (a | any) <_:tracks>", max=0)

deniable(asks.MonsterOn, "<_:monster> is not on a <name:terrain> [node]")
WORDINGS.same("simple-condition", "<_:the-hunter> is <it:whereabouts>")
deniable(combat.Enraged, "<_:monster> is not enraged")
deniable(combat.Broken, "(<_:monster> | the) <name:part> [[body] part] is not broken")
deniable(
    combat.MonsterSuffers,
    "<_:monster> is not [suffering [from] [the]] <name:ailment> [status ailment]",
)
verb(combat.MonsterSuffers, "<_:monster> has the <name:ailment> status ailment")
verb(combat.HunterSuffers, "<_:the-hunter> is [suffering [from] [the]] <name:ailment> [status ailment]")
for _arc, _words in {"front": "front", "left": "left", "right": "right", "rear": "(rear | back)"}.items():
    verb(combat.InArc, f"in <_:monster> {_words} arc", symbol="whereabouts", name=_arc)

WORDINGS.phrase("someone", "<_:group> | (a | any | [at least] 1) hunter")
verb(asks.Has, "<_:someone> has <resources:stock> [in <_:pool> | between them]")
rule("simple-condition", "<_:group> do not have <stock> [in <_:pool>]")(lambda _, stock: Not(asks.Has(stock)))
rule("simple-condition", "<_:someone> has <first:stock> or <second:stock> [in <_:pool>]")(
    lambda _, first, second: AnyOf((asks.Has(first), asks.Has(second)))
)
rule(
    "simple-condition",
    "<_:someone> has [at least] (1 | a) <one:resources> or <other:resources> [in <_:pool>]",
)(lambda _, one, other: AnyOf((asks.Has({one: 1}), asks.Has({other: 1}))))

WORDINGS.phrase("number-aside", "the number of time cards <_:aside>")
verb(asks.MoreAsideThanTracks, "<_:number-aside> is (more | higher | greater) than the number of <_:tracks>")
WORDINGS.means(
    "simple-condition",
    Not(asks.MoreAsideThanTracks()),
    "<_:number-aside> is (equal to or (less | lower) than | (less | lower) than or equal to) "
    "the number of <_:tracks>",
)

_PLAYING = "(<_:group> are not (on | playing | attempting | undertaking) | this is not )"
deniable(asks.QuestType, f"{_PLAYING} (a | the) <name:quest-type>")
for _number, _word in enumerate(("first", "second", "third", "fourth"), 1):
    WORDINGS.means("investigation", _number, f"(the | your) {_word} investigation [quest]")
WORDINGS.same("investigation", "investigation [quest] <it:n>")
deniable(asks.Investigation, f"{_PLAYING} <number:investigation>")
rule(
    "simple-condition", f"{_PLAYING.replace(' not ', ' ')} <first:investigation> or [investigation] <last:n>"
)(lambda _, first, last: AnyOf((asks.Investigation(first), asks.Investigation(last))))

verb(
    asks.Wears,
    "<_:someone> has [at least] (1 | a | any) piece of <name:monsters> armour [equipped]",
    "<_:someone> has [any] <name:monsters> armour equipped",
    "<_:someone> (wears | is wearing) [any | [at least] (1 | a) piece of] <name:monsters> armour",
)
verb(
    asks.Wields,
    "<_:someone> (is equipped with | is using | wields | has) [at least] (1 | a | any) "
    "<name:monsters> weapon [equipped]",
)
deniable(
    asks.ShuffledIn,
    "<name:time-card> has not [already | yet] been (shuffled into | added to) <_:time-deck>",
    "<name:time-card> is not [already] in <_:time-deck>",
    "<_:group> have not [already | yet] shuffled <name:time-card> into <_:time-deck>",
)
WORDINGS.same("done", "completed (a | the) <it:quests>")


@rule("done", "(slain | defeated | hunted) [a | the] <monster:monsters> [before]")
def _slain(context: Context, monster: str) -> str | None:
    return quest_of(context, monster)


deniable(asks.Completed, "<_:group> have not [already | yet | previously] <name:done>")

verb(asks.QuestType, "[<_:choosing>] [only] (during | on) (a | the) <name:quest-type>", symbol="requirement")
verb(asks.Potions, "<span> potions", symbol="need")
verb(asks.Tracks, "<span> <_:tracks>", symbol="need")
verb(asks.Has, "<resources:stock>", symbol="need")
WORDINGS.same(
    "requirement",
    "<_:group> (must have | need) <it:need> [in <_:pool>] to (choose | select | pick | take) this [option]",
    "[this option] requires <it:need>",
)
