"""The monster's turn, and how hunters stand up to its attacks."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from questwright.games.monster_hunter.model import Attack, AttackCard, Behaviour, Move
from questwright.games.monster_hunter.model.board import DISTANCE, arcs_holding
from questwright.games.monster_hunter.rules import hunters, movement, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.table import RuleError


class Blow(NamedTuple):
    """An attack as one hunter faces it, with their armour or resistance taken off."""

    hunter: Hunter
    dodge: int
    damage: int
    ailment: str | None


def monster_turn(hunt: Hunt) -> None:
    """Resolve the next behaviour, and note how the hunters may answer it."""
    monster, abilities = hunt.monster, hunt.abilities
    ailments = [ailment for ailment in monster.ailments if ailment != "stun"]
    abilities.begin("next-monster-turn")
    abilities.fire("monster-turn-starts")
    if not (behaviour := monster.behaviours.draw()):
        raise RuleError("the behaviour deck has no cards left", monster.physiology.at)
    monster.behaviours.discard(behaviour)
    monster.behaviour = behaviour
    hunt.table.saw(behaviour)
    hunt.table.emit("behaviour", behaviour=behaviour, asleep="sleep" in ailments)
    if "sleep" not in ailments and hunt.standing:
        resolve(hunt, behaviour, paralysed="paralysis" in ailments)
    hunt.hunter_turns = abilities.value("hunter-turns", behaviour.hunter_turns)
    hunt.attack_cards = abilities.value("attack-cards", behaviour.attack_cards)
    abilities.fire("monster-turn-ends")
    monster.behaviour = None
    for ailment in ailments:
        monster.ailments.remove(ailment)
    abilities.end("next-monster-turn")
    if "poison" in ailments:
        wounds.damage_monster(hunt, 2)
    hunt.table.end_turn()


def resolve(hunt: Hunt, behaviour: Behaviour, *, paralysed: bool = False) -> None:
    hunt.abilities.fire("monster-targets")
    target = None
    for action in behaviour.actions:
        if not target or target.fainted:
            if not (target := movement.choose_target(hunt, behaviour.target)):
                return
            hunt.table.emit("target", hunter=target)
        if isinstance(action, Move):
            direction, nodes = action.movement
            movement.move_monster(
                hunt, target, direction, 0 if paralysed else hunt.abilities.value("move", nodes)
            )
        elif isinstance(action, Attack):
            attack(hunt, behaviour, action, target)
    hunt.run_as(hunt.hunters, behaviour.do)


def attacked(hunt: Hunt, action: Attack, target: Hunter) -> list[Hunter]:
    monster, reach = hunt.monster, hunt.abilities.value("range", action.range)
    in_range = [hunter for hunter in hunt.standing if DISTANCE[monster.node][hunter.node] <= reach]
    if not action.arcs:
        return [hunter for hunter in in_range if hunter.node == target.node]
    return [
        h for h in in_range if not arcs_holding(monster.node, monster.facing, h.node).isdisjoint(action.arcs)
    ]


def attack(hunt: Hunt, behaviour: Behaviour, action: Attack, target: Hunter) -> None:
    monster, abilities = hunt.monster, hunt.abilities
    stunned = "stun" in monster.ailments
    monster.ailments = [ailment for ailment in monster.ailments if ailment != "stun"]
    if not (victims := attacked(hunt, action, target)):
        hunt.table.emit("miss")
    for hunter in victims:
        if hunter.fainted:
            continue
        physical = not action.element or abilities.switched("no-element", hunter)
        protection = hunters.armour(hunt, hunter) if physical else hunter.resistance(action.element or "")
        blow = Blow(
            hunter,
            1 if stunned else abilities.value("dodge", action.dodge, hunter),
            max(0, abilities.value("damage", action.damage, hunter) - protection),
            None if abilities.switched("no-ailment", hunter) else action.ailment,
        )
        if not dodges(hunt, blow):
            suffer(hunt, blow, behaviour)


def dodges(hunt: Hunt, blow: Blow) -> bool:
    hunter = blow.hunter
    agility = {card: hunters.agility(hunt, hunter, card) for card in hunter.hand}
    hand = sorted(hunter.hand, key=lambda card: card.id)
    options: dict[str, Sequence[AttackCard]] = {"-": ()}
    for size in range(1, min(hunters.usable_slots(hunter), len(hand)) + 1):
        for cards in combinations(hand[:10], size):
            total = sum([agility[card] for card in cards])
            # A card that the dodge does not need would only fill the stamina board.
            if total >= blow.dodge and (
                size == 1 or total - min([agility[card] for card in cards]) < blow.dodge
            ):
                options["+".join([card.id for card in cards])] = cards
    if not (played := hunt.table.decide(hunter.seat, "dodge", options, blow)):
        return False
    for card in played:
        hunter.play_face_down(card)
    movement.move_hunter(hunt, hunter, sum(agility[card] for card in played))
    hunt.abilities.fire("hunter-dodges", hunter)
    return True


def suffer(hunt: Hunt, blow: Blow, behaviour: Behaviour) -> None:
    hunter = blow.hunter
    if not blow.damage:
        hunt.table.emit("unharmed", hunter=hunter)
        return
    hunt.table.tally("damage-suffered", behaviour.id, min(blow.damage, hunter.health))
    hunters.lose_health(hunt, hunter, blow.damage)
    if blow.ailment and not hunter.fainted:
        hunters.afflict(hunt, hunter, blow.ailment)
    hunt.abilities.fire("monster-deals-damage", hunter)
