"""How a gamebook's own sorts of value are read, and looser ways to write its rules."""

from collections.abc import Mapping, Sequence

from questwright.adventures.gamebook.verbs.dice import DiceCode, Fight, RollDice, Test
from questwright.adventures.gamebook.verbs.holdings import Count, Gain, Has, Holdings, Lose, Set
from questwright.adventures.gamebook.verbs.places import End, Visited
from questwright.rules.conditions import Not
from questwright.rules.dice import Dice
from questwright.rules.flow import Row
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings
from questwright.rules.sentences.structure import Throw
from questwright.rules.values import ALL, ROLLED, Prose

WORDINGS = Wordings(values={Holdings: "holdings", DiceCode: "dice-code", Prose: "own-words"})
rule, verb = WORDINGS.rule, WORDINGS.verb
Amounts = Mapping[str, int | str]

rule("holding", "<n> <name:items+counters>", printed=True)(lambda _, n, name: {name: n})
rule("holding", "the <name:items>", "the codeword <name:items>", printed=True)(lambda _, name: {name: 1})
rule("holding", "that much <name:items+counters>", printed=True)(lambda _, name: {name: ROLLED})
rule("holding", "all your <name:items+counters>", printed=True)(lambda _, name: {name: ALL})
rule("holding", "[at least] <count> [or more] [points of] <name:items+counters> [points]")(
    lambda _, count, name: {name: count}
)
rule("holding", "[your | codeword] <name:items>")(lambda _, name: {name: 1})
rule("holding", "that many <name:items+counters>", "<name:items+counters> equal to the (roll | result)")(
    lambda _, name: {name: ROLLED}
)
rule("holding", "all [of] [your] <name:items+counters>")(lambda _, name: {name: ALL})
WORDINGS.same("holdings", "<it:holding>", printed=True)


@rule("holdings", "<first:holding> <rest:holdings>", "<first:holding> and <rest:holdings>", printed=True)
def _together(_: Context, first: Amounts, rest: Amounts) -> Amounts | None:
    return None if first.keys() & rest.keys() else {**first, **rest}


rule("dice-code", "<number:n> d <sides:n>", printed=True)(lambda _, number, sides: f"{number}d{sides}")
rule("dice-code", "d <sides:n>", printed=True)(lambda _, sides: f"d{sides}")


@rule("dice", "roll <dice-code>", printed=True)
def _any_dice(_: Context, dice_code: str) -> Throw | None:
    def of_rows(rows: Sequence[Row]) -> RollDice:
        return RollDice(results={row.label: row.do for row in rows}, of=dice_code)

    number, sides = dice_code.split("d")
    dice = Dice(int(number or 1), int(sides))
    return Throw(dice, of_rows) if 0 < dice.number <= 20 and 1 < dice.sides <= 100 else None


verb(
    Gain,
    "(take | add | get | find | receive | regain | recover | restore | record | note) <amounts:holdings>",
)
verb(Lose, "(spend | pay | deduct | discard | drop | remove | erase | cross off) <amounts:holdings>")
verb(Set, "set [your] <counter:counters> to <to:whole>")
verb(End, "[you] win [the game | the adventure]", ending="win")
verb(End, "[you] lose [the game | the adventure] | you (die | are dead)", ending="lose")
verb(End, "the end | (the | your) adventure (ends | is over) [here]", ending="other")
verb(
    Test,
    "test your <counter:counters> if you (pass | succeed) <pass_:body> "
    "[;] (if you fail | otherwise) <fail:body>",
)
verb(Fight, "fight <foe:own-words> [<_:open>] skill <skill:n> [and] stamina <stamina:n> [<_:shut>]")

verb(Has, "you (have | carry | hold | are carrying | know) <amounts:holdings>")
verb(Visited, "you have (been to | visited | read) [entry | section] <entry> [before]")
rule("simple-condition", "you (lack | do not (have | carry | hold | know)) <holdings>")(
    lambda _, holdings: Not(Has(holdings))
)
rule("simple-condition", "you have no <name:items+counters>")(lambda _, name: Not(Has({name: 1})))
verb(Count, "[your] <counter:counters> is <span:bound>", "you have <span> <counter:counters>")
rule("simple-condition", "you have not (been to | visited | read) [entry | section] <entry> [before]")(
    lambda _, entry: Not(Visited(entry))
)


@rule("bound", "<n>")
def _exactly(_: Context, n: int) -> tuple[int, int]:
    """A bare number is exact in "your Luck is 3", though it is the least in "you have 3 Luck"."""
    return n, n


WORDINGS.same("bound", "<it:span>")
