"""The monster's turn, and how hunters stand up to its attacks."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from questwright.games.monster_hunter.model import Attack, AttackCard, Behaviour, Move
from questwright.games.monster_hunter.model.symbols import STAMINA_SLOTS
from questwright.games.monster_hunter.rules import hunters, movement, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.hunter_turn import hunter_turns
from questwright.games.monster_hunter.rules.monster import Sweep
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.table import RuleError

_ID = attrgetter("id")


class Blow(NamedTuple):
    """An attack as one hunter faces it, with their armour or resistance taken off."""

    hunter: Hunter
    dodge: int
    damage: int
    ailment: str | None


def monster_turn(hunt: Hunt) -> None:
    """Resolve the next behaviour, and note how the hunters may answer it."""
    monster, abilities = hunt.monster, hunt.abilities
    ailments = _ending_this_turn(hunt)
    abilities.end("until-monster-turn")
    abilities.begin("next-monster-turn")
    abilities.fire("monster-turn-starts")
    behaviour = next_behaviour(hunt)
    hunt.table.saw(behaviour)
    if behaviour.wind_up and hunt.rules.winds_up and "sleep" not in ailments:
        wind_up(hunt, behaviour, behaviour.wind_up)
        ailments = _ending_this_turn(hunt)
    monster.behaviour = behaviour
    abilities.add(behaviour.abilities, period="turn")
    hunt.table.emit("behaviour", behaviour=behaviour, asleep="sleep" in ailments)
    if "sleep" not in ailments and hunt.standing:
        with hunt.table.playing(behaviour):
            resolve(hunt, behaviour, paralysed="paralysis" in ailments)
            abilities.fire("behaviour-resolved")
    hunt.hunter_turns = abilities.value("hunter-turns", behaviour.hunter_turns)
    hunt.attack_cards = abilities.value("attack-cards", behaviour.attack_cards)
    abilities.fire("monster-turn-ends")
    monster.behaviour = None
    for ailment in ailments:
        monster.ailments.remove(ailment)
    abilities.end("next-monster-turn")
    abilities.end("turn")
    if "poison" in ailments:
        wounds.damage_monster(hunt, 2)
    hunt.table.end_turn()


def _ending_this_turn(hunt: Hunt) -> list[str]:
    return [ailment for ailment in hunt.monster.ailments if ailment != "stun"]


def next_behaviour(hunt: Hunt) -> Behaviour:
    monster = hunt.monster
    if monster.coming:
        return monster.coming.pop(0)
    if not (behaviour := monster.behaviours.draw()):
        raise RuleError("the behaviour deck has no cards left", monster.physiology.at)
    monster.behaviours.discard(behaviour)
    monster.revealed = None
    return behaviour


def wind_up(hunt: Hunt, behaviour: Behaviour, opening: Mapping[str, int]) -> None:
    """The hunters see the card, and take some turns before it is resolved."""
    hunt.table.emit("wind-up", behaviour=behaviour)
    hunt.hunter_turns, hunt.attack_cards = opening["hunter-turns"], opening["attack-cards"]
    hunt.abilities.end("turn")
    hunter_turns(hunt)


def resolve(hunt: Hunt, behaviour: Behaviour, *, paralysed: bool = False) -> None:
    hunt.monster.target = hunt.monster.sweep = None
    hunt.abilities.fire("monster-targets")
    for action in behaviour.actions:
        if not (target := movement.find_target(hunt)):
            return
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
    monster.sweep = sweep = Sweep(monster.node, monster.facing, action.arcs, reach, target.node)
    return [hunter for hunter in hunt.standing if sweep.covers(hunter.node)]


def attack(hunt: Hunt, behaviour: Behaviour, action: Attack, target: Hunter) -> None:
    monster, abilities = hunt.monster, hunt.abilities
    stunned = "stun" in monster.ailments
    monster.ailments = [ailment for ailment in monster.ailments if ailment != "stun"]
    if not (victims := attacked(hunt, action, target)):
        hunt.table.emit("miss")
    for hunter in victims:
        if hunter.fainted:
            continue
        if action.element and not abilities.switched("no-element", hunter):
            protection = hunters.resistance(hunt, hunter, action.element)
        else:
            protection = hunters.armour(hunt, hunter)
        blow = Blow(
            hunter,
            1 if stunned else abilities.value("dodge", action.dodge, hunter),
            max(0, abilities.value("damage", action.damage, hunter) - protection),
            None if abilities.switched("no-ailment", hunter) else action.ailment,
        )
        if abilities.switched("no-dodging", hunter) or not dodges(hunt, blow):
            suffer(hunt, blow, behaviour)


@lru_cache(maxsize=1024)
def _ways_to_dodge(
    hand: tuple[AttackCard, ...], agilities: tuple[int, ...]
) -> Sequence[tuple[str, Sequence[AttackCard], int, int]]:
    """Return each set of cards, the smallest first, with its key, its agility and its least card's."""
    ways: dict[Sequence[AttackCard], tuple[int, int]] = {}
    for size in range(1, min(STAMINA_SLOTS, len(hand)) + 1):
        for cards, values in zip(combinations(hand, size), combinations(agilities, size), strict=True):
            ways[cards] = sum(values), min(values)
    return [("+".join(map(_ID, cards)), cards, total, least) for cards, (total, least) in ways.items()]


def dodges(hunt: Hunt, blow: Blow) -> bool:
    hunter = blow.hunter
    hand, slots = sorted(hunter.hand, key=_ID)[:10], hunters.usable_slots(hunter)
    agilities = hunters.agilities(hunt, hunter, hand)
    needed = blow.dodge - hunt.abilities.value("dodge-agility", 0, hunter)
    may_overpay = hunt.rules.dodge_may_overpay
    options: dict[str, Sequence[AttackCard]] = {"-": ()}
    for key, cards, total, least in _ways_to_dodge(tuple(hand), tuple(agilities)):
        if len(cards) > slots:
            break
        if total >= needed and (may_overpay or len(cards) == 1 or total - least < needed):
            options[key] = cards
    if not (played := hunt.table.decide(hunter.seat, "dodge", options, blow)):
        return False
    for card in played:
        hunter.play_face_down(card)
    hunter.dodged_with = played
    nodes = hunt.abilities.value("dodge-move", sum(agilities[hand.index(card)] for card in played), hunter)
    movement.move_hunter(hunt, hunter, nodes)
    hunt.abilities.fire("hunter-dodges", hunter)
    hunter.dodged_with = ()
    return True


def suffer(hunt: Hunt, blow: Blow, behaviour: Behaviour) -> None:
    hunter = blow.hunter
    if not blow.damage or hunt.abilities.switched("no-damage", hunter):
        hunt.table.emit("unharmed", hunter=hunter)
        return
    hunt.table.tally("damage-suffered", behaviour.id, min(blow.damage, hunter.health))
    hunters.lose_health(hunt, hunter, blow.damage)
    if blow.ailment and not hunter.fainted:
        hunters.afflict(hunt, hunter, blow.ailment)
    hunt.abilities.fire("monster-deals-damage", hunter)
