"""The rules on cards, as sentences. Cards, sheets and the terminal all take them from here.

A result is a list of pieces, so that an author's words keep their address.
"""

from typing import Any

from questwright.games.glory_of_the_hunt.model.box import Attack, DeckCard, Event, Item, Trap
from questwright.games.glory_of_the_hunt.model.dice import STATS
from questwright.games.glory_of_the_hunt.model.vocabulary import VOCABULARY
from questwright.games.glory_of_the_hunt.verbs.effects import stat_change
from questwright.phrasebook import Phrasebook
from questwright.rules import Effect, Effects, Wording
from questwright.rules.flow import Manual, Say
from questwright.sheets.inline import Emphasis, Inline, Strong, joined


class _OnTarget(Wording):
    """Words effects as they concern the target of a hit, and not the card's reader."""

    def fill(self, key: str, count: int | None = None, /, **blanks: Inline) -> Inline:
        return super().fill(f"target-{key}", count, **blanks)


def effects_text(words: Phrasebook, effects: Effects, wording: type[Wording] = Wording) -> Inline:
    return joined((_sentence(effect, wording(words, VOCABULARY.terms, None)) for effect in effects), " ")


def _sentence(effect: Effect[Any], words: Wording) -> Inline:
    """An author's own words are printed as typed, and narration in italics."""
    if isinstance(effect, Say):
        return Emphasis(effect.words)
    return effect.words if isinstance(effect, Manual) else effect.sentence(words)


def reach_text(words: Phrasebook, attack: Attack) -> str:
    return words.say("plus-strength", dice=attack.range) if attack.range else words.say("base-contact")


def special_rules(words: Phrasebook, attack: Attack) -> list[Inline]:
    """Word all of an attack but its range and damage."""
    rules: list[Inline] = []
    if attack.hits_on:
        rules.append(words.say("never-misses" if attack.hits_on == 1 else "hits-on", roll=attack.hits_on))
    if attack.flaming:
        rules.append(words.say("is-flaming"))
    if attack.ignores_defence:
        rules.append(words.say("ignores-defence"))
    rules.append(effects_text(words, attack.on_hit, _OnTarget))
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
        lines.append(titled(words, words.say("use"), item.text or effects_text(words, item.use)))
    elif item.text:
        lines.append(item.text)
    if item.key:
        lines.append(titled(words, words.say("key"), words.say("key-rule")))
    return lines


def event_rules(words: Phrasebook, event: Event) -> list[Inline]:
    effects = event.text or effects_text(words, event.do)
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
