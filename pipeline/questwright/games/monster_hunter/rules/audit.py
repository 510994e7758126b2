"""What must hold between turns: no card is lost or copied, and the table is legal."""

from collections import Counter

from questwright.games.monster_hunter.model.board import NODES
from questwright.games.monster_hunter.model.symbols import (
    FAINTS_TO_FAIL,
    FULL_HEALTH,
    MOST_POTIONS,
    STAMINA_SLOTS,
)
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.table import RuleError


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise RuleError(fault)


def audit(hunt: Hunt) -> None:
    _require(0 <= hunt.party.potions <= MOST_POTIONS, "the group has an illegal number of potions")
    for hunter in hunt.hunters:
        _require(min(hunter.inventory.values(), default=0) >= 0, f"{hunter.name} owes a resource")
        _require(
            all(gear in hunter.owned for gear in hunter.gear), f"{hunter.name} uses what they do not own"
        )
        if hunt.under_way:
            _audit_hunter(hunt, hunter)
    if hunt.under_way:
        _audit_table(hunt)


def _audit_hunter(hunt: Hunt, hunter: Hunter) -> None:
    name, attacks, damage = hunter.name, hunter.attack_deck, hunter.damage_deck
    cards = [
        *attacks.cards,
        *attacks.discards,
        *hunter.hand,
        *(card for card, _ in hunter.stamina),
        hunter.playing,
    ]
    whole = Counter([card.id for card in cards if card]) == hunter.deck_list
    _require(whole, f"an attack card of {name} is lost or copied")
    values = Counter([card.value for card in (*damage.cards, *damage.discards)])
    _require(values == dict(hunter.weapon.damage_deck), f"a damage card of {name} is lost or copied")
    _require(0 <= hunter.health <= FULL_HEALTH, f"{name} has an illegal health")
    _require(hunter.fainted == (hunter.health == 0), f"the health of {name} does not match their fainting")
    _require(len(hunter.stamina) <= STAMINA_SLOTS, f"the stamina board of {name} is over full")
    _require(
        hunter.on_board == (hunt.hunting and not hunter.fainted), f"{name} is wrongly on or off the board"
    )
    _require(not hunter.on_board or hunter.node in NODES, f"{name} is off the board")
    _require(hunter.node != hunt.monster.node, f"{name} is on the monster's node")


def _audit_table(hunt: Hunt) -> None:
    box, monster, time, tracks = hunt.box, hunt.monster, hunt.time, hunt.tracks
    in_play = len(time) + time.discarded_count + time.aside_count
    _require(in_play == time.limit + len(time.shuffled_in), "a time card is lost or copied")
    tokens = sorted([*tracks.supply, *tracks.hidden, *tracks.revealed])
    _require(tokens == sorted(box.token_values("track")), "a track token is lost or copied")
    behaviours = Counter(monster.unused)
    for deck in (monster.behaviours, monster.other_deck):
        if deck is not None:
            behaviours.update([*deck.cards, *deck.discards])
    printed = {card: card.copies for card in box.behaviours_of[hunt.quest.monster]}
    _require(behaviours == printed, "a behaviour card is lost or copied")
    elemental = len(hunt.elemental_deck) + len(hunt.elemental_deck.discards)
    _require(
        elemental == sum(card.copies for card in box.elemental_cards.values()), "an elemental card is lost"
    )
    _require(0 <= monster.health <= monster.physiology.health, "the monster has an illegal health")
    _require(monster.node in NODES, "the monster is off the board")
    _require(
        all(0 <= part.tokens < part.card.break_ for part in monster.parts), "a part has too many break tokens"
    )
    _require(hunt.faints <= FAINTS_TO_FAIL, "the quest went on after the third faint")
