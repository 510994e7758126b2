"""Starting a scenario hurt, cursed, blessed or short of cards."""

from collections.abc import Sequence

from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.mercenaries import Modifier
from questwright.games.gloomhaven.rules import hand
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character
from questwright.games.gloomhaven.rules.health import afflict, suffer


def impose(fight: Fight, handicaps: Sequence[tuple[Character, Handicap]]) -> None:
    """Conditions are dealt round the table, so that a supply of curses that runs out is shared evenly."""
    for index in range(max((len(each.conditions) for _, each in handicaps), default=0)):
        for character, handicap in handicaps:
            afflict(fight, character, handicap.conditions[index : index + 1])
    for character, handicap in handicaps:
        add_minus_ones(character, handicap.minus_ones)
        for _ in range(min(handicap.discard, len(character.hand))):
            card = hand.pick(fight, character, "discard-card", character.hand)
            character.discarded.append(hand.take(fight, character, card))
        for _ in range(handicap.consume_items):
            small = [each for each in character.gear if each.item.slot == "small" and each.state == "ready"]
            if options := {each.item.id: each for each in small}:
                fight.table.decide(character.seat, "consume-item", options).state = "consumed"
        suffer(fight, character, handicap.damage)


def add_minus_ones(character: Character, count: int) -> None:
    if count:
        character.modifiers.deck.shuffle_in(*[Modifier(-1)] * count)
        character.modifiers.size += count
