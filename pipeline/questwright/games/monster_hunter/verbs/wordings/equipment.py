"""What equipment does for its hunter.

| Symbol | Is | Means |
|---|---|---|
| `attack-card` | Such as "a [fire] attack card with Combo" | A tuple of conditions |
| `occasion` | What follows "when", such as "you play an attack card" | A tuple of conditions |
| `boost` | What that attack gains, such as "draw +1 [damage-card]" | An `Ability` |
"""

from typing import Any

from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS
from questwright.games.monster_hunter.verbs import combat, hunters, monster
from questwright.games.monster_hunter.verbs import conditions as asks
from questwright.games.monster_hunter.verbs.actors import EachHunter
from questwright.games.monster_hunter.verbs.wordings.gathering import MOST_REPEATS
from questwright.records import Text
from questwright.rules import Ability, Condition
from questwright.rules.abilities import Limit
from questwright.rules.conditions import AnyOf, Not
from questwright.rules.flow import Say
from questwright.rules.sentences.abilities import narrowed
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()
rule, means, verb, same = WORDINGS.rule, WORDINGS.means, WORDINGS.verb, WORDINGS.same
Conditions = tuple[Condition[Any], ...]
_WALK = 1
"""The nodes that a hunter walks with no ability."""


def changes(symbol: str, quantity: str, *patterns: str, sign: int = 1) -> None:
    """Add wordings in which the blank `count` is added to a quantity."""
    rule(symbol, *patterns)(lambda _, count: Ability(modify={quantity: sign * count}))


WORDINGS.phrase("wearer", "(this | your | the) <_:singular> hunter | you")
WORDINGS.phrase("they", "<_:wearer> | they")
WORDINGS.phrase("when", "when | whenever | while | if | each time | every time")
same("effect", "this hunter <it:predicates>")

# Attack cards

same("card-symbol", "<it:element> [elemental [damage]]", "<it:ailment> [status] [ailment]")
means("card-symbol", "elemental-damage", "elemental [damage] | element")
for _name in ("break", "armour", "combo", "range"):
    means("card-symbol", _name, _name)
verb(combat.CardHas, "[a | any | 1 or more] <name:card-symbol> [symbol | value]", symbol="card-trait")
means("card-trait", AnyOf(tuple(map(combat.CardHas, AILMENTS))), "[a | any] status ailment [symbol]")
verb(combat.CardCombo, "[a] combo [value] [of] <span>", "<span> combo", symbol="card-trait")
WORDINGS.several("card-traits", "card-trait", "or")
same("card-traits-held", "<it:card-trait>")
rule("card-traits-held", "<card-traits>")(lambda _, card_traits: AnyOf(card_traits))
rule("card-clause", "(with | that has) <trait:card-traits-held>")(lambda _, trait: (trait,))
rule("card-clause", "(without | with no | that (has no | does not have)) <trait:card-traits-held>")(
    lambda _, trait: (Not(trait),)
)
means("card-clause", (combat.CardHas("armour"),), "that (grants | gives) [additional | extra] armour")
rule("card-clause", "that (inflicts | causes) <card-symbol>")(
    lambda _, card_symbol: (combat.CardHas(card_symbol),)
)
WORDINGS.joined("card-clauses", "card-clause", "[and]")


@rule(
    "attack-card",
    "[a | any | your | <_:wearer>] [<sort:card-traits-held>] attack [card] [<clauses:card-clauses>]",
)
def _attack_card(_: Context, sort: Condition[Any] | None = None, clauses: Conditions = ()) -> Conditions:
    return (sort, *clauses) if sort else clauses


# What holds while a card is played

same("occasion", "<_:they> (plays | uses) <it:attack-card>")
rule(
    "occasion",
    "<_:they> (selects a <part:part-state> [body] part to attack "
    "| attacks (a | the | <_:monster>) <part:part-state> [[body] part])",
)(lambda _, part: (combat.PartIs(part),))
same("part-state", "<it:part>")
means("part-state", "broken", "broken")
rule("occasion", "<one-condition>")(lambda _, one_condition: (one_condition,))
WORDINGS.joined("occasions", "occasion", "(and | [and] <_:when>)")

_HAS_HEALTH = "(<_:they> (is at | is on | has) | being at | at)"
verb(asks.HunterHealth, f"{_HAS_HEALTH} <span> health", symbol="occasion-of-health")
verb(asks.HunterHealth, f"{_HAS_HEALTH} <max:n> health or less", symbol="occasion-of-health")
verb(asks.HunterHealth, f"{_HAS_HEALTH} <min:n> health or more", symbol="occasion-of-health")
rule("occasion", "<health:occasion-of-health>")(lambda _, health: (health,))
for _deed, _words in {
    "attacked": "attacked [the monster] | played a attack card",
    "moved": "moved",
    "healed": "(recovered | regained) [any] health | healed",
    "sharpened": "sharpened [your weapon]",
    "drank": "(used | drank) a potion",
}.items():
    means("deed", _deed, _words)
verb(combat.LastTurn, "<_:wearer> <name:deed> (during | in | on) your (previous | last) turn")
verb(combat.ThisTurn, "<_:wearer> [has] [already] <name:deed> [during] this turn")
for _deed, _words in {"attacked": "attack", "moved": "move", "sharpened": "sharpen"}.items():
    means("not-done", _deed, f"did not {_words}")
rule("not-done", "has not <deed>")(lambda _, deed: deed)
rule("simple-condition", "<_:wearer> <deed:not-done> ([during] this | during your) turn")(
    lambda _, deed: Not(combat.ThisTurn(deed))
)
rule("simple-condition", "<_:wearer> <deed:not-done> (during | in | on) your (previous | last) turn")(
    lambda _, deed: Not(combat.LastTurn(deed))
)
verb(combat.HunterSuffers, "<_:wearer> is suffering [from] [the] <name:ailment> [status ailment]")

changes("boost", "damage-cards", "[<_:they>] [may] draw <count> damage cards")
changes("boost", "combo", "reduce (the | its) combo [value] by <count> to a minimum of 1", sign=-1)
changes("boost", "damage-cards", "[<_:they>] draw <count:n> less damage cards", sign=-1)
_GAINS = "(<_:gets> | draw) <changes:changes-to-attacks> [(against | to) <_:monster>]"
rule("boost", f"((the | that) [attack] card | it) {_GAINS}")(lambda _, changes: changes)
same("boost", "<it:cards-boosted>")
rule("cards-boosted", f"<card:attack-card> [that (inflict | deal) damage] {_GAINS}")(
    lambda _, card, changes: narrowed(changes, *card)
)
rule("boost", f"(the | your) first attack card [<_:they> play] (this | each | in your) turn {_GAINS}")(
    lambda _, changes: narrowed(changes, combat.FirstCard())
)


@rule("ability", "<_:when> <occasions> <boost>", "<boost> <_:when> <occasions>")
def _boosted(_: Context, occasions: Conditions, boost: Ability) -> Ability:
    """Playing a card with Combo needs no asking: only such a card has a Combo to reduce."""
    needed = [each for each in occasions if each != combat.CardHas("combo") or "combo" not in boost.modify]
    return narrowed(boost, *needed)


same("standing", "<it:cards-boosted>")


@rule(
    "ability",
    "<_:when> <_:they> draw damage cards draw <count> damage cards [and] then choose <back:n> damage cards "
    "to (place | put) [back] on top of <_:damage-deck> [before inflicting damage [to <_:monster>]]",
)
def _sifted(_: Context, count: int, back: int) -> Ability | None:
    return Ability(modify={"spare-damage-cards": count}) if count == back else None


rule(
    "ability",
    "<_:when> <_:they> [would] draw a elemental damage card draw <n> [elemental damage] cards [instead] "
    "(before choosing | [and] [then] choose) 1 to resolve",
)(lambda _, n: Ability(modify={"spare-elemental-cards": n - 1}))


@rule(
    "ability",
    "<_:when> <occasions> instead of placing (a | the) [<_:element>] elemental token draw <count> elemental "
    "damage cards [this does not (affect | effect) monsters with <immune:element> immunity]",
)
def _in_place_of_a_token(_: Context, occasions: Conditions, count: int, immune: str = "") -> Ability | None:
    """No token is placed on a monster that is immune to the card's element, so nothing takes its place."""
    if immune and combat.CardHas(immune) not in occasions:
        return None
    return narrowed(Ability(instead="element-placed", do=(monster.ElementalDamage(count),)), *occasions)


# Triggers, and what they do

for _period in ("quest", "turn"):
    rule("limit", f"<times> (per | a | each) {_period}")(lambda _, times, per=_period: Limit(per, times))
rule("trigger", "<_:wearer> (plays | uses) <card:attack-card>")(
    lambda _, card: narrowed(Ability("card-resolved"), *card)
)
WORDINGS.phrase("dodges", "<_:wearer> [successfully] dodges [(a | <_:monster>) [monster] attack]")
means("trigger", Ability("hunter-sharpens"), "<_:wearer> (uses | performs | takes) (a | the) sharpen action")
rule("effect", "place <count> <symbol:card-symbol> tokens [on <_:monster> [physiology card]]")(
    lambda _, count, symbol: (
        (monster.AfflictMonster(symbol),) * count
        if symbol in ELEMENTS + AILMENTS and 0 < count <= MOST_REPEATS
        else None
    )
)
verb(
    hunters.DiscardDodge,
    "discard (your | the) attack cards instead of placing them on <_:stamina-board>",
    symbol="predicate",
)
verb(
    hunters.MixActions,
    "may (use | perform | take) [both] combat [actions] and preparation actions (during | in) the same turn",
    symbol="predicate",
)
verb(hunters.SwapThreat, "may swap your hunter token with another hunter", symbol="predicate")
rule("ability", "<limit> [(during | on) your turn] <_:wearer> <do:predicates>")(
    lambda _, limit, do: Ability("hunter-chooses", do=do, limit=limit)
)
rule(
    "ability",
    "if <_:wearer> (inflicts | deals) [1 or more | any] damage to <_:monster> during your turn <do:sequence>",
)(lambda _, do: Ability("monster-attacked", do=do, limit=Limit("turn")))
means(
    "ability",
    Ability("potion-found", do=(EachHunter((hunters.HealHunter("all"),)),)),
    "during the gathering phase when <_:group> gain a potion they may [immediately] recover to full health "
    "[without spending a potion]",
)

# Changed rules

_CANNOT_SUFFER = "<_:wearer> (can not (suffer [from] | be) | does not suffer | is immune to)"
rule("standing", f"{_CANNOT_SUFFER} [the] <ailment> [[status] ailment]")(
    lambda _, ailment: Ability(switch=f"immune-{ailment}")
)
means(
    "standing",
    Ability(if_=combat.Phase("gathering"), switch="no-damage"),
    f"{_CANNOT_SUFFER} [any] damage during the gathering phase",
)
means(
    "ability",
    Ability(switch="ignore-ponds"),
    "<_:when> <_:wearer> (moves onto | enters) [a] pond [node] <_:they> do not discard [a | any] "
    "damage cards",
)
rule("ability", "<_:when> <_:wearer> walks <_:they> [may] move [up to] <n> nodes [instead of 1]")(
    lambda _, n: Ability(modify={"walk": n - _WALK})
)
_FURTHER = "<_:they> [may] move (+ <count:n> | <count:n> (additional | extra | more)) nodes"
changes("ability", "walk", f"<_:when> <_:wearer> walks {_FURTHER}")
changes("ability", "sprint", f"<_:when> <_:wearer> sprints {_FURTHER}")
changes("ability", "dodge-move", f"<_:when> <_:dodges> {_FURTHER}")
rule("ability", "[<limit>] <_:when> <_:dodges> <do:sequence>")(
    lambda _, do, limit=None: Ability("hunter-dodges", do=do, limit=limit)
)
changes(
    "ability",
    "dodge-agility",
    "<_:when> <_:wearer> (dodges | attempts to dodge) [a [monster] attack] [<_:they>] "
    "(gain | add) <count> agility",
    "<_:when> dodging <_:wearer> (gains | adds) <count> agility",
)
changes(
    "ability",
    "healing",
    "<_:when> <_:wearer> recovers health from anything (that is not | but | other than) a potion [<_:they>] "
    "recover (+ <count:n> | <count:n> (additional | extra | more)) health",
)
rule("standing", "<_:wearer> may use your palico [ability | card] <times> per quest")(
    lambda _, times: Ability(modify={"palico-uses": times - 1})
)
changes(
    "ability",
    "resistance",
    "<_:when> <_:wearer> [would] suffers elemental damage reduce (it | (the | that) damage) by <count:n>",
    "reduce (all | any) elemental damage [that] <_:wearer> suffers by <count:n>",
)


@rule(
    "ability",
    "[<limit>] <_:when> <_:wearer> would faint [instead] "
    "(<_:they> (recover to | are left with | remain at) <n> health | set your health to <n>) [instead]",
)
def _spared(_: Context, n: int, limit: Limit | None = None) -> Ability:
    """A hunter who is spared has 1 health before the effects run."""
    do = hunters.HealHunter(n - 1) if n > 1 else Say(Text("the hunter is left with 1 health"))
    return Ability(instead="hunter-faints", do=(do,), limit=limit)


changes(
    "standing",
    "hand-size",
    "increase <_:wearer> [maximum] hand size by <count:n>",
    "<_:wearer> [maximum] hand size is increased by <count:n>",
)
rule("standing", "this hunter <_:gets> <changes:changes-to-hunter>")(lambda _, changes: changes)
