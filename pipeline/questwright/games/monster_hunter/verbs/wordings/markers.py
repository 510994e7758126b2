"""Tokens on the monster, on its parts and on nodes."""

from dataclasses import replace
from typing import Any

from questwright.games.monster_hunter.verbs import combat
from questwright.games.monster_hunter.verbs.behaviours import NextBehaviour
from questwright.games.monster_hunter.verbs.markers import (
    NearToken,
    NoTokens,
    PlaceTokens,
    RemoveTokens,
    Tokens,
)
from questwright.rules import Ability, Condition, Effects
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
    "monster-node": "<_:monster> [current] node "
    "| the (node [that] <_:monster> (is on | occupies) | same node as <_:monster>)",
    "front-node": "the node (in front of <_:monster> | in the centre of <_:monster> front arc)",
    "adjacent-nodes": "(each | every | all) (node adjacent to <_:monster> | adjacent node)",
    "target-node": "(the | <_:monster>) target [hunter’s] node "
    "| the same node as (the | <_:monster>) target [hunter]",
    "attacked-nodes": "(each | every | all | the) "
    "(attacked node | node (affected | hit | targeted) by the attack)",
    "hunter-node": "(their | <_:the-hunter>) node",
    "board": "the [game] board | a node of your choice | any node [of your choice]",
}
for _holder, _pattern in _HOLDERS.items():
    WORDINGS.means("holder", _holder, _pattern)
WORDINGS.same("holder", "<_:monster> <it:part> [[body] part]")
WORDINGS.same("tokens", "<it:markers> tokens")
WORDINGS.phrase("remove-it", "(remove | discard) (the | that) [<_:markers>] token [from the [game] board]")

verb(PlaceTokens, "(place | put | add) <count> <token:tokens> (on | onto | to | in) <on:holder>")
verb(PlaceTokens, "<_:monster> (places | leaves | drops) <count> <token:tokens> on <on:holder>")
verb(PlaceTokens, "<_:monster> gains <count> <token:tokens>", on="monster")
verb(PlaceTokens, "gains <count> <token:tokens>", symbol="predicate", on="hunter")
WORDINGS.same("so-many", "[up to] <it:count>")
WORDINGS.means("so-many", "all", "all [of] [the]", "every", "any")
verb(
    RemoveTokens,
    "(remove | discard) <count:so-many> <token:tokens> [of your choice] (from | on) <on:holder> "
    "[of your choice]",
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
    verb(
        Tokens,
        "[a] <token:tokens>",
        "[a] <token:markers> node",
        "[a] node (with | containing) <token:tokens>",
        symbol=_node,
        on=_node,
        min=1,
    )
verb(
    NearToken,
    "(on or adjacent to | within 1 node of) [a node (with | containing)] (a | any) <token:tokens>",
    symbol="whereabouts",
)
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
    "[and] [then] <_:remove-it>",
    "(when | each time | if) <trigger:event> <_:remove-it> [[and] [then] <do:sequence@that>]",
)
def _spending_the_token(_: Context, trigger: Ability, do: Effects = ()) -> Ability | None:
    """The token is the one that the hunter or the monster has met."""
    if not (isinstance(met := trigger.if_, Tokens) and met.on in ("hunter-node", "monster-node")):
        return None
    return replace(trigger, do=(*do, RemoveTokens(met.token, met.on)))


@rule("ability", "(when | if | once) <condition> <do:sequence>")
def _threshold_for_a_card(_: Context, condition: Condition[Any], do: Effects) -> Ability | None:
    """A card that takes the place of a draw is asked for when the draw would be made."""
    if isinstance(condition, Tokens) and isinstance(do[0], NextBehaviour):
        return Ability("monster-turn-starts", condition, do=do)
    return None
