"""What befalls the monster: damage, broken parts, elements and ailments."""

from questwright.games.monster_hunter.model.symbols import ELEMENTS
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter


def part_armour(hunt: Hunt, part: Part, hunter: Hunter) -> int:
    return max(
        0,
        hunt.abilities.value("monster-armour", part.card.armour, hunter) - ("blast" in hunt.monster.ailments),
    )


def damage_monster(hunt: Hunt, amount: int) -> None:
    """The monster is slain only in the hunting phase. Before it, it keeps 1 health."""
    monster = hunt.monster
    if amount <= 0 or not monster.health:
        return
    monster.health = max(0 if hunt.hunting else 1, monster.health - amount)
    hunt.turn_damage += amount
    hunt.table.emit("monster-hurt", amount=amount)
    if not monster.health:
        hunt.end(True, "slain")
    hunt.abilities.fire("monster-hurt")


def heal_monster(hunt: Hunt, amount: int) -> None:
    monster = hunt.monster
    if monster.health and (gained := min(amount, monster.physiology.health - monster.health)):
        monster.health += gained
        hunt.table.emit("monster-heals", amount=gained)


def place_token(hunt: Hunt, symbol: str) -> None:
    """Place an element or ailment token, which takes effect once the tokens match the resistance."""
    monster = hunt.monster
    resistance = monster.physiology.resistances[symbol]
    if isinstance(resistance, str):
        return
    monster.tokens[symbol] += 1
    if monster.tokens[symbol] < resistance:
        return
    monster.tokens[symbol] = 0
    hunt.table.emit("monster-ailment", symbol=symbol)
    if symbol not in ELEMENTS:
        monster.ailments.append(symbol)
    elif card := hunt.elemental_deck.draw():
        hunt.elemental_deck.discard(card)
        damage_monster(hunt, card.value)


def mark_break(hunt: Hunt, part: Part, count: int) -> bool:
    """Place break tokens, and say whether they break the part."""
    if part.broken:
        return False
    part.tokens += count
    if part.tokens < part.card.break_:
        return False
    part.tokens, part.broken = 0, True
    hunt.table.tally("parts-broken", part.key)
    hunt.table.emit("part-broken", part=part)
    return True


def resolve_break(hunt: Hunt, part: Part) -> None:
    hunt.abilities.add(part.card.abilities)
    hunt.run_as(hunt.hunters, part.card.do)


def add_break(hunt: Hunt, part: Part, count: int) -> None:
    if mark_break(hunt, part, count):
        resolve_break(hunt, part)
