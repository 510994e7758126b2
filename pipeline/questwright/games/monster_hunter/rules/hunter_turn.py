"""A hunter's turn, and the time card that ends it."""

from typing import NamedTuple

from questwright.games.monster_hunter.model import AttackCard
from questwright.games.monster_hunter.model.symbols import FULL_HEALTH
from questwright.games.monster_hunter.rules import attacks, hunters, movement
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.party import Hunter


class Act(NamedTuple):
    verb: str
    card: AttackCard | None = None


_PLAIN = {verb: Act(verb) for verb in ("walk", "rock", "potion", "sharpen", "palico", "end")}


def hunter_turn(hunt: Hunt) -> None:
    hunter = hunt.table.decide(None, "turn", {each.id: each for each in hunt.hunters if each.token_up})
    turn = hunt.turn = Turn(hunter, hunt.attack_cards)
    hunt.turn_damage, ailments = 0, len(hunter.ailments)
    hunt.table.tally("hunter-turns")
    hunt.table.emit("turn", hunter=hunter)
    hunt.abilities.begin("next-hunter-turn")
    if hunter.fainted and hunt.agrees(hunter, "return"):
        hunter.fainted, hunter.health = False, FULL_HEALTH
        movement.place_hunter(hunt, hunter)
        hunters.fill_hand(hunter)
    hunt.abilities.fire("hunter-turn-starts", hunter)
    while not (turn.over or hunter.fainted):
        take(hunt, turn, hunt.table.decide(hunter.seat, "action", actions(hunt, turn), turn))
    ending, hunter.ailments = hunter.ailments[:ailments], hunter.ailments[ailments:]
    if "poison" in ending:
        hunters.lose_health(hunt, hunter, 2)
    hunt.abilities.fire("hunter-turn-ends", hunter)
    hunt.abilities.end("next-hunter-turn")
    hunt.turn = None
    draw_time_card(hunt, hunter)
    if not any(each.token_up for each in hunt.hunters):
        for each in hunt.hunters:
            each.token_up = True
    hunt.table.end_turn()


def actions(hunt: Hunt, turn: Turn) -> dict[str, Act]:
    hunter, options, once = turn.hunter, {}, ["walk"]
    if turn.actions != "preparation":
        options = {f"attack:{card.id}": Act("attack", card) for card in attacks.playable(hunt, turn)}
    if turn.actions != "combat":
        once += ["potion"] * bool(hunt.party.potions) + ["sharpen"]
    if (hunter.palico or hunter.borrowed_palico) and not hunter.palico_used:
        once.append("palico")
    if hunt.terrain.get(hunter.node) == "rock" and f"rock-{hunter.node}" not in turn.used:
        once.append("rock")
    for verb in once:
        if verb not in turn.used:
            options[verb] = _PLAIN[verb]
    if hunters.usable_slots(hunter):
        for card in hunter.hand:
            if hunters.agility(hunt, hunter, card):
                options[f"sprint:{card.id}"] = Act("sprint", card)
    options["end"] = _PLAIN["end"]
    return options


def take(hunt: Hunt, turn: Turn, act: Act) -> None:
    hunter = turn.hunter
    turn.used.append(f"rock-{hunter.node}" if act.verb == "rock" else act.verb)
    match act:
        case Act("attack", AttackCard() as card):
            turn.actions = "combat"
            attacks.play_attack(hunt, turn, card)
        case Act("sprint", AttackCard() as card):
            hunter.play_face_down(card)
            movement.move_hunter(hunt, hunter, hunters.agility(hunt, hunter, card), at_least=1)
        case Act("walk" | "rock"):
            movement.move_hunter(hunt, hunter, 1, at_least=1)
        case Act("potion"):
            turn.actions = "preparation"
            hunters.use_potion(hunt, hunter)
        case Act("sharpen"):
            turn.actions = "preparation"
            hunters.sharpen(hunt, hunter)
        case Act("palico") if palico := hunter.palico or hunter.borrowed_palico:
            hunter.palico_used = True
            hunt.table.saw(palico)
            hunt.run_as([hunter], palico.do)
        case _:
            turn.over = True


def draw_time_card(hunt: Hunt, hunter: Hunter) -> None:
    card = hunt.time.draw()
    hunt.table.saw(card)
    hunt.table.emit("time-card", card=card)
    hunter.token_up = False
    if hunter.stamina:
        hunter.attack_deck.discard(hunter.stamina.pop()[0])
    while unwanted := hunt.table.decide(
        hunter.seat, "discard", {"-": None, **hunters.cards_in_hand(hunter)}, hunter
    ):
        hunters.discard(hunter, unwanted)
    hunters.fill_hand(hunter)
    hunt.run_as([hunter], card.do)
