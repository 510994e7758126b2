"""What joins verbs into sentences, in every game: numbers, sequences, choices, conditions and dice.

These are the symbols to which a game adds wordings, and what each means.

| Symbol | Is | Means |
|---|---|---|
| `effect` | A clause that holds no other | A tuple of effects |
| `compound` | One that does, and so ends its sentence or is in brackets | A tuple of effects |
| `predicate` | What follows `{who}` in a phrase | A tuple of effects |
| `statement` | A whole sentence | A tuple of effects |
| `heading` | The sentence before the rows of a die table | A `Heading` |
| `simple-condition` | A condition that holds no other | The condition |
| `requirement` | The sentence that guards an option | Its condition |
| `group` | The players, as the subject of an order | Nothing |
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from questwright.rules.conditions import AllOf, AnyOf, Not
from questwright.rules.dice import Dice
from questwright.rules.flow import Branch, Choose, May, Roll, Row
from questwright.rules.language import Effects, every
from questwright.rules.sentences.chart import Context, Speaker
from questwright.rules.sentences.patterns import Wordings
from questwright.rules.vocabulary import Vocabulary
from questwright.rules.wording import Wording


def _as_it_is(effects: Effects) -> Effects:
    return effects


class Throw(NamedTuple):
    """What the symbol `dice` means."""

    dice: Dice
    of_rows: Callable[[Sequence[Row]], Roll]

    @classmethod
    def of(cls, verb: type[Roll]) -> "Throw":
        return cls(verb.dice, verb.of_rows)


class Heading(NamedTuple):
    """Announces a die table."""

    roll: Throw
    speaker: Speaker
    """Whom its rows concern."""
    around: Callable[[Effects], Effects] = _as_it_is
    """Puts the table in whatever else the heading says."""

    def table(self, rows: Sequence[Row]) -> Effects:
        return self.around((self.roll.of_rows(rows),))


def structure(vocabulary: Vocabulary, words: Wording) -> Wordings:
    """Return the wordings of as much of the structure as a game has the verbs for."""
    wordings, effects = Wordings(), vocabulary.effects.values()
    _numbers(wordings, words)
    _sequences(wordings, words)
    _conditions(wordings, words, set(vocabulary.conditions.values()))
    if rolls := [verb for verb in effects if issubclass(verb, Roll) and len(verb.values) == 1]:
        _dice(wordings, words, rolls)
    for verb, add in ((Choose, _choices), (May, _offers), (Branch, _branches)):
        if verb in effects:
            add(wordings, words)
    return wordings


def _numbers(wordings: Wordings, words: Wording) -> None:
    rule, say = wordings.rule, words.phrases.say
    rule("signed", "+ <n>", printed=True)(lambda _, n: n)
    rule("signed", "- <n>", printed=True)(lambda _, n: -n)
    rule("signed", "<n> (more | additional | extra) | an (additional | extra) <n>")(lambda _, n: n)
    rule("signed", "<n> less")(lambda _, n: -n)
    rule("whole", "<n>", printed=True)(lambda _, n: n)
    rule("whole", "- <n>", printed=True)(lambda _, n: -n)
    wordings.same("count", "<it:n>", printed=True)
    wordings.same("count", "[a further | an additional | another | +] <it:n> [x] [more | additional | extra]")
    wordings.means("count", 1, "(a | another) [additional | extra | single | further]")
    rule("results", "<n>", printed=True)(lambda _, n: (n, n))
    rule("results", "<first:n> - <last:n>", printed=True)(lambda _, first, last: (first, last))

    rule("span", say("at-least", min="<n:whole>"), printed=True)(lambda _, n: (n, None))
    rule("span", say("at-most", max="<n:whole>"), printed=True)(lambda _, n: (None, n))
    rule("span", say("exactly", min="<n:whole>"), printed=True)(lambda _, n: (n, n))
    rule("span", say("between", min="<low:whole>", max="<high:whole>"), printed=True)(
        lambda _, low, high: (low, high)
    )
    rule("span", "<n> (or (more | higher | greater) | +) | no less than <n>")(lambda _, n: (n, None))
    rule("span", "<n> or (less | lower) | (no more than | up to) <n>")(lambda _, n: (None, n))
    rule("span", "(more | higher | greater) than <n>")(lambda _, n: (n + 1, None))
    rule("span", "(less | lower) than <n>")(lambda _, n: (None, n - 1) if n else None)
    rule("span", "between <low:n> and <high:n> | <low:n> - <high:n>")(lambda _, low, high: (low, high))
    rule("span", "<n>")(lambda _, n: (n, None) if n else (None, 0))
    wordings.means("span", (1, None), "a | any")
    wordings.means("span", (None, 0), "no")


def _sequences(wordings: Wordings, words: Wording) -> None:
    same = wordings.same
    wordings.phrase("group", "you")
    wordings.means("open", True, "(", printed=True)
    wordings.means("shut", True, ")", printed=True)
    same("clause", "<it:effect>", "( <it:compound> )", "( <it:effect> )", printed=True)
    same("clause", "[<_:group>] [must | also] (<it:effect> | <it:predicate>)")
    wordings.joined("sequence", "clause", words.say("then"), printed=True)
    wordings.rule("sequence", "<clause> [;] [and] [then] <sequence>")(
        lambda _, clause, sequence: clause + sequence
    )
    same("sequence", "<it:compound>")
    same("body", "<it:sequence>", printed=True)
    wordings.means("body", (), words.say("nothing"), printed=True)
    wordings.means("body", (), "[gain | you find] nothing [happens] | no effect")
    same("statement", "<it:compound>", "<it:body>", printed=True)
    same("sentence", "<it:statement>", printed=True)
    same("sentence", "(then | and | finally) <it:statement>")


def _conditions(wordings: Wordings, words: Wording, verbs: set[type[Any]]) -> None:
    same = wordings.same
    same("one-condition", "<it:simple-condition>", "( <it:condition> )", printed=True)
    same("condition", "<it:one-condition>", printed=True)
    if Not in verbs:
        same("one-condition", "<it:denial>", printed=True)
    for verb, joiner in ((AllOf, "and"), (AnyOf, "or")):
        if verb in verbs:
            wordings.several(f"{joiner}-conditions", "one-condition", words.say(joiner), printed=True)
            wordings.rule("condition", f"<conditions:{joiner}-conditions>", printed=True)(
                lambda _, conditions, verb=verb: verb(conditions)
            )
    same("requirement", words.say("only-if", condition="<it:condition>"), "<it:condition>", printed=True)
    wordings.phrase(
        "choosing",
        "<_:group> (may | can) [only] (choose | select | pick | take) this [option]",
        "this option ((may | can) [only] be (chosen | selected | picked | taken) | is [only] available)",
        "[only] (choose | select | pick) this [option]",
    )
    same(
        "requirement",
        "[<_:choosing>] [only] (if | when) <it:condition>",
        "<_:open> <it:requirement> <_:shut>",
    )
    if Not in verbs:
        wordings.phrase(
            "barred",
            "(<_:group> | this (option | path)) (may | can) not [be] (choose | select | chosen | selected)",
        )
        wordings.rule("requirement", "if <condition> <_:barred> [this option]")(
            lambda _, condition: Not(condition)
        )
        same("requirement", "<_:barred> [this option] unless <it:condition>")
        wordings.rule("requirement", "(<_:barred> [this option] if | not if | unless) <condition>")(
            lambda _, condition: Not(condition)
        )


def _choices(wordings: Wordings, words: Wording) -> None:
    def choose(_: Context, choices: tuple[Effects, ...]) -> Effects:
        return (Choose(choices),)

    wordings.several("choices", "sequence", words.say("choose-or"), printed=True)
    wordings.several("choices", "sequence", "or")
    wordings.rule("compound", words.say("choose", choices="<choices>"), printed=True)(choose)
    wordings.rule("compound", "[<_:group> [may | must]] (choose to | either) <choices>")(choose)

    @wordings.rule("statement", "<choices>")
    def bare(context: Context, choices: tuple[Effects, ...]) -> Effects | None:
        """In "this or that, then the other", the other could follow either choice or only the last."""
        is_plain = len({len(choice) > 1 for choice in choices}) == 1
        return choose(context, choices) if is_plain else None


def _offers(wordings: Wordings, words: Wording) -> None:
    wordings.phrase("may", "<_:group> (may | can) [then | also | now] [choose to]")
    wordings.phrase("if-so", "to | if (they | <_:group>) do [so] | if so")
    wordings.rule("compound", "<_:may> <cost:sequence> [<_:if-so> <gain:sequence>]")(
        lambda _, cost, gain=(): (May(cost + gain),)
    )
    paid_choice = "<_:may> <cost:clause> (and | to) [either] <choices> [<_:if-so> <more:sequence>]"
    wordings.rule("compound", paid_choice)(
        lambda _, cost, choices, more=(): (May((*cost, Choose(choices), *more)),)
    )


def _branches(wordings: Wordings, words: Wording) -> None:
    wordings.phrase("otherwise", "[;] (otherwise | if not | else | if <_:group> do not)")
    wordings.verb(Branch, "if <if_:condition> [then] <then:sequence> [<_:otherwise> <else_:sequence>]")
    wordings.rule("compound", "unless <condition> <sequence>")(
        lambda _, condition, sequence: (Branch(Not(condition), sequence),)
    )
    wordings.verb(
        Branch, "<then:clause> if <if_:condition> [<_:otherwise> <else_:sequence>]", symbol="statement"
    )

    @wordings.rule("heading", "if <condition> [then] <heading>")
    def only_if(_: Context, condition: Any, heading: Heading) -> Heading:
        return heading._replace(around=lambda table: (Branch(condition, heading.around(table)),))


def _dice(wordings: Wordings, words: Wording, rolls: Sequence[type[Roll]]) -> None:
    rule = wordings.rule
    wordings.phrase("table", "the (following table | table [below]) | this table")
    for roll in rolls:
        wordings.means("dice", Throw.of(roll), words.say(roll.verb), printed=True)
        dice = (
            "([a | 1] die | a d 6 | 1 d 6)" if roll.dice.number == 1 else f"{roll.dice.number} (dice | d 6)"
        )
        wordings.means(
            "dice", Throw.of(roll), f"roll {dice} [(on | and (consult | check | refer to | use)) <_:table>]"
        )
        if roll.dice.number == 1:
            wordings.means(
                "dice",
                Throw.of(roll),
                "(roll [once] | make a roll) on <_:table> [and (gain | take) the result]",
            )

    row = words.say("roll-row", results="<results>", do="<body>")
    rule("row", row, printed=True)(lambda _, results, body: (Row(results[0], results[1], body),))
    rule("row", "on a <results> <body>")(lambda _, results, body: (Row(results[0], results[1], body),))
    wordings.joined("rows", "row", ";", printed=True)
    wordings.joined("rows", "row", "[and]")
    rule("compound", words.say("roll-rows", roll="<dice>", rows="<rows>"), printed=True)(
        lambda _, dice, rows: (dice.of_rows(rows),)
    )
    rule("heading", "<dice>", printed=True)(lambda context, dice: Heading(dice, context.speaker))
    rule("heading", "[then] [<_:group>] [must] <dice>")(lambda context, dice: Heading(dice, context.speaker))

    @rule("heading", "<clause> [and] [then] <heading>")
    def after(_: Context, clause: Effects, heading: Heading) -> Heading:
        return heading._replace(around=lambda table: clause + heading.around(table))

    @rule("statement", "<heading> [and] [then] <sequence>")
    def by_the_result(context: Context, heading: Heading, sequence: Effects) -> Effects | None:
        """Read "Roll a die, and discard that many cards"."""
        if heading.speaker != context.speaker or not any(each.uses_roll for each in every(sequence)):
            return None
        totals = heading.roll.dice.totals
        return heading.table([Row(totals[0], totals[-1], sequence)])


def collection(symbol: str, words: Wording) -> Wordings:
    """Return the wordings of a symbol, if `printed` made it up for several kinds or several values."""
    wordings, conjunction = Wordings(), words.say("and")
    shape, _, parts = symbol.partition("-of-")
    if shape == "amounts":
        wordings.rule(f"one-of-{symbol}", f"<count> <name:{parts}>", printed=True)(_amount)
        wordings.rule(f"one-of-{symbol}", f"[the] <name:{parts}> [x <count:n>]")(_amount)
        wordings.same(symbol, f"<it:one-of-{symbol}>", printed=True)
        more = [f"<first:one-of-{symbol}> {between} <rest:{symbol}>" for between in ("", conjunction)]
        wordings.rule(symbol, *more, printed=True)(_all_amounts)
    elif shape in ("list", "words"):
        if shape == "list":
            wordings.rule(f"one-of-{symbol}", f"<name:{parts}>", printed=True)(lambda _, name: (name,))
        else:
            for word in parts.split("+"):
                wordings.means(f"one-of-{symbol}", (word,), word, printed=True)
        for between in ("", conjunction, words.say("or")):
            wordings.joined(symbol, f"one-of-{symbol}", between, printed=True)
    elif "+" in symbol and shape != "one":
        wordings.same(symbol, *(f"<it:{kind}>" for kind in symbol.split("+")), printed=True)
    return wordings


def _amount(_: Context, name: str, count: int = 1) -> Mapping[str, int]:
    return {name: count}


def _all_amounts(_: Context, first: Mapping[str, int], rest: Mapping[str, int]) -> Mapping[str, int]:
    return {name: first.get(name, 0) + rest.get(name, 0) for name in (*first, *rest)}
