"""Choosing two cards, playing the top of one and the bottom of the other, and resting."""

from functools import cache
from typing import NamedTuple

from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action
from questwright.games.gloomhaven.model.vocabulary import effect
from questwright.games.gloomhaven.rules import gear, hand, health
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import RESTING, Character, Gear
from questwright.games.gloomhaven.rules.loot import loot
from questwright.games.gloomhaven.rules.performing import Performance, use_item

LONG_REST_HEAL = 2


class Half(NamedTuple):
    """One way to use a played card."""

    card: AbilityCard
    top: bool
    action: Action


@cache
def basic(verb: str) -> Action:
    """Any card's top may be used as Attack 2, and its bottom as Move 2."""
    return Action((effect(verb, 2),))


def halves(card: AbilityCard) -> dict[str, Half]:
    return {
        f"{card.id}:top": Half(card, True, card.top),
        f"{card.id}:attack": Half(card, True, basic("attack")),
        f"{card.id}:bottom": Half(card, False, card.bottom),
        f"{card.id}:move": Half(card, False, basic("move")),
    }


def choose_cards(fight: Fight, character: Character, may_give_up: bool = False) -> None:
    """Play two cards or declare a long rest. A character who can do neither is exhausted."""
    options: dict[str, AbilityCard | str] = {}
    if len(character.hand) >= 2:
        options |= {f"card:{key}": card for key, card in hand.by_id(character.hand).items()}
    if len(character.pile(lost=False)) >= 2:
        options["long-rest"] = "long-rest"
    if may_give_up and len(options) > 1:
        options["give-up"] = "give-up"
    character.initiative = RESTING
    if not options:
        hand.exhaust(fight, character, "cards")
        return
    leading = fight.table.decide(character.seat, "leading-card", options)
    if isinstance(leading, AbilityCard):
        character.played.append(hand.take(fight, character, leading))
        other = hand.pick(fight, character, "second-card", character.hand)
        character.played.append(hand.take(fight, character, other))
        character.initiative = (leading.initiative, other.initiative)
    elif leading == "give-up":
        fight.given_up = fight.table.decide(None, "give-up", {"play-on": False, "agree": True})
        if not fight.given_up:
            choose_cards(fight, character)


def character_turn(fight: Fight, character: Character) -> None:
    health.start_turn(fight, character)
    used: list[Gear] = []
    if character.resting:
        _rest(fight, character, used)
    _act(fight, character, used)
    character.discarded += character.played
    character.played = []
    if character.on_map:
        fight.announce("turn-end", character)
    if character.on_map:
        loot(fight, character)
        hand.tidy(fight, character)
    fight.settle_elements()
    health.end_turn(fight, character)


def _items(character: Character, used: list[Gear]) -> dict[str, Gear]:
    items = gear.ready(character, lambda item: item.do)
    return {f"item/{each.item.id}": each for each in items if each not in used}


def _rest(fight: Fight, character: Character, used: list[Gear]) -> None:
    """A long rest is a turn, so items may come before it as well as after. It refreshes those too."""
    while character.able() and fight.rules.items_before_long_rest:
        options: dict[str, Gear | None] = {**_items(character, used), "long-rest": None}
        if not (item := fight.table.decide(character.seat, "action", options)):
            break
        used.append(item)
        use_item(fight, character, item)
    if character.on_map:
        used[:] = [each for each in used if each.state != "spent"]
        long_rest(fight, character)


def _act(fight: Fight, character: Character, used: list[Gear]) -> None:
    """Items may be used before, between and after the two actions. A stunned character does nothing."""
    open_ = {key: half for card in character.played for key, half in halves(card).items()}
    while character.able():
        options: dict[str, Half | Gear | None] = {**open_, **_items(character, used)}
        chosen = fight.table.decide(character.seat, "action", options if open_ else options | {"end": None})
        if chosen is None:
            return
        if isinstance(chosen, Gear):
            used.append(chosen)
            use_item(fight, character, chosen)
        else:
            open_ = {
                k: each
                for k, each in open_.items()
                if each.card is not chosen.card and each.top != chosen.top
            }
            _play(fight, character, chosen, [each.action for each in open_.values()])


def _play(fight: Fight, character: Character, half: Half, then: list[Action]) -> None:
    """A card is lost, or stays active, only if something of its printed action was performed."""
    fight.table.saw(half.card)
    printed = half.action is (half.card.top if half.top else half.card.bottom)
    with fight.table.playing(half.card if printed else None, among=[half.card]):
        performed = Performance(fight, character, half.action, half.card, then).play()
    if character.on_map:
        hand.take(fight, character, half.card)
        character.active.append((half.card, half.action if performed else basic("move")))
        hand.tidy(fight, character)


def long_rest(fight: Fight, character: Character) -> None:
    """Lose a discard of the player's choice, take back the others, heal 2 and refresh spent items."""
    fight.table.emit("long-rest", figure=character)
    fight.table.tally("rests", "long")
    if len(character.pile(lost=False)) >= 2:
        hand.gather_discards(fight, character)
    if character.discarded:
        hand.lose(fight, character, hand.pick(fight, character, "lose-card", character.discarded))
    _take_back(character)
    health.heal(fight, character, LONG_REST_HEAL)
    for each in character.gear:
        if each.state == "spent":
            each.state = "ready"
    fight.announce("rest", character)


def offer_short_rest(fight: Fight, character: Character) -> None:
    """Lose a random discard and take back the others. Once, 1 damage keeps that card and loses another."""
    table = fight.table
    if len(character.pile(lost=False)) < 2 or not table.decide(
        character.seat, "short-rest", {"no": False, "rest": True}
    ):
        return
    table.emit("short-rest", figure=character)
    table.tally("rests", "short")
    hand.gather_discards(fight, character)
    card = table.chance.pick(character.discarded)
    redraw = table.decide(character.seat, "keep-card", {"lose": False, "keep": True}, card)
    if redraw:
        card = table.chance.pick([each for each in character.discarded if each is not card])
    hand.lose(fight, character, card)
    _take_back(character)
    health.suffer(fight, character, int(redraw))
    if character.on_map:
        fight.announce("rest", character)


def _take_back(character: Character) -> None:
    character.hand += character.discarded
    character.discarded = []
