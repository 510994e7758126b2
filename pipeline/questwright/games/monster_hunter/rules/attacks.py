"""Playing an attack card."""

from questwright.games.monster_hunter.model import AttackCard, DamageCard
from questwright.games.monster_hunter.model.board import DISTANCE
from questwright.games.monster_hunter.model.symbols import ELEMENTS
from questwright.games.monster_hunter.rules import hunters, movement, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter

_ANYWHERE = 99


def reach(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    if not card.range:
        return _ANYWHERE
    if not hunt.abilities.about("attack-range"):  # Bots ask this for every card at every step.
        return card.range
    return max(1, hunters.card_value(hunt, hunter, card, "attack-range", card.range))


def combo(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    return hunters.card_value(hunt, hunter, card, "combo", card.combo) if card.combo else 0


def reach_with_movement(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    first = card.move_first
    return reach(hunt, hunter, card) + (first.nodes if first and first.direction != "away" else 0)


def playable(hunt: Hunt, turn: Turn) -> list[AttackCard]:
    """Return each card in hand, once, that the turn, the stamina board, the combo and the range allow."""
    if not turn.allows("combat"):
        return []
    hunter = turn.hunter
    room = turn.cards_left > 0 and hunters.usable_slots(hunter) > 0
    face_up, distance = hunter.face_up_cards, DISTANCE[hunter.node][hunt.monster.node]
    cards: list[AttackCard] = []
    for card in hunter.hand:
        if (not room and card.stamina != "none") or card in cards:
            continue
        if card.combo and combo(hunt, hunter, card) > face_up:
            continue
        if distance <= 1 or distance <= reach_with_movement(hunt, hunter, card):
            cards.append(card)
    return cards


def play_attack(hunt: Hunt, turn: Turn, card: AttackCard) -> None:
    hunter = turn.hunter
    hunter.hand.remove(card)
    hunter.playing = hunt.card = card
    hunt.table.saw(card)
    aimed = bool(card.damage or card.break_ or card.inflicts)
    if aimed and hunt.rules.part_comes_first:
        hunt.part = choose_part(hunt, hunter)
    if card.abilities:
        hunt.abilities.add(card.abilities, hunter, "card")
    if card.do:
        hunt.run_as([hunter], card.do)
    hunt.attack_damage = 0
    if card.move_first and hunter.on_board:
        direction, nodes = card.move_first
        movement.move_hunter(hunt, hunter, nodes, direction, within=reach(hunt, hunter, card))
    in_range = hunter.on_board and DISTANCE[hunter.node][hunt.monster.node] <= reach(hunt, hunter, card)
    if in_range and aimed:
        hunt.part = hunt.part or choose_part(hunt, hunter)
        hunter.deeds.add("attacked")
        hunt.abilities.fire("part-attacked", hunter)
        if hunter.on_board:
            strike(hunt, hunter, card, hunt.part)
    if card.move_after and hunter.on_board:
        movement.move_hunter(hunt, hunter, card.move_after.nodes, card.move_after.direction)
    hunter.playing = None
    if card.stamina != "none" and hunter.on_board and hunter.free_slots:
        hunter.stamina.append((card, True))
    else:
        hunter.attack_deck.discard(card)
    turn.cards_left -= card.stamina != "none"
    turn.over = card.stamina == "end"
    if hunt.attack_damage:
        hunt.abilities.fire("monster-attacked", hunter)
    hunt.abilities.fire("card-resolved", hunter)
    hunt.abilities.end("card")
    turn.cards_played += 1
    hunt.card = hunt.part = None


def choose_part(hunt: Hunt, hunter: Hunter) -> Part:
    parts = {part.key: part for part in hunt.monster.parts_from(hunter.node)}
    return hunt.table.decide(hunter.seat, "part", parts, hunter)


def draw_damage(hunt: Hunt, hunter: Hunter, count: int) -> list[DamageCard]:
    """Draw damage cards. A hunter who may draw more puts the extra number back, the last on top."""
    deck = hunter.damage_deck
    drawn = deck.deal(count + hunt.abilities.value("spare-damage-cards", 0, hunter))
    while len(drawn) > count:
        values = {str(card.value): card for card in drawn}
        back = hunt.table.decide(hunter.seat, "put-back", values, hunter)
        drawn.remove(back)
        deck.cards.append(back)
    deck.discard(*drawn)
    return drawn


def strike(hunt: Hunt, hunter: Hunter, card: AttackCard, part: Part) -> None:
    abilities, blunt = hunt.abilities, not hunter.damage_deck
    tokens, damage = card.break_, 0
    if card.damage and not blunt:
        abilities.begin("next-attack")
        drawn = draw_damage(hunt, hunter, abilities.value("damage-cards", card.damage, hunter))
        total = sum([each.value for each in drawn]) * (
            2 if abilities.switched("double-damage", hunter) else 1
        )
        armour = wounds.part_armour(hunt, part, hunter)
        damage = max(1, abilities.value("attack-damage", total, hunter) - armour) if drawn else 0
        tokens = abilities.value("break", tokens, hunter)
        hunt.table.emit("strike", hunter=hunter, part=part, drawn=drawn, armour=armour)
    elif card.damage:
        hunt.table.emit("blunt", hunter=hunter)
    # The tokens go on before the damage, so that the killing blow can still break a part.
    breaks = wounds.mark_break(hunt, part, tokens)
    hunt.attack_damage = damage
    hunt.table.tally("damage-dealt", hunter.id, min(damage, hunt.monster.health))
    wounds.damage_monster(hunt, damage)
    abilities.end("next-attack")
    if card.inflicts and not (blunt and card.inflicts in ELEMENTS):
        wounds.place_token(hunt, card.inflicts, hunter)
    elif card.inflicts and hunt.rules.blunt_places_elements:
        wounds.place_harmless_token(hunt, card.inflicts)
    if breaks:
        wounds.resolve_break(hunt, part)
        abilities.fire("hunter-breaks-part", hunter)
