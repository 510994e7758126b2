"""A character's attack ability: elements and items first, then targets one by one."""

from functools import reduce

from questwright.games.gloomhaven.model.abilities import Attack, Boost
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import Item
from questwright.games.gloomhaven.rules import gear
from questwright.games.gloomhaven.rules.aiming import area_hits, in_range
from questwright.games.gloomhaven.rules.attacks import reach_of, strike
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure


def attack_with(fight: Fight, character: Character, printed: Attack) -> bool:
    """Return whether any enemy was attacked. If none is, no element or item is used up."""
    kind = "ranged" if reach_of(printed).range else "melee"

    def suits(item: Item) -> bool:
        return item.on_attack is not None and item.on_attack.only in (None, kind)

    infused = printed.consume if printed.consume and printed.consume.element in fight.elements else None
    possible = [infused, *(each.item.on_attack for each in gear.ready(character, suits))]
    utmost = reduce(Attack.plus, filter(None, possible), printed)
    if not character.able("disarm") or not _openings(fight, character, utmost):
        return False
    if infused and not fight.table.decide(
        character.seat, "consume", {"consume": True, "keep": False}, infused.element
    ):
        infused = None
    items = gear.wanted(fight, character, suits, printed)
    boosts = [each for each in (infused, *(each.item.on_attack for each in items)) if each]
    attack = reduce(Attack.plus, boosts, printed)
    first = _aim(fight, character, attack, _openings(fight, character, attack))
    if not first:
        return False
    if infused and infused.element:
        fight.consume(infused.element)
        character.xp += infused.xp
    for each in items:
        gear.use(fight, character, each)
    _carry_out(fight, character, attack, boosts, first)
    return True


def _openings(fight: Fight, character: Character, attack: Attack) -> list[tuple[Hex, ...]]:
    """Return the ways to begin: each placing of an area, each single enemy, or all that are in range."""
    reach, enemies = reach_of(attack), sorted(fight.targets(character))
    if areas := area_hits(fight.board, character.hex, reach, enemies):
        return sorted(areas)
    near = in_range(fight.board, character.hex, reach, enemies) if reach.singles else []
    return [tuple(near)] if near and attack.targets == "all" else [(each,) for each in near]


def _aim(fight: Fight, character: Character, attack: Attack, groups: list[tuple[Hex, ...]]) -> list[Figure]:
    enemies = fight.targets(character)
    options = {"+".join(map(str, group)): [enemies[each] for each in group] for group in groups}
    return fight.table.decide(character.seat, "attack", options | {"skip": []}, attack)


def _carry_out(
    fight: Fight, character: Character, attack: Attack, boosts: list[Boost], group: list[Figure]
) -> None:
    """No enemy is attacked twice by one ability, and an added target has all its other effects."""
    reach = reach_of(attack)
    by_area = bool(area_hits(fight.board, character.hex, reach, fight.targets(character)))
    left = reach.singles - (0 if by_area else len(group))
    struck: list[Figure] = []
    while group:
        struck += group
        for target in group:
            if target.on_map and character.able("disarm"):
                character.xp += attack.xp_per_target
                left += strike(fight, character, target, attack, boosts)
        if left <= 0 or not character.able("disarm"):
            return
        others = sorted(hex_ for hex_, each in fight.targets(character).items() if each not in struck)
        near = in_range(fight.board, character.hex, reach, others)
        group = _aim(fight, character, attack, [(each,) for each in near])
        left -= 1
