"""One attack on one target, from the modifier to the retaliation."""

from collections.abc import Sequence

from questwright.games.gloomhaven.model.abilities import Boost, Condition
from questwright.games.gloomhaven.model.mercenaries import Modifier
from questwright.games.gloomhaven.rules import gear
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Character, Figure, Gear, credited
from questwright.games.gloomhaven.rules.hand import use_charge
from questwright.games.gloomhaven.rules.health import afflict, heal, suffer
from questwright.games.gloomhaven.rules.modifiers import modified
from questwright.games.gloomhaven.rules.moving import shove


def strike(
    fight: Fight, attacker: Figure, target: Figure, attack: Boost, boosts: Sequence[Boost], ranged: bool
) -> int:
    """Resolve an attack that has its `boosts` added in. Return how many targets its modifiers add."""
    value = fight.lasting(attacker).value("attack", attack.damage, attacker) + ("poison" in target.conditions)
    for bonus in [each for each in attacker.bonuses if each.attack]:
        value += bonus.attack
        use_charge(fight, attacker, bonus)
    advantage = attack.advantage or "strengthen" in attacker.conditions
    cards = attacker.modifiers.draw(
        value, advantage, _has_disadvantage(fight, attacker, target, ranged, value)
    )
    fight.table.emit("attacked", figure=attacker, target=target, value=value, cards=cards)
    pierce = attack.pierce + sum(card.pierce for card in cards)
    damage = _past_shields(fight, target, modified(value, cards), pierce)
    attacker.inflicted += max(0, damage)
    suffer(fight, target, damage, attacker)
    conditions = [*attack.inflict, *(each for card in cards for each in card.inflict)]
    afflict(fight, target, (each for each in conditions if _wanted(fight, attacker, target, each)))
    sources: list[Boost | Modifier] = [attack, *boosts, *cards]
    for source in sources:
        shove(fight, attacker, target, source.push)
        shove(fight, attacker, target, -source.pull)
    _reward(fight, attacker, cards)
    _retaliate(fight, target, attacker)
    if target.on_map:
        fight.announce("attacked", target)
    return sum(card.add_target for card in cards)


def _wanted(fight: Fight, attacker: Figure, target: Figure, condition: Condition) -> bool:
    if fight.party.asks_everything and target.on_map and (owner := credited(attacker)):
        return fight.table.decide(owner.seat, "inflict", {"inflict": True, "skip": False}, condition)
    return True


def _has_disadvantage(fight: Fight, attacker: Figure, target: Figure, ranged: bool, value: int) -> bool:
    too_close = ranged and target.hex in fight.board.adjacent[attacker.hex]
    if too_close or "muddle" in attacker.conditions:
        return True
    used = gear.wanted(fight, target, lambda item: item.disadvantage, value)
    for each in used:
        gear.use(fight, target, each)
    return bool(used)


def _past_shields(fight: Fight, target: Figure, damage: int, pierce: int) -> int:
    """Shields with charges must be used while any damage is left, in the order that the player likes."""
    items = gear.ready(target, lambda item: item.shield)
    shield = sum(each.shield for each in target.bonuses if each.charges is None)
    shield = fight.lasting(target).value("shield", shield, target)
    for worn in [each for each in items if each.item.use == "always"]:
        shield += worn.item.shield
        gear.use(fight, target, worn)
    spare: dict[str, Bonus | Gear | None] = {
        f"card:{each.card.id}": each for each in target.bonuses if each.shield and each.charges and each.card
    }
    spare |= {f"item:{each.item.id}": each for each in items if each.item.use != "always"}
    while (left := damage - max(0, shield - pierce)) > 0 and spare and isinstance(target, Character):
        must = any(isinstance(each, Bonus) or (each and each.automatic) for each in spare.values())
        chosen = fight.table.decide(target.seat, "shield", spare if must else spare | {"none": None}, left)
        if isinstance(chosen, Bonus):
            shield += chosen.shield
            use_charge(fight, target, chosen)
        elif chosen:
            shield += chosen.item.shield
            gear.use(fight, target, chosen)
        else:
            break
        spare = {key: each for key, each in spare.items() if each is not chosen}
    if left <= 0:
        fight.table.emit("unharmed", figure=target)
    return left


def _reward(fight: Fight, attacker: Figure, cards: Sequence[Modifier]) -> None:
    """Heals on rolling cards add up to one heal. An infusion from a modifier may be declined."""
    if amount := sum(card.heal for card in cards):
        heal(fight, attacker, amount)
    owner = credited(attacker)
    for element in (card.infuse for card in cards if card.infuse):
        if not owner or fight.table.decide(owner.seat, "infuse", {"infuse": True, "skip": False}, element):
            fight.infusing.append(element)


def _retaliate(fight: Fight, target: Figure, attacker: Figure) -> None:
    if not (target.on_map and attacker.on_map):
        return
    distance = fight.board.distance(target.hex, attacker.hex)
    if bonuses := [each for each in target.bonuses if each.retaliate and distance <= each.range]:
        fight.table.emit("retaliated", figure=target, target=attacker)
        for bonus in bonuses:
            use_charge(fight, target, bonus)
            suffer(fight, attacker, bonus.retaliate, target)
