"""The rules on cards, as sentences. Cards, sheets and the terminal all take them from here.

A result is a list of pieces, so that an author's words keep their address.
"""

from collections.abc import Iterable

from questwright.games.glory_of_the_hunt.model.box import Attack, DeckCard, Event, Item, Trap
from questwright.games.glory_of_the_hunt.model.dice import STATS
from questwright.games.glory_of_the_hunt.verbs.effects import Effect, Say, Who, stat_change
from questwright.phrasebook import Phrasebook
from questwright.records import Text
from questwright.sheets.inline import Emphasis, Inline, Strong, joined


def effects_text(
    words: Phrasebook, effects: Iterable[Effect], instead: Text | None = None, who: Who = "you"
) -> Inline:
    said = ((effect, effect.describe(words, who)) for effect in effects)
    return instead or joined((Emphasis(text) if isinstance(e, Say) else text for e, text in said), " ")


def reach_text(words: Phrasebook, attack: Attack) -> str:
    return words.say("plus-strength", dice=attack.range) if attack.range else words.say("base-contact")


def special_rules(words: Phrasebook, attack: Attack) -> list[Inline]:
    """Word all of an attack but its range and damage."""
    rules: list[Inline] = [
        attack.hits_on
        and words.say("never-misses" if attack.hits_on == 1 else "hits-on", roll=attack.hits_on),
        words.say("is-flaming") * attack.flaming,
        words.say("ignores-defence") * attack.ignores_defence,
        effects_text(words, attack.on_hit, who="target"),
    ]
    return joined(rules, " ")


def attack_text(words: Phrasebook, attack: Attack) -> Inline:
    key = "attack-at-range" if attack.range else "attack"
    blow = words.say(key, damage=attack.damage, range=reach_text(words, attack))
    return joined([blow, special_rules(words, attack)], " ")


def titled(words: Phrasebook, title: Inline, text: Inline) -> Inline:
    return [Strong([title, words.say("colon")]), " ", text]


def item_rules(words: Phrasebook, item: Item) -> list[Inline]:
    """Return a line for each thing that an item does."""
    lines = [titled(words, words.say(mode), attack_text(words, attack)) for mode, attack in item.attacks]
    if changes := [stat_change(words, stat, by) for stat in STATS if (by := item.modifiers.get(stat))]:
        lines.append(titled(words, words.say("while-equipped"), f"{', '.join(changes)}."))
    if item.use:
        lines.append(titled(words, words.say("use"), effects_text(words, item.use, item.text)))
    elif item.text:
        lines.append(item.text)
    if item.key:
        lines.append(titled(words, words.say("key"), words.say("key-rule")))
    return lines


def event_rules(words: Phrasebook, event: Event) -> list[Inline]:
    effects = effects_text(words, event.do, event.text)
    if not isinstance(event, Trap):
        return [effects]
    avoid = words.say("avoid-by-dodge" if event.ignores_defence else "avoid-by-either")
    return [avoid, titled(words, words.say("if-you-fail"), effects)]


def card_rules(words: Phrasebook, card: DeckCard) -> list[Inline]:
    return item_rules(words, card) if isinstance(card, Item) else event_rules(words, card)


def card_kind(card: DeckCard) -> str:
    """Return the name of the icon and the phrase that suit a card best."""
    if not isinstance(card, Item):
        return "trap" if isinstance(card, Trap) else "event"
    if card.key:
        return "key"
    if card.attacks:
        return card.attacks[0][0]
    return "consumable" if card.use and not card.modifiers else "gear"
