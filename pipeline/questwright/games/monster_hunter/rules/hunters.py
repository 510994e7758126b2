"""What befalls a hunter: damage, ailments and fainting, and the ways to recover."""

from collections.abc import Sequence

from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.symbols import (
    BUSH_COVER,
    FAINTS_TO_FAIL,
    FULL_HEALTH,
    HAND_SIZE,
    STAMINA_SLOTS,
)
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter


def card_value(hunt: Hunt, hunter: Hunter, card: AttackCard, quantity: str, base: int) -> int:
    """Return a quantity of one attack card, whether or not it is being played."""
    if not hunt.abilities.about(quantity):
        return base
    playing, hunt.card = hunt.card, card
    value = hunt.abilities.value(quantity, base, hunter)
    hunt.card = playing
    return value


def armour(hunt: Hunt, hunter: Hunter) -> int:
    total = hunter.weapon.armour
    for piece in hunter.worn.values():
        total += piece.armour
    modified = hunt.abilities.about("card-armour")
    for card, face_up in hunter.stamina:
        if face_up:
            total += card_value(hunt, hunter, card, "card-armour", card.armour) if modified else card.armour
    total = hunt.abilities.value("armour", total, hunter)
    if "blast" in hunter.ailments:
        total -= severity(hunt, hunter, "blast", "blast-armour")
    return max(0, total)


def resistance(hunt: Hunt, hunter: Hunter, element: str) -> int:
    return hunt.abilities.value("resistance", hunter.resistance(element), hunter)


def severity(hunt: Hunt, hunter: Hunter, ailment: str, quantity: str) -> int:
    """Poison takes 2 health and blastblight 2 armour, unless they are the monster's and a rule says not."""
    return hunt.abilities.value(quantity, 2, hunter) if ailment in hunter.monsters_ailments else 2


def agility(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    return card_value(hunt, hunter, card, "agility", card.agility)


def agilities(hunt: Hunt, hunter: Hunter, cards: Sequence[AttackCard]) -> list[int]:
    if hunt.abilities.about("agility"):
        return [agility(hunt, hunter, card) for card in cards]
    return [card.agility for card in cards]


def sprint(hunt: Hunt, hunter: Hunter, card: AttackCard) -> int:
    return card_value(hunt, hunter, card, "sprint", agility(hunt, hunter, card))


def threat(hunt: Hunt, hunter: Hunter) -> int:
    value = hunt.abilities.value("threat", hunter.threat, hunter)
    return value - BUSH_COVER if hunt.terrain.get(hunter.node) == "bush" else value


def usable_slots(hunter: Hunter) -> int:
    """Return how many cards the hunter can place to attack, move or dodge."""
    return 0 if "sleep" in hunter.ailments else STAMINA_SLOTS - len(hunter.stamina)


def lose_health(hunt: Hunt, hunter: Hunter, amount: int) -> None:
    """Hunters faint only in the hunting phase. Before it, they keep 1 health."""
    if amount <= 0 or hunt.abilities.switched("no-damage", hunter):
        return
    hunter.health = max(0 if hunt.hunting else 1, hunter.health - amount)
    hunt.table.emit("hunter-hurt", hunter=hunter, amount=amount)
    if hunter.health:
        hunt.abilities.fire("hunter-damaged", hunter)
    elif not _spared(hunt, hunter):
        faint(hunt, hunter)


def _spared(hunt: Hunt, hunter: Hunter) -> bool:
    """A hunter for whom something else happens instead of fainting is left with 1 health."""
    hunter.health = 1
    if hunt.abilities.replaced("hunter-faints", hunter):
        return True
    hunter.health = 0
    return False


def heal(hunt: Hunt, hunter: Hunter, amount: int) -> None:
    if gained := min(amount, FULL_HEALTH - hunter.health):
        hunter.health += gained
        hunter.deeds.add("healed")
        hunt.table.emit("hunter-heals", hunter=hunter, amount=gained)


def faint(hunt: Hunt, hunter: Hunter) -> None:
    hunter.fainted, hunter.node, hunter.ailments = True, -1, []
    hunter.monsters_ailments.clear()
    hunter.clear_stamina()
    hunt.faints += 1
    hunt.table.tally("faints", hunter.id)
    hunt.table.emit("faint", hunter=hunter)
    if hunt.faints >= FAINTS_TO_FAIL:
        hunt.end(False, "fainted-three-times")
    hunt.time.discard(2)
    hunt.abilities.fire("hunter-faints", hunter)


def afflict(hunt: Hunt, hunter: Hunter, ailment: str) -> None:
    if hunt.abilities.switched(f"immune-{ailment}", hunter):
        hunt.table.emit("immune", hunter=hunter, ailment=ailment)
        return
    earlier, hunt.ailment = hunt.ailment, ailment
    if not hunt.abilities.replaced("hunter-afflicted", hunter):
        _take_ailment(hunt, hunter, ailment)
        hunt.abilities.fire("hunter-afflicted", hunter)
    hunt.ailment = earlier


def _take_ailment(hunt: Hunt, hunter: Hunter, ailment: str) -> None:
    hunt.table.emit("hunter-ailment", hunter=hunter, ailment=ailment)
    if ailment == "stun":
        if hunter.hand and hunter.free_slots:
            hunter.play_face_down(hunt.table.decide(hunter.seat, "stunned", cards_in_hand(hunter), hunter))
    elif ailment == "paralysis":
        discard_down_to(hunt, hunter, 2, "paralysed")
    else:
        hunter.ailments.append(ailment)
        if hunt.monster.behaviour:
            hunter.monsters_ailments.add(ailment)


def cards_in_hand(hunter: Hunter) -> dict[str, AttackCard]:
    return {card.id: card for card in hunter.hand}


def discard(hunter: Hunter, card: AttackCard) -> None:
    hunter.hand.remove(card)
    hunter.attack_deck.discard(card)


def discard_down_to(hunt: Hunt, hunter: Hunter, size: int, question: str) -> None:
    while len(hunter.hand) > size:
        discard(hunter, hunt.table.decide(hunter.seat, question, cards_in_hand(hunter), hunter))


def fill_hand(hunt: Hunt, hunter: Hunter) -> None:
    size = hunt.abilities.value("hand-size", HAND_SIZE, hunter)
    hunter.hand += hunter.attack_deck.deal(size - len(hunter.hand))


def use_potion(hunt: Hunt, hunter: Hunter) -> None:
    hunt.party.potions -= 1
    hunter.deeds.add("drank")
    hunter.clear_stamina()
    hunter.attack_deck.reshuffle()
    heal(hunt, hunter, FULL_HEALTH)
    hunt.abilities.fire("hunter-drinks", hunter)


def sharpen(hunt: Hunt, hunter: Hunter) -> None:
    hunter.damage_deck.reshuffle()
    hunter.deeds.add("sharpened")
    hunt.abilities.fire("hunter-sharpens", hunter)


def recover_stamina(hunt: Hunt, hunter: Hunter, count: int) -> None:
    """Let a hunter discard cards from any slots. The rest slide to the left."""
    for _ in range(count):
        slots = {str(slot + 1): slot for slot in range(len(hunter.stamina))}
        if (slot := hunt.table.decide(hunter.seat, "recover", {**slots, "stop": None}, hunter)) is None:
            return
        hunter.attack_deck.discard(hunter.stamina.pop(slot)[0])


def borrow_palicoes(hunt: Hunt, *, everyone: bool) -> None:
    alone = {hunter.id: hunter for hunter in hunt.hunters if not (hunter.palico or hunter.borrowed_palico)}
    chosen = [hunt.table.decide(None, "lend-palico", alone)] if alone and not everyone else alone.values()
    for hunter in chosen:
        if spare := hunt.party.spare_palicoes():
            hunter.borrowed_palico = hunt.table.chance.pick(spare)
            hunt.table.emit("palico-joins", hunter=hunter, palico=hunter.borrowed_palico)
