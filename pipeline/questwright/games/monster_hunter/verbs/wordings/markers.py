"""Tokens on the monster, on its parts and on nodes."""

from dataclasses import replace

from questwright.games.monster_hunter.verbs import combat
from questwright.games.monster_hunter.verbs.markers import NoTokens, PlaceTokens, RemoveTokens, Tokens
from questwright.rules import Ability, Effects
from questwright.rules.conditions import Not
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings
from questwright.rules.values import ALL

WORDINGS = Wordings()
rule, verb = WORDINGS.rule, WORDINGS.verb

_HOLDERS = {
    "monster": "<_:monster> [physiology card]",
    "part": "(that | this | the (selected | attacked)) [body] part",
    "each-part": "(each | every | all) [[of] <_:monster>] [body] parts",
    "hunter": "<_:the-hunter> | them",
    "monster-node": "<_:monster> [current] node | the (node <_:monster> is on | same node as <_:monster>)",
    "front-node": "the node (in front of <_:monster> | in the centre of <_:monster> front arc)",
    "adjacent-nodes": "(each | every | all) (node adjacent to <_:monster> | adjacent node)",
    "target-node": "(the | <_:monster>) target [hunter’s] node "
    "| the same node as (the | <_:monster>) target [hunter]",
    "attacked-nodes": "(each | every | all | the) "
    "(attacked node | node (affected | hit | targeted) by the attack)",
    "hunter-node": "(their | <_:the-hunter>) node",
    "board": "the [game] board | (a | any) node of your choice",
}
for _holder, _pattern in _HOLDERS.items():
    WORDINGS.means("holder", _holder, _pattern)
WORDINGS.same("holder", "<_:monster> <it:part> [[body] part]")
WORDINGS.same("tokens", "<it:markers> tokens")

verb(PlaceTokens, "(place | put | add) <count> <token:tokens> (on | onto | to | in) <on:holder>")
verb(PlaceTokens, "<_:monster> gains <count> <token:tokens>", on="monster")
verb(PlaceTokens, "gains <count> <token:tokens>", symbol="predicate", on="hunter")
WORDINGS.same("so-many", "[up to] <it:count>")
WORDINGS.means("so-many", "all", "all [of] [the]", "every", "any")
verb(
    RemoveTokens, "(remove | discard) <count:so-many> <token:tokens> (from | on) <on:holder> [of your choice]"
)
rule("effect", "(remove | discard) all <token:tokens>")(
    lambda _, token: (RemoveTokens(token, "monster", ALL), RemoveTokens(token, "board", ALL))
)

verb(
    Tokens,
    "<on:holder> has <span> <token:tokens>",
    "there are <span> <token:tokens> on <on:holder>",
    "<_:monster> has <span> <token:tokens> on <on:holder>",
)
verb(Tokens, "with <span> <token:tokens> on <on:holder>", symbol="monster-state")
verb(Tokens, "with <span> <token:tokens>", symbol="monster-state", on="monster")
verb(NoTokens, "(without [a | any] | with no) <token:tokens>", symbol="part-state", on="part")
verb(Tokens, "with <span> <token:tokens>", symbol="part-state", on="part")
for _node in ("hunter-node", "monster-node"):
    verb(
        Tokens,
        "a node (with | containing | that (has | contains)) <span> <token:tokens>",
        "the same node as <span> <token:tokens>",
        symbol=_node,
        on=_node,
    )
    verb(Tokens, "a <token:tokens>", "a <token:markers> node", symbol=_node, on=_node, min=1)
WORDINGS.same("whereabouts", "(on | in) <it:hunter-node>")
WORDINGS.same("simple-condition", "<_:monster> is on <it:monster-node>")

rule(
    "ability",
    "attack cards that (inflict | deal) damage but do not have break remove <count> <token:tokens> "
    "from the selected [body] part [as if they had <_:n> break]",
)(
    lambda _, count, token: Ability(
        "monster-attacked", Not(combat.CardHas("break")), do=(RemoveTokens(token, "part", count),)
    )
)


@rule(
    "ability",
    "((when | each time | if) <trigger:event> <do:sequence@that> | <trigger:hunter-who> <do:predicates>) "
    "[and] [then] (remove | discard) (the | that) [<_:markers>] token [from the [game] board]",
)
def _and_remove_it(_: Context, trigger: Ability, do: Effects) -> Ability | None:
    """The token is the one that the hunter has met."""
    if not (isinstance(met := trigger.if_, Tokens) and met.on == "hunter-node"):
        return None
    return replace(trigger, do=(*do, RemoveTokens(met.token, met.on)))
