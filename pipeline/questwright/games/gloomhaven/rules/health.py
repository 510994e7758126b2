"""Damage, healing, conditions and death."""

from collections.abc import Iterable

from questwright.games.gloomhaven.model.abilities import Condition
from questwright.games.gloomhaven.model.mercenaries import AbilityCard
from questwright.games.gloomhaven.rules import hand
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import (
    Character,
    Figure,
    Monster,
    Obstacle,
    Summoned,
    credited,
)

_UNTIL_HEALED: tuple[Condition, ...] = ("poison", "wound")


def suffer(fight: Fight, figure: Figure, damage: int, by: Figure | None = None) -> None:
    """Deal damage from any source. `by` gets the credit for a kill."""
    if damage <= 0 or not figure.on_map or fight.lasting(figure).replaced("damage", figure):
        return
    if isinstance(figure, Character):
        if _negated(fight, figure, damage):
            return
        fight.table.tally("damage-suffered", figure.sheet.class_.id, min(damage, figure.health))
    elif isinstance(figure, Monster) and (dealer := credited(by)):
        fight.table.tally("damage-dealt", dealer.sheet.class_.id, min(damage, figure.health))
    figure.health = max(0, figure.health - damage)
    fight.table.emit("damaged", figure=figure, damage=damage, left=figure.health)
    if figure.health:
        fight.announce("damage", figure)
    else:
        fall(fight, figure, credited(by))


def _negated(fight: Fight, character: Character, damage: int) -> bool:
    """A character may lose one card from the hand, or two discards, in place of the damage."""
    options: dict[str, AbilityCard | int] = {"suffer": 0}
    options |= {f"lose:{key}": card for key, card in hand.by_id(character.hand).items()}
    if len(character.pile(lost=False)) >= 2:
        options["lose-discards"] = 2
    chosen = fight.table.decide(character.seat, "damage", options, damage)
    if isinstance(chosen, AbilityCard):
        hand.lose(fight, character, chosen)
    else:
        for _ in range(chosen):
            hand.lose(fight, character, hand.pick(fight, character, "lose-card", character.pile(lost=False)))
    return bool(chosen)


def fall(fight: Fight, figure: Figure, killer: Character | None) -> None:
    if isinstance(figure, Character):
        figure.sheet.dead = fight.party.permanent_death
        hand.exhaust(fight, figure, "damage")
        return
    figure.on_map = False
    fight.figures.remove(figure)
    fight.table.emit("died", figure=figure)
    if isinstance(figure, Summoned):
        hand.tidy(fight, figure.owner)
    elif isinstance(figure, Obstacle):
        fight.obstacles.remove(figure.hex)
        fight.objectives.remove(figure.objective)
        fight.failed |= figure.objective.protect
    elif isinstance(figure, Monster):
        fight.table.tally("kills", figure.type.id)
        if not figure.summoned:
            fight.coins[figure.hex] += 1
        if killer:
            killer.sheet.kills[figure.type.id, figure.rank] += 1
            fight.announce("kill", killer)
        fight.announce("death", figure)
        fight.end_bonuses(figure, figure.bonuses)


def heal(fight: Fight, figure: Figure, amount: int) -> None:
    """Any heal removes poison and wound. If it removes poison, it does nothing more."""
    if not figure.on_map:
        return
    regained = 0 if "poison" in figure.conditions else min(amount, figure.max_health - figure.health)
    figure.health += regained
    for condition in _UNTIL_HEALED:
        if condition in figure.conditions:
            figure.conditions.remove(condition)
            fight.table.emit("cured", figure=figure, condition=condition)
    if regained:
        fight.table.emit("healed", figure=figure, amount=regained, left=figure.health)


def afflict(fight: Fight, figure: Figure, conditions: Iterable[Condition]) -> None:
    for condition in conditions:
        if not figure.on_map or condition in figure.immune:
            continue
        if any(condition in each.immune for each in figure.bonuses):
            continue
        if condition in ("bless", "curse"):
            curses = fight.supplies["monster-curse" if isinstance(figure, Monster) else "character-curse"]
            if not figure.modifiers.borrow(fight.supplies["bless"] if condition == "bless" else curses):
                continue
        elif condition not in figure.conditions:
            figure.conditions.append(condition)
        elif condition in figure.expiring:
            figure.expiring.remove(condition)
        fight.table.emit("afflicted", figure=figure, condition=condition)


def start_turn(fight: Fight, figure: Figure) -> None:
    figure.acted = True
    figure.expiring = [each for each in figure.conditions if each not in _UNTIL_HEALED]
    fight.table.emit("turn", figure=figure, stunned="stun" in figure.conditions)
    if "wound" in figure.conditions:
        suffer(fight, figure, 1)
    if figure.on_map:
        fight.announce("turn-start", figure)


def end_turn(fight: Fight, figure: Figure) -> None:
    figure.conditions = [each for each in figure.conditions if each not in figure.expiring]
    figure.expiring = []
    fight.end_period("turn")
    fight.table.end_turn()
