"""A hunter's turn, and the time card that ends it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.symbols import FULL_HEALTH
from questwright.games.monster_hunter.rules import attacks, hunters, movement
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.rules.in_play import Active


class Act(NamedTuple):
    verb: str
    card: AttackCard | None = None
    ability: Active | None = None


_PLAIN = {verb: Act(verb) for verb in ("walk", "rock", "potion", "sharpen", "palico", "end")}


def hunter_turns(hunt: Hunt) -> None:
    """Take as many turns as the latest behaviour allows."""
    while hunt.hunter_turns:
        hunt.hunter_turns -= 1
        hunter_turn(hunt)


def hunter_turn(hunt: Hunt) -> None:
    hunter = hunt.table.decide(None, "turn", {each.id: each for each in hunt.hunters if each.token_up})
    turn = hunt.turn = Turn(hunter, hunt.attack_cards)
    hunt.turn_damage, ailments = 0, len(hunter.ailments)
    hunt.table.tally("hunter-turns")
    hunt.table.emit("turn", hunter=hunter)
    hunter.deeds = set()
    hunt.abilities.begin("next-hunter-turn")
    promised, hunter.promised = hunter.promised, []
    hunt.abilities.add(promised, hunter, "turn")
    if hunter.fainted and hunt.agrees(hunter, "return"):
        hunter.fainted, hunter.health = False, FULL_HEALTH
        movement.place_hunter(hunt, hunter)
        hunters.fill_hand(hunt, hunter)
    hunt.abilities.fire("hunter-turn-starts", hunter)
    while not (turn.over or hunter.fainted):
        playable = attacks.playable(hunt, turn)
        act = hunt.table.decide(hunter.seat, "action", actions(hunt, turn, playable), turn)
        with hunt.table.playing(act.card if act.verb == "attack" else None, playable):
            take(hunt, turn, act)
    ending, hunter.ailments = hunter.ailments[:ailments], hunter.ailments[ailments:]
    if "poison" in ending:
        hunters.lose_health(hunt, hunter, hunters.severity(hunt, hunter, "poison", "poison-damage"))
    hunter.monsters_ailments.intersection_update(hunter.ailments)
    hunt.abilities.fire("hunter-turn-ends", hunter)
    hunt.abilities.end("next-hunter-turn")
    hunt.turn = None
    draw_time_card(hunt, hunter)
    hunt.abilities.end("turn")
    hunter.last_deeds, hunter.deeds = hunter.deeds, set()
    if not any(each.token_up for each in hunt.hunters):
        for each in hunt.hunters:
            each.token_up = True
    hunt.table.end_turn()


@lru_cache(maxsize=1024)
def _attack(card: AttackCard) -> tuple[str, Act]:
    return f"attack:{card.id}", Act("attack", card)


@lru_cache(maxsize=1024)
def _sprint(card: AttackCard) -> tuple[str, Act]:
    return f"sprint:{card.id}", Act("sprint", card)


def actions(hunt: Hunt, turn: Turn, playable: Iterable[AttackCard]) -> dict[str, Act]:
    hunter, used = turn.hunter, turn.used
    options = dict(map(_attack, playable))
    if "walk" not in used:
        options["walk"] = _PLAIN["walk"]
    if turn.allows("preparation"):
        if hunt.party.potions and "potion" not in used:
            options["potion"] = _PLAIN["potion"]
        if "sharpen" not in used:
            options["sharpen"] = _PLAIN["sharpen"]
    palico = hunter.palico or hunter.borrowed_palico
    if palico and hunter.palico_uses < hunt.abilities.value("palico-uses", 1, hunter):
        options["palico"] = _PLAIN["palico"]
    if hunt.terrain.get(hunter.node) == "rock" and f"rock-{hunter.node}" not in used:
        options["rock"] = _PLAIN["rock"]
    if hunters.usable_slots(hunter):
        options.update(map(_sprint, compress(hunter.hand, hunters.agilities(hunt, hunter, hunter.hand))))
    if hunt.abilities.about("hunter-chooses"):
        for number, active in enumerate(hunt.abilities.usable("hunter-chooses", hunter), 1):
            if active not in turn.abilities_used:
                options[f"ability:{number}"] = Act("ability", ability=active)
    options["end"] = _PLAIN["end"]
    return options


def take(hunt: Hunt, turn: Turn, act: Act) -> None:
    hunter = turn.hunter
    turn.used.append(f"rock-{hunter.node}" if act.verb == "rock" else act.verb)
    match act.verb:
        case "end":
            turn.over = True
        case "attack" if act.card:
            turn.actions = "combat"
            attacks.play_attack(hunt, turn, act.card)
        case "walk":
            movement.move_hunter(hunt, hunter, hunt.abilities.value("walk", 1, hunter), at_least=1)
        case "sprint" if card := act.card:
            hunter.play_face_down(card)
            movement.move_hunter(hunt, hunter, hunters.sprint(hunt, hunter, card), at_least=1)
        case "ability" if act.ability:
            turn.abilities_used.append(act.ability)
            hunt.abilities.resolve(act.ability, hunter)
        case "rock":
            movement.move_hunter(hunt, hunter, 1, at_least=1)
        case "potion":
            turn.actions = "preparation"
            hunters.use_potion(hunt, hunter)
        case "sharpen":
            turn.actions = "preparation"
            hunters.sharpen(hunt, hunter)
        case "palico" if palico := hunter.palico or hunter.borrowed_palico:
            hunter.palico_uses += 1
            hunt.table.saw(palico)
            hunt.run_as([hunter], palico.do)


def draw_time_card(hunt: Hunt, hunter: Hunter) -> None:
    card = hunt.time.drawn = hunt.time.draw()
    hunt.table.saw(card)
    hunt.table.emit("time-card", card=card)
    hunter.token_up = False
    if hunter.stamina:
        hunter.attack_deck.discard(hunter.stamina.pop()[0])
    options = {"-": None, **hunters.cards_in_hand(hunter)}
    while unwanted := hunt.table.decide(hunter.seat, "discard", options, hunter):
        hunters.discard(hunter, unwanted)
        options = {"-": None, **hunters.cards_in_hand(hunter)}
    hunters.fill_hand(hunt, hunter)
    hunt.run_as([hunter], card.do)
