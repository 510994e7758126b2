"""The grammar of whole sentences: sequences, choices, conditions and dice."""

from typing import Any

from questwright.games.monster_hunter.importers.english import abilities, actions, conditions, predicates
from questwright.games.monster_hunter.importers.english.names import GRAMMAR, Names
from questwright.games.monster_hunter.verbs.actors import EachHunter, OneHunter, SomeHunters
from questwright.rules import Effect, Effects, every, flow
from questwright.rules.conditions import Not

__all__ = ["GRAMMAR", "Heading", "Sequel", "abilities", "actions", "conditions", "predicates", "uses_roll"]
rule = GRAMMAR.rule


class Heading(Effect[Any]):
    """Announces a die table, whose rows are in the sentences that follow."""

    roll: type[flow.Roll]
    each: bool
    times: int = 1
    optional: bool = False


class Sequel(Effect[Any]):
    """Depends on the sentence before: if the players `did` it, were `unable`, or `otherwise`."""

    how: str
    do: Effects


def uses_roll(effects: Effects) -> bool:
    return any(rule.uses_roll for rule in every(effects))


GRAMMAR.phrase("table", "the (following table | table [below]) | this table")
GRAMMAR.means(
    "dice",
    flow.Roll,
    "roll ([a | 1] die | a d6) [(on | and (consult | check | refer to | use)) <_:table>]",
    "(roll [once | (a | 1) die] | make a roll) on <_:table> [and (gain | take) the result]",
)
GRAMMAR.means("dice", flow.RollTwo, "roll 2 die")
rule("clause", "[<_:group>] [must] <action>")(lambda names, action: action)
rule("clause", "<order>")(lambda names, order: order)
rule("times", "<n> time")(lambda names, n: n if 0 < n <= 6 else None)
GRAMMAR.means("times", 2, "twice")
rule("clause", "<_:everyone> roll <times> on <_:table>")(
    lambda names, times: (Heading(flow.Roll, True, times),)
)
rule("clause", "[<_:group> | (1 | a) hunter] [must] <dice>")(lambda names, dice: (Heading(dice, each=False),))
rule("clause", "<_:everyone> [must] <dice>", "<dice> for each hunter")(
    lambda names, dice: (Heading(dice, each=True),)
)
rule("clause", "<_:everyone> may <dice>")(lambda names, dice: (Heading(dice, each=True, optional=True),))
rule("clause", "open-bracket <compound> shut-bracket")(lambda names, compound: (compound,))
rule("clause", "open-bracket <action> shut-bracket")(lambda names, action: action)
rule("sequence", "<clause>")(lambda names, clause: clause)
rule("sequence", "<clause> [and] [then] <sequence>")(lambda names, clause, sequence: clause + sequence)
rule("body", "[gain | you find] nothing [happen] | no effect")(lambda names: ())
rule("body", "<sequence>")(lambda names, sequence: sequence)

rule("rows", "on [a] <results> <body>")(
    lambda names, results, body: (flow.Row(results[0], results[1], body),)
)
rule("rows", "on [a] <results> <body> [;] <rows>")(
    lambda names, results, body, rows: (flow.Row(results[0], results[1], body), *rows)
)
rule("compound", "<dice> <rows>")(lambda names, dice, rows: dice.of_rows(rows))
rule("choices", "<first:sequence> [;] or <last:sequence>")(lambda names, first, last: (first, last))
rule("choices", "<first:sequence> [;] or <rest:choices>")(lambda names, first, rest: (first, *rest))
rule("compound", "choose 1 <choices>")(lambda names, choices: flow.Choose(choices))
rule("compound", "if you wish <sequence>")(lambda names, sequence: flow.May(sequence))
rule("compound", "for each hunter <sequence>")(lambda names, sequence: EachHunter(sequence))
rule("compound", "for 1 hunter of your choice <sequence>")(lambda names, sequence: OneHunter(sequence))
rule("compound", "for up to <n> hunter <sequence>")(lambda names, n, sequence: SomeHunters(n, sequence))
rule("compound", "if <condition> [then] <sequence> [[;] otherwise <other:sequence>]")(
    lambda names, condition, sequence, other=(): flow.Branch(condition, sequence, other)
)
rule("compound", "unless <condition> <sequence>")(
    lambda names, condition, sequence: flow.Branch(Not(condition), sequence)
)

GRAMMAR.phrase("spendable", "potion | <_:tracks>")
_MAY = "<_:group> (may | can) [then | also | now] [choose to]"
rule("statement", "[<before:sequence> [and] [then]] <dice> [and] [then] <do:sequence>")(
    lambda names, dice, do, before=(): (
        (*before, dice.of_rows([flow.Row(dice.dice.totals[0], dice.dice.totals[-1], do)]))
        if uses_roll(do)
        else None
    )
)
rule(
    "statement",
    "if <_:group> (can not | is unable to) [do so | discard (a | any) <_:spendable>] <sequence> [instead]",
    "if (<_:group> has | there is) no <_:spendable> to discard <sequence> [instead]",
)(lambda names, sequence: (Sequel("unable", sequence),))
rule("statement", "<body>")(lambda names, body: body)
rule("statement", "<compound>")(lambda names, compound: (compound,))
rule("statement", "<clause> [and] then <compound>")(lambda names, clause, compound: (*clause, compound))
rule("statement", "[either] <choices>", "[<_:group> (may | must)] (choose to | either) <choices>")(
    lambda names, choices: (flow.Choose(choices),)
)
rule("statement", "<sequence> if <condition>")(
    lambda names, sequence, condition: (flow.Branch(condition, sequence),) if len(sequence) == 1 else None
)
rule("statement", f"{_MAY} <cost:sequence> [to <gain:sequence>]")(
    lambda names, cost, gain=(): (flow.May(cost + gain),)
)


rule("statement", "(<_:everyone> | any hunter) may [choose to] <cost:own> [to <gain:own>]")(
    lambda names, cost, gain=(): (EachHunter((flow.May(cost + gain),)),)
)
rule("own", "<it:sequence>", "<it:predicates>")(lambda names, it: it)


@rule("statement", f"{_MAY} <cost:clause> (and | to) <choices>")
def _paid_choice(names: Names, cost: Effects, choices: tuple[Effects, ...]) -> Effects:
    return (flow.May((*cost, flow.Choose(choices))),)


rule("statement", "if (they | you) do [so] <sequence>")(lambda names, sequence: (Sequel("did", sequence),))
rule("statement", "(otherwise | if not) <sequence>")(lambda names, sequence: (Sequel("otherwise", sequence),))
rule("sentence", "[then] <statement>")(lambda names, statement: statement)
rule(
    "break-reward",
    "gain <count> [<_:resource>] if [the | a | its] <part> [part] (was | is | has been) broken",
)(lambda names, count, part: (count, part))
