"""A hunter's turn, hand and dodges.

A turn frees one slot of the stamina board, and attacks, sprints and dodges all take slots. So each is
weighed against what a slot could otherwise earn.
"""

from collections.abc import Mapping, Sequence

from questwright.games.monster_hunter.bots import danger, footwork, worth
from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.board import ADJACENT, DISTANCE
from questwright.games.monster_hunter.model.symbols import FULL_HEALTH
from questwright.games.monster_hunter.rules import attacks, hunters, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.hunter_turn import Act
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.monster_turn import Blow
from questwright.games.monster_hunter.rules.movement import Stride
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.rules import Ability, Effects

_KEEP = 0.9
"""A card stays in hand if it earns this share of a slot's worth."""
_DODGE_CARD = 1.0
"""What a dodge costs for each card, in slots."""
_POTION = 8
"""The health and the slots that a potion should restore between them."""
_POTION_ALONE = 11
"""The same where the turn could go to attacks instead."""
_WORTH_A_DODGE = 4.0
"""Slots are kept free against a hit that would cost this many."""
_BLUNT = 2
"""With fewer damage cards than this, a turn goes to sharpening."""
_RIPE = 0.75
"""The share of its best that something with few uses should give."""


def _last_turn(hunt: Hunt) -> bool:
    """Say whether the hunter may get no other turn, so that nothing is worth saving."""
    return len(hunt.time.deck.cards) < len(hunt.hunters)


def _closing(hunt: Hunt) -> bool:
    return len(hunt.time.deck.cards) <= 3 * len(hunt.hunters)


def wants_potion(hunt: Hunt, hunter: Hunter, *, costs_a_turn: bool = False) -> bool:
    restored = FULL_HEALTH - hunter.health + len(hunter.stamina)
    if costs_a_turn:
        return restored >= _POTION_ALONE and not _last_turn(hunt)
    return restored >= (_POTION / 2 if hunt.party.potions > 1 or _closing(hunt) else _POTION)


def _is_ripe(hunt: Hunt, hunter: Hunter, effects: Effects) -> bool:
    """Say whether now is the time for something that has few uses."""
    gain = worth.now(hunt, hunter, effects)
    return gain > 0 and (_closing(hunt) or gain >= _RIPE * worth.at_best(effects))


def wants_ability(hunt: Hunt, ability: Ability) -> bool:
    """One that takes the place of a misfortune is always wanted. Others must do some good."""
    if ability.instead or not hunt.hunting:
        return True
    return any(worth.now(hunt, hunter, ability.do) > 0 for hunter in hunt.standing)


def readiness(hunt: Hunt, about: None, hunter: Hunter) -> float:
    """Let whoever is in most need go first, as the monster may act before the others do."""
    return -1 if hunter.fainted else len(hunter.stamina) + FULL_HEALTH - hunter.health


def action(hunt: Hunt, turn: Turn, options: Mapping[str, Act]) -> str:
    hunter = turn.hunter
    if not turn.used and "palico" in options:
        palico = hunter.palico or hunter.borrowed_palico
        if palico and _is_ripe(hunt, hunter, palico.do):
            return "palico"
    if hunt.abilities.about("hunter-chooses"):
        for key, act in options.items():
            if act.ability and _is_ripe(hunt, hunter, act.ability.ability.do):
                return key
    if "sharpen" in options and _is_blunt(hunt, hunter):
        return "sharpen"
    if "potion" in options and wants_potion(hunt, hunter, costs_a_turn=not (turn.actions or turn.mixed)):
        one_blow_left = hunt.monster.health <= worth.kit_of(hunt, hunter).slot and hunter.free_slots
        if not one_blow_left:
            return "potion"
    if (card := _next_card(hunt, turn)) and (way := _way_to_play(hunt, turn, card, options)):
        return way
    if "sharpen" in options and hunter.damage_deck.discards:
        return "sharpen"
    return "walk" if "walk" in options and footwork.worth_walking(hunt, hunter) else "end"


def _is_blunt(hunt: Hunt, hunter: Hunter) -> bool:
    deck = hunter.damage_deck
    return len(deck.cards) < _BLUNT and bool(deck.discards) and not (deck.cards and _last_turn(hunt))


def _spare_slots(hunt: Hunt, hunter: Hunter) -> int:
    """Keep room to dodge a hit that would be grave, counting the slot that the time card will free."""
    slots = hunters.usable_slots(hunter)
    if not 0 < slots <= 2 or _last_turn(hunt):
        return slots
    coming = danger.forecast(hunt)
    if danger.of_the_next_hit(hunt, hunter, coming) < _WORTH_A_DODGE:
        return slots
    return slots + 1 - min(3, danger.cards_to_dodge(hunter, coming.dodge))


def _next_card(hunt: Hunt, turn: Turn) -> AttackCard | None:
    """Return the card to play next, if any is worth it, whether or not it is in reach yet."""
    if turn.actions == "preparation" and not turn.mixed:
        return None
    hunter = turn.hunter
    room = min(turn.cards_left, _spare_slots(hunt, hunter)) if turn.cards_left else 0
    cards = hunter.hand if room > 0 else [card for card in hunter.hand if card.stamina == "none"]
    if not cards:
        return None
    if attack := _best_attack(hunt, turn, cards, room):
        return attack
    for card in cards:
        if not card.damage and _worth_playing(hunt, hunter, card):
            return card
    return None


def _worth_playing(hunt: Hunt, hunter: Hunter, card: AttackCard) -> bool:
    """Weigh a card that does no damage. Cards that combos stand on stay on the stamina board."""
    kit, face_up = worth.kit_of(hunt, hunter), hunter.face_up_cards
    if card.combo and attacks.combo(hunt, hunter, card) > face_up:
        return False
    if card in kit.recovering and face_up == len(hunter.stamina) <= kit.combo + 1:
        return False
    if card.stamina == "none":
        return worth.now(hunt, hunter, card.do) > 0 if card.do else kit.extras[card] > 0
    return face_up < kit.combo or kit.in_hand[card] > _KEEP


def _best_attack(hunt: Hunt, turn: Turn, cards: Sequence[AttackCard], room: int) -> AttackCard | None:
    """Pick among cards that there is room for. `room` is how many more may take a slot."""
    hunter, monster = turn.hunter, hunt.monster
    if not (sharp := len(hunter.damage_deck.cards)):
        return None
    kit, face_up = worth.kit_of(hunt, hunter), hunter.face_up_cards
    distance = DISTANCE[hunter.node][monster.node] - (0 if "walk" in turn.used else 1)
    best, most = None, 0.0
    for card in cards:
        if not card.damage:
            continue
        if card.combo > face_up and attacks.combo(hunt, hunter, card) > face_up:
            continue
        drawn = card.damage if card.damage < sharp else sharp
        value = max(1, drawn * kit.damage_card - kit.armour) + kit.extras[card]
        if card.stamina == "none":
            value += kit.slot
        elif card.stamina == "end" and room > 1 and sharp > card.damage:
            value = 0.1  # It ends the turn, so others go first.
        if distance > 1 and distance > attacks.reach_with_movement(hunt, hunter, card):
            value /= 4
        if value > most:
            best, most = card, value
    return best


def _way_to_play(hunt: Hunt, turn: Turn, card: AttackCard, options: Mapping[str, Act]) -> str | None:
    """Play a card, or first get in reach or round to a softer part."""
    hunter, key = turn.hunter, f"attack:{card.id}"
    if key in options:
        walk_first = card.damage and "walk" in options and _softer_nearby(hunt, hunter, card)
        return "walk" if walk_first else key
    for free_move in ("walk", "rock"):
        if free_move in options:
            return free_move
    if hunters.usable_slots(hunter) < (2 if _last_turn(hunt) else 4):
        return None
    gap = DISTANCE[hunter.node][hunt.monster.node] - attacks.reach_with_movement(hunt, hunter, card)
    spare = [each for each in hunter.hand if each is not card and each.agility >= gap]
    key = f"sprint:{min(spare, key=lambda each: each.damage).id}" if spare else ""
    return key if key in options else None


def _softer_nearby(hunt: Hunt, hunter: Hunter, card: AttackCard) -> bool:
    armours, distances = footwork.armour_by_node(hunt, hunter), DISTANCE[hunt.monster.node]
    if (here := armours[hunter.node]) == min(armours):
        return False
    reach = attacks.reach_with_movement(hunt, hunter, card)
    return any(armours[node] < here and 0 < distances[node] <= reach for node in ADJACENT[hunter.node])


def step(hunt: Hunt, stride: Stride, options: Mapping[str, int]) -> str:
    hunter, turn, reach = stride.hunter, hunt.turn, None
    if turn and turn.hunter is hunter and not hunter.playing:
        card = _next_card(hunt, turn)
        reach = attacks.reach_with_movement(hunt, hunter, card) if card and card.range else None
    return footwork.step_with(hunt, stride, options, reach)


def dodge(hunt: Hunt, blow: Blow, options: Mapping[str, Sequence[AttackCard]]) -> str:
    """Dodge with the fewest and weakest cards, if the hit would cost more than their slots."""
    hunter = blow.hunter
    in_hand = worth.kit_of(hunt, hunter).in_hand
    best, least = "-", danger.of_a_hit(hunt, hunter, blow.damage, blow.ailment)
    for key, cards in options.items():
        if cards and (cost := _DODGE_CARD * len(cards)) < least:
            cost += 0.1 * sum([in_hand[card] for card in cards])
            if cost < least:
                best, least = key, cost
    return best


def part(hunt: Hunt, hunter: Hunter, target: Part) -> float:
    breaking = hunter.playing and hunter.playing.break_ and not target.broken
    progress = 0.5 + target.tokens / target.card.break_ if breaking else 0
    return progress - wounds.part_armour(hunt, target, hunter)


def discard(hunt: Hunt, hunter: Hunter, options: Mapping[str, AttackCard | None]) -> str:
    """Keep strong cards that can be played and the best dodge, and look for better than the rest."""
    kit, hand = worth.kit_of(hunt, hunter), hunter.hand
    for card in hand:
        if kit.in_hand[card] < _KEEP:
            nimblest = all(other is card or other.agility < card.agility for other in hand)
            if not nimblest or hand.count(card) > 1:
                return card.id
        elif (card.combo > 1 or card in kit.recovering) and hand.count(card) > 1:
            return card.id
    return "-"


def least_useful(hunt: Hunt, hunter: Hunter, options: Mapping[str, AttackCard]) -> str:
    in_hand = worth.kit_of(hunt, hunter).in_hand
    return min(options, key=lambda key: in_hand[options[key]] + 0.2 * options[key].agility)
