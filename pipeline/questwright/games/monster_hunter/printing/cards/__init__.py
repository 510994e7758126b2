"""Monster Hunter's cards, face and back."""

from collections.abc import Iterator

from questwright.bundle import Bundle
from questwright.games.monster_hunter.printing.cards import hunters, monsters, quests
from questwright.games.monster_hunter.printing.markers import marker_tokens
from questwright.games.monster_hunter.printing.wording import wording_for
from questwright.sheets.cards.model import PrintedCard


def all_cards(bundle: Bundle, language: str) -> Iterator[PrintedCard]:
    words = wording_for(bundle, language)
    box = words.box
    yield from (hunters.weapon(card, words) for card in box.weapons.values())
    yield from (hunters.armour(card, words) for card in box.armour.values())
    yield from (hunters.attack_card(card, words) for card in box.attack_cards.values())
    yield from (hunters.damage_card(card, "damage-card", words) for card in box.damage_cards.values())
    yield from (hunters.damage_card(card, "elemental-damage", words) for card in box.elemental_cards.values())
    yield from (quests.time_card(card, words) for card in box.time_cards.values())
    yield from (hunters.palico(card, words) for card in box.palicoes.values())
    yield from (monsters.behaviour(card, words) for card in box.behaviours.values())
    yield from (monsters.physiology(card, words) for card in box.physiologies.values())
    for reference in box.forge_references.values():
        yield from hunters.forge_reference(reference, words)
    yield from marker_tokens(words)
    yield from (quests.quest(each, words) for each in box.quests.values())
    for adventure in box.adventures.values():
        yield from (quests.entry(adventure, each, words) for each in adventure.by_number.values())
