"""Weapon trees as weapons, with a hunter for each class and enough damage cards for any party."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from questwright.errors import QuestwrightError
from questwright.games.monster_hunter.importers.companion.files import Tree, TreeWeapon
from questwright.games.monster_hunter.importers.companion.forge import Forge, name_of
from questwright.games.monster_hunter.importers.datatool.draft import filled, printable
from questwright.games.monster_hunter.importers.english.names import slug
from questwright.games.monster_hunter.model.symbols import PARTY_SIZES
from questwright.records import Json


class WeaponClass(NamedTuple):
    name: str
    file: str
    """What the app calls its file."""
    most_like: str
    """The class of the first core box whose cards it can borrow."""


_CLASSES = {
    "great-sword": WeaponClass("Great Sword", "greatsword", "great-sword"),
    "sword-and-shield": WeaponClass("Sword and Shield", "sns", "sword-and-shield"),
    "dual-blades": WeaponClass("Dual Blades", "dualblades", "dual-blades"),
    "long-sword": WeaponClass("Long Sword", "longsword", "dual-blades"),
    "hammer": WeaponClass("Hammer", "hammer", "great-sword"),
    "hunting-horn": WeaponClass("Hunting Horn", "horn", "great-sword"),
    "lance": WeaponClass("Lance", "lance", "sword-and-shield"),
    "gunlance": WeaponClass("Gunlance", "gunlance", "sword-and-shield"),
    "switch-axe": WeaponClass("Switch Axe", "switchaxe", "great-sword"),
    "charge-blade": WeaponClass("Charge Blade", "chargeblade", "sword-and-shield"),
    "insect-glaive": WeaponClass("Insect Glaive", "glaive", "dual-blades"),
    "bow": WeaponClass("Bow", "bow", "bow"),
    "light-bowgun": WeaponClass("Light Bowgun", "lbg", "bow"),
    "heavy-bowgun": WeaponClass("Heavy Bowgun", "hbg", "bow"),
}


def add_weapons(trees_by_file: Mapping[str, Sequence[Tree]], forge: Forge) -> None:
    trees_by_class: dict[str, list[Tree]] = defaultdict(list)
    for file, trees in trees_by_file.items():
        trees_by_class[_class_of(file, forge)] += trees
    for weapon_class, trees in trees_by_class.items():
        lines = _Lines(_hunter(weapon_class, forge), forge)
        for tree in trees:
            lines.add(tree)


def _class_of(file: str, forge: Forge) -> str:
    """A copy such as "bow (1)" is still the bow's file. Any other name is a class of the author's own."""
    words = slug(file).split("-")
    for end in range(len(words), 0, -1):
        for weapon_class, each in _CLASSES.items():
            if "".join(words[:end]) in (each.file, weapon_class.replace("-", "")):
                if end < len(words):
                    forge.guesses.append(f'The file "{file}" is taken for the weapons of the {each.name}.')
                return weapon_class
    if slug(file) not in forge.inherited["hunters"]:
        forge.guesses.append(f'The file "{file}" is named for no known class, so it is taken for a new one.')
    return slug(file) or "unnamed"


def _hunter(weapon_class: str, forge: Forge) -> str:
    """Return the inherited hunter of a class, or add one who borrows another's cards."""
    hunters = forge.inherited["hunters"]
    by_class = {record.get("icon"): hunter for hunter, record in hunters.items()} | {h: h for h in hunters}
    if weapon_class in by_class:
        return by_class[weapon_class]
    lenders = [hunter for hunter, record in hunters.items() if not record.get("borrows")]
    if not lenders:
        raise QuestwrightError(
            "the extended packs have no hunter, whose attack cards a new class would need."
        )
    known = _CLASSES.get(weapon_class)
    most_like = by_class.get(known.most_like) if known else None
    lender = most_like if most_like in lenders else lenders[0]
    name = f"{known.name if known else weapon_class.replace('-', ' ').title()} Hunter"
    forge.notes.append(f"The {name} plays with the starting cards of the {name_of(hunters[lender])}.")
    fields = {"name": name, "icon": weapon_class if known else None, "borrows": lender}
    return forge.add(f"weapons/{weapon_class}.yaml", "hunters", [weapon_class], filled(fields))


class _Lines:
    """One hunter's weapons. A tree starts by repeating the weapon that it branches from."""

    def __init__(self, hunter: str, forge: Forge) -> None:
        self._hunter, self._forge = hunter, forge
        self._added: dict[str, TreeWeapon] = {}
        self._has_starting_weapon = False

    def add(self, tree: Tree) -> None:
        recipes = [weapon.recipe for weapon in tree.weapons[1:]]
        monster = self._forge.monster_of(f'The "{tree.name}" line ({self._hunter})', tree.name, recipes)
        before = None
        for weapon in tree.weapons:
            known = self._repeated(weapon, tree, is_root=before is None)
            if monster and not (known or before):
                self._forge.notes.append(
                    f'The "{tree.name}" line ({self._hunter}) starts from "{weapon.name}", '
                    "which no earlier line has."
                )
            before = known or self._new(weapon, before, monster if before else None)

    def _repeated(self, weapon: TreeWeapon, tree: Tree, is_root: bool) -> str | None:
        namesakes = [key for key, each in self._added.items() if slug(each.name) == slug(weapon.name)]
        equals = [key for key, each in self._added.items() if each == weapon]
        if same := [key for key in namesakes if key in equals]:
            return same[0]
        if not is_root or not (namesakes or equals):
            return None
        meant = (namesakes or equals)[0]
        reason = "its figures differ here, and are left out" if namesakes else "its figures are the same"
        self._forge.guesses.append(
            f'"{weapon.name}", which starts the "{tree.name}" line ({self._hunter}), is taken for the '
            f'earlier "{self._added[meant].name}": {reason}.'
        )
        return meant

    def _new(self, weapon: TreeWeapon, before: str | None, monster: str | None) -> str:
        is_starting = not (weapon.recipe or before or self._has_starting_weapon)
        self._has_starting_weapon |= is_starting
        if not weapon.recipe and not is_starting:
            self._forge.notes.append(f'"{weapon.name}" has no recipe, so nobody can forge it.')
        swaps = {"remove": _named_cards(weapon.removes), "add": _named_cards(weapon.adds)}
        fields = {
            "name": printable(weapon.name),
            "hunter": self._hunter,
            "starting": is_starting,
            "rarity": weapon.rarity,
            "upgrades": before,
            "monster": monster,
            "armour": weapon.armour or None,
            "deviation": weapon.deviation,
            "damage-deck": {str(value): count for value, count in weapon.damage_deck.items()},
            "printed-swaps": filled(swaps),
            "cost": self._forge.resources.cost(weapon.recipe),
        }
        wishes = [weapon.name, f"{self._hunter} {weapon.name}"]
        if self._forge.inherited["weapons"].get(slug(weapon.name), fields)["hunter"] != self._hunter:
            del wishes[0]  # It would replace another hunter's weapon.
        weapon_id = self._forge.add(f"weapons/{self._hunter}.yaml", "weapons", wishes, filled(fields))
        self._added[weapon_id] = weapon
        return weapon_id


def _named_cards(counts: Mapping[str, int]) -> list[Json]:
    return [filled({"name": printable(name), "count": count}) for name, count in counts.items()]


def add_damage_cards(weapons: Sequence[Json], forge: Forge) -> None:
    """Each box brings damage cards for its own hunters, and the files list none. Add what is lacking."""
    supply = Counter[int]()
    for card in forge.inherited["damage-cards"].values():
        supply[card["value"]] += card.get("copies") or len(card.get("numbers", ())) or 1
    most: dict[int, Counter[str]] = defaultdict(Counter)
    for weapon in weapons:
        for value, count in weapon["damage-deck"].items():
            most[int(value)] |= Counter({weapon["hunter"]: count})
    for value, by_hunter in sorted(most.items()):
        lacking = sum(count for _, count in by_hunter.most_common(max(PARTY_SIZES))) - supply[value]
        if lacking > 0:
            wish = f"damage-{value}-of-{supply[value] + lacking}"
            forge.add("damage.yaml", "damage-cards", [wish], {"value": value, "copies": lacking})
            forge.notes.append(
                f"Added {lacking} damage cards of value {value}, so that any party has enough."
            )
