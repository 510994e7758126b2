"""Short questions that spare a person several decisions. The table is shown as each turn begins."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations

from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.board import NAMES
from questwright.games.monster_hunter.model.symbols import HAND_SIZE
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.rules import attacks, hunters
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.monster_turn import Blow
from questwright.games.monster_hunter.rules.movement import Chase, Stride
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.terminal import hands, moves, prompts
from questwright.games.monster_hunter.verbs.hunters import RecoverStamina
from questwright.rules.wording import as_typed
from questwright.table import Choice, Decision, Offer

_FEW = 6
"""The most lines that one card takes in a menu before its move is asked for apart."""


def offer(decision: Decision, hunt: Hunt, words: HuntWording, *, in_campaign: bool) -> Offer | None:
    if decision.question == "reward" and not in_campaign:  # Nothing comes after this quest.
        return Offer("", [Choice("", [("reward", next(iter(decision.options)))])])
    if not hunt.under_way:
        return None
    return _SHORTER.get(decision.question, _as_it_is)(decision, hunt, words)


def _brief(question: str, choices: Sequence[Choice]) -> Offer:
    return Offer(question, choices, in_columns=True, shows_table=False)


def _as_it_is(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    choices = [
        Choice(as_typed(prompts.label(decision, key, hunt, words)), [(decision.question, key)])
        for key in decision.options
    ]
    on_the_board = decision.question in ("token-node", "take-token", "monster-step")
    return Offer(
        prompts.ask(decision), choices, in_columns=True, shows_table=on_the_board or not hunt.hunting
    )


def _state(hunter: Hunter) -> str:
    return f"health {hunter.health}, free slots {hunters.usable_slots(hunter)}"


def _who(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    choices = [Choice(hunter.name, [("turn", key)]) for key, hunter in decision.options.items()]
    states = ["fainted" if each.fainted else _state(each) for each in decision.options.values()]
    return _brief(f"Who takes the next turn? ({'; '.join(states)})", choices)


def _move(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    hunter = decision.about.hunter
    question = f"Where does {hunter.name} move, from {moves.node_label(hunt, hunter.node)}?"
    return _brief(question, moves.of_a_hunter(hunt, decision.about))


def _one_node(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    choices = [
        Choice(moves.node_label(hunt, node), [(decision.question, key)])
        for key, node in decision.options.items()
    ]
    if decision.question == "place":
        return Offer(
            f"{prompts.ask(decision)} (Node, arc, distance to the monster)", choices, in_columns=True
        )
    return _brief(prompts.ask(decision), choices)


def _monster_move(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    """Where its path sets rules off, ask for each node."""
    if not isinstance(decision.about, Chase) or hunt.abilities.about("monster-enters"):
        return _as_it_is(decision, hunt, words)
    standing = ", ".join(NAMES[hunter.node] for hunter in hunt.standing)
    question = f"Where does the monster move, from {NAMES[hunt.monster.node]}? Hunters are at {standing}."
    return _brief(question, moves.of_the_monster(hunt, decision.about))


def _discards(hunter: Hunter) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Yield each set of cards that could be discarded, in letters and as steps."""
    hand = sorted(hunter.hand, key=lambda card: card.id)
    for size in range(len(hand) + 1):
        for cards in dict.fromkeys(combinations(hand, size)):
            yield hands.spelled(hunter, cards), [*(("discard", card.id) for card in cards), ("discard", "-")]


def _discard(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    hunter: Hunter = decision.about
    if len(hunter.hand) > HAND_SIZE:
        return _as_it_is(decision, hunt, words)
    choices = [Choice(cards or "None", steps) for cards, steps in _discards(hunter)]
    return _brief(f"What does {hunter.name} discard? {hands.in_brief(hunt, hunter)}", choices)


def _dodge(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    blow: Blow = decision.about
    hunter = blow.hunter
    choices = [
        Choice(hands.spelled(hunter, cards) or "No", [("dodge", key)])
        for key, cards in decision.options.items()
    ]
    harm = f"{blow.damage} damage and {blow.ailment}" if blow.ailment else f"{blow.damage} damage"
    question = f"{hunter.name} ({_state(hunter)}) faces {harm}. Dodge with agility {blow.dodge}?"
    return _brief(f"{question} {hands.in_brief(hunt, hunter)}", choices)


def _action(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    turn: Turn = decision.about
    hunter, choices = turn.hunter, []
    ends_with_discards = turn.used and 0 < len(hunter.hand) < HAND_SIZE
    for key, act in decision.options.items():
        first = ("action", key)
        if act.verb == "attack":
            choices += _attacks(hunt, hunter, act.card, first)
        elif act.verb == "sprint":
            nodes = hunters.sprint(hunt, hunter, act.card)
            choices.append(Choice(f"Sprint {nodes} with {hands.spelled(hunter, [act.card])}", [first]))
        elif act.verb == "end" and ends_with_discards:
            choices.append(Choice("End, discard later", [first]))
        elif act.verb == "walk" and hunt.abilities.value("walk", 1, hunter) == 1:
            walks = moves.of_a_hunter(hunt, Stride(hunter, 1, at_least=1))
            choices += [Choice(f"To {walk.label}", [first, *walk.steps]) for walk in walks]
        elif act.verb == "sharpen" and not (
            hunter.damage_deck.discards or hunt.abilities.about("hunter-sharpens")
        ):
            continue
        elif act.verb == "palico" and turn.used:
            choices.append(Choice("Call the Palico", [first]))
        else:
            choices.append(Choice(as_typed(prompts.label(decision, key, hunt, words)), [first]))
    if ends_with_discards:
        for cards, steps in _discards(hunter):
            choices.append(
                Choice(f"End, discard {cards}" if cards else "End, keep all", [("action", "end"), *steps])
            )
    question = f"What does {hunter.name} do? Attack cards left: {turn.cards_left}."
    if turn.used:
        question = f"{hands.in_brief(hunt, hunter)}\n{question} Free slots: {hunters.usable_slots(hunter)}."
    return Offer(question.lstrip(), choices, in_columns=True, shows_table=not turn.used)


def _attacks(hunt: Hunt, hunter: Hunter, card: AttackCard, first: tuple[str, str]) -> list[Choice]:
    """Offer a card against each part in reach, with a few ways to make its first move or to free a slot."""
    plays = [Choice(f"{hands.spelled(hunter, [card])}) {card.name}", [first])]
    if card.damage or card.break_ or card.inflicts:
        parts = hunt.monster.parts_from(hunter.node)
        plays = _then(plays, [Choice(f" on {part.key}", [("part", part.key)]) for part in parts])
    match card.do:
        case (RecoverStamina(count=1),) if hunter.stamina:
            slots = {
                each.name if face_up else "a face-down card": str(slot)
                for slot, (each, face_up) in enumerate(hunter.stamina, 1)
            }
            freeing = [Choice(f", free {name}", [("recover", slot)]) for name, slot in slots.items()]
            return _then(plays, [*freeing, Choice("", [("recover", "stop")])])
        case () if card.move_first and not card.abilities:
            direction, nodes = card.move_first
            ways = moves.of_a_hunter(
                hunt, Stride(hunter, nodes, direction, 0, attacks.reach(hunt, hunter, card))
            )
            if len(ways) > 1 and len(plays) * len(ways) <= _FEW:
                return _then(plays, [Choice(f", {way.label}", way.steps) for way in ways])
    return plays


def _then(firsts: Sequence[Choice], seconds: Sequence[Choice]) -> list[Choice]:
    return [Choice(one.label + two.label, [*one.steps, *two.steps]) for one in firsts for two in seconds]


def _sharpen(decision: Decision, hunt: Hunt, words: HuntWording) -> Offer:
    """With no damage cards left, declining could only do worse."""
    if decision.about.damage_deck.cards:
        return _as_it_is(decision, hunt, words)
    return Offer("", [Choice("Sharpen", [("sharpen", "yes")])])


_SHORTER: Mapping[str, Callable[[Decision, Hunt, HuntWording], Offer]] = {
    "turn": _who,
    "step": _move,
    "place": _one_node,
    "leap": _one_node,
    "monster-step": _monster_move,
    "discard": _discard,
    "dodge": _dodge,
    "action": _action,
    "sharpen": _sharpen,
}
