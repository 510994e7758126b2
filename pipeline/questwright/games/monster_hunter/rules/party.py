"""The hunters, and what they keep from one quest to the next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from questwright.games.monster_hunter.model import (
    Armour,
    AttackCard,
    Box,
    DamageCard,
    Gear,
    HunterClass,
    Palico,
    SpecialRule,
    Weapon,
    copies_of,
)
from questwright.games.monster_hunter.model.symbols import FULL_HEALTH, MOST_POTIONS, SLOTS, STAMINA_SLOTS
from questwright.games.monster_hunter.rules.decks import RefillingDeck
from questwright.games.monster_hunter.rules.versions import VERSIONS
from questwright.rules import Ability
from questwright.table import Deck, RuleError, Table

OFF_BOARD = -1


class Hunter:
    attack_deck: Deck[AttackCard]
    damage_deck: Deck[DamageCard]
    deck_list: Counter[str]
    """The attack cards that they set out with."""

    def __init__(self, box: Box, record: HunterClass, seat: int) -> None:
        self.box, self.id, self.name, self.seat = box, record.id, record.name, seat
        self.special = record.special
        self.weapon: Weapon = next(weapon for weapon in box.weapons_of[self.id] if weapon.starting)
        self.worn: dict[str, Armour] = {
            piece.slot: piece for piece in box.armour_of[box.lender(self.id)] if piece.starting
        }
        self.owned: list[Gear] = [self.weapon, *self.worn.values()]
        self.inventory: Counter[str] = Counter()
        self.palico: Palico | None = None
        self.meal: Mapping[str, int] = {}
        """Resistance for the next quest only."""
        self.threat = 0
        self.recover()

    def recover(self) -> None:
        """Put away all that belongs to one quest."""
        self.health, self.node, self.fainted, self.token_up = FULL_HEALTH, OFF_BOARD, False, True
        self.hand: list[AttackCard] = []
        self.stamina: list[tuple[AttackCard, bool]] = []
        """The cards on the stamina board from the left, and whether each is face up."""
        self.playing: AttackCard | None = None
        self.ailments: list[str] = []
        self.monsters_ailments: set[str] = set()
        """Those of `ailments` that a behaviour caused."""
        self.borrowed_palico: Palico | None = None
        self.palico_uses = 0
        self.deeds: set[str] = set()
        """What they have done in this turn of theirs."""
        self.last_deeds: set[str] = set()
        self.promised: list[Ability] = []
        """What will hold for them through their next turn."""
        self.dodged_with: Sequence[AttackCard] = ()

    def build_decks(self, table: Table, damage_cards: list[DamageCard]) -> None:
        """Make the decks that the weapon asks for, taking its damage cards from those left in the box."""
        self.deck_list, cards = +self.box.attack_deck(self.weapon), self.box.attack_cards
        for _ in range(self.weapon.remove_any):
            if starting := {name: cards[name] for name in sorted(self.deck_list) if cards[name].starting}:
                self.deck_list -= Counter([table.decide(self.seat, "leave-out", starting, self).id])
        self.attack_deck = RefillingDeck(table, [cards[name] for name in sorted(self.deck_list.elements())])
        own = []
        for value, count in self.weapon.damage_deck.items():
            found = [card for card in damage_cards if card.value == value][:count]
            if len(found) < count:
                raise RuleError(f"the box has too few damage cards of value {value}", self.weapon.at)
            for card in found:
                damage_cards.remove(card)
            own += found
        self.damage_deck = Deck(table, own)

    @property
    def on_board(self) -> bool:
        return self.node != OFF_BOARD

    @property
    def gear(self) -> list[Gear]:
        return [self.weapon, *self.worn.values()]

    @property
    def set_bonus(self) -> SpecialRule | None:
        sets = [piece.armour_set for piece in self.worn.values()]
        whole = len(sets) == len(SLOTS) and sets.count(sets[0]) == len(sets)
        return self.box.armour_sets[sets[0]].bonus if whole and sets[0] else None

    @property
    def abilities(self) -> list[Ability]:
        """Those of their equipment, their set bonus and their class."""
        rules = [rule for rule in (self.set_bonus, self.special) if rule]
        own = [ability for gear in self.gear for ability in gear.abilities]
        return own + [ability for rule in rules for ability in rule.abilities]

    @property
    def free_slots(self) -> int:
        return STAMINA_SLOTS - len(self.stamina)

    @property
    def face_up_cards(self) -> int:
        count = 0
        for _, face_up in self.stamina:
            count += face_up
        return count

    def resistance(self, element: str) -> int:
        return sum(gear.resistances.get(element, 0) for gear in self.gear) + self.meal.get(element, 0)

    def equip(self, gear: Gear) -> None:
        if isinstance(gear, Weapon):
            self.weapon = gear
        elif isinstance(gear, Armour):
            self.worn[gear.slot] = gear

    def play_face_down(self, card: AttackCard) -> None:
        self.hand.remove(card)
        self.stamina.append((card, False))

    def clear_stamina(self) -> None:
        self.attack_deck.discard(*(card for card, _ in reversed(self.stamina)))
        self.stamina.clear()


class Party:
    def __init__(self, table: Table, box: Box, hunters: Sequence[Hunter]) -> None:
        self.table, self.box, self.hunters = table, box, hunters
        self.rules = table.rules_in_force(VERSIONS)
        self.potions = 0
        self.free_days = 0
        """Days of downtime that cost no campaign day."""
        self.completed: list[str] = []
        self.extra_attempts: Counter[str] = Counter()
        """Further investigations, by monster."""
        self.assumed_worn: Sequence[str] = ()
        """Monsters whose armour counts as worn, where the box has no cards for it."""
        self.assumed_wielded: Sequence[str] = ()

    def add_potions(self, count: int) -> None:
        self.potions = max(0, min(MOST_POTIONS, self.potions + count))

    def keep_potions(self, most: int) -> None:
        self.potions = min(self.potions, most)

    def has(self, resource: str, count: int) -> bool:
        return sum(hunter.inventory[resource] for hunter in self.hunters) >= count

    def has_any(self, count: int) -> bool:
        return sum(hunter.inventory.total() for hunter in self.hunters) >= count

    def gain(self, hunters: Iterable[Hunter], resources: Mapping[str, int]) -> None:
        for hunter in hunters:
            hunter.inventory.update(resources)
            self.table.emit("gain", hunter=hunter, resources=resources)

    def pay(self, resource: str, count: int) -> None:
        """Whoever has most pays: hunters trade freely, so it makes no difference."""
        for _ in range(count):
            richest = max(self.hunters, key=lambda hunter: hunter.inventory[resource])
            richest.inventory[resource] = max(0, richest.inventory[resource] - 1)

    def pay_any(self, count: int) -> None:
        for _ in range(count):
            if held := sorted({resource for hunter in self.hunters for resource in +hunter.inventory}):
                self.pay(self.table.decide(None, "pay", {resource: resource for resource in held}), 1)

    def has_completed(self, quest: str) -> bool:
        return quest in self.completed

    def wears(self, monster: str) -> bool:
        sets = [
            piece.armour_set for hunter in self.hunters for piece in hunter.worn.values() if piece.armour_set
        ]
        return monster in self.assumed_worn or any(
            self.box.armour_sets[name].monster == monster for name in sets
        )

    def wields(self, monster: str) -> bool:
        return monster in self.assumed_wielded or any(each.weapon.monster == monster for each in self.hunters)

    def spare_palicoes(self) -> list[Palico]:
        spare = copies_of(self.box.palicoes.values())
        for hunter in self.hunters:
            if palico := hunter.palico or hunter.borrowed_palico:
                spare.remove(palico)
        return spare

    def choose_palicoes(self) -> None:
        """Deal each hunter two Palicoes, of which they keep one."""
        deck = Deck(self.table, self.spare_palicoes())
        for hunter in self.hunters:
            if offered := {palico.id: palico for palico in deck.deal(2)}:
                hunter.palico = self.table.decide(hunter.seat, "palico", offered, hunter)
