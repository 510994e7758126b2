"""What befalls the monster: damage, broken parts, elements and ailments."""

from questwright.games.monster_hunter.model.symbols import ELEMENTS
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter


def part_armour(hunt: Hunt, part: Part, hunter: Hunter) -> int:
    attacked, hunt.part = hunt.part, part
    armour = hunt.abilities.value("monster-armour", max(0, part.card.armour + part.extra_armour), hunter)
    hunt.part = attacked
    return max(0, armour - 1) if "blast" in hunt.monster.ailments else armour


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


def place_token(hunt: Hunt, symbol: str, hunter: Hunter | None = None) -> None:
    """Place an element or ailment token, which takes effect once the tokens match the resistance."""
    monster = hunt.monster
    resistance = monster.physiology.resistances[symbol]
    if isinstance(resistance, str):
        return
    by_attack = hunter is not None and symbol in ELEMENTS
    if by_attack and hunt.abilities.replaced("element-placed", hunter):
        return
    monster.tokens[symbol] += 1
    if monster.tokens[symbol] >= resistance:
        monster.tokens[symbol] = 0
        hunt.table.emit("monster-ailment", symbol=symbol)
        if symbol in ELEMENTS:
            elemental_damage(hunt, hunter)
        else:
            monster.ailments.append(symbol)
    if by_attack:
        hunt.abilities.fire("element-placed", hunter)


def place_harmless_token(hunt: Hunt, element: str) -> None:
    """A blunt weapon causes no damage, so its token waits for the next of that element."""
    if hunt.monster.physiology.resistances[element] != "immune":
        hunt.monster.tokens[element] += 1


def elemental_damage(hunt: Hunt, hunter: Hunter | None) -> None:
    """Draw an elemental damage card. A hunter who may draw more resolves one of them."""
    spare = hunt.abilities.value("spare-elemental-cards", 0, hunter) if hunter else 0
    if drawn := hunt.elemental_deck.deal(1 + spare):
        hunt.elemental_deck.discard(*drawn)
        values = {str(card.value): card.value for card in drawn}
        seat = hunter.seat if hunter else None
        damage_monster(hunt, hunt.table.decide(seat, "elemental-card", values) if spare else drawn[0].value)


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
    attacked, hunt.part = hunt.part, part
    hunt.run_as(hunt.hunters, part.card.do)
    hunt.part = attacked


def add_break(hunt: Hunt, part: Part, count: int) -> None:
    if mark_break(hunt, part, count):
        resolve_break(hunt, part)
