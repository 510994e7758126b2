"""The app's files as typed records. A file's shape says whether it holds armour, weapons or resources."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from questwright.errors import QuestwrightError
from questwright.games.monster_hunter.importers.datatool.document import Node
from questwright.games.monster_hunter.importers.english.names import slug

SLOTS = {"helm": "head", "mail": "body", "greaves": "legs"}
Recipe = Mapping[str, int]
"""How many of each resource, by its name as the file spells it."""


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    description: str


@dataclass(frozen=True, slots=True)
class Piece:
    part: str
    """One of `SLOTS`."""
    armour: int
    resistances: Mapping[str, int]
    skills: Sequence[Skill]
    recipe: Recipe


@dataclass(frozen=True, slots=True)
class Suit:
    name: str
    rarity: int
    pieces: Sequence[Piece]


@dataclass(frozen=True, slots=True)
class TreeWeapon:
    """Two are equal if they differ in name alone."""

    name: str = field(compare=False)
    rarity: int
    recipe: Recipe
    damage_deck: Mapping[int, int]
    removes: Mapping[str, int]
    """How many attack cards of each name. An empty name is any card."""
    adds: Mapping[str, int]
    armour: int
    deviation: int | None


@dataclass(frozen=True, slots=True)
class Tree:
    """A line of weapons, in which each upgrades the one before."""

    name: str
    weapons: Sequence[TreeWeapon]


@dataclass(slots=True)
class Companion:
    suits: list[Suit] = field(default_factory=list)
    trees: dict[str, list[Tree]] = field(default_factory=dict)
    """By the name of their file, which alone says whose weapons they are."""
    loot: dict[str, bool] = field(default_factory=dict)
    """Whether each listed resource is common, by name."""
    unread: list[str] = field(default_factory=list)

    def recipes(self) -> Iterator[Recipe]:
        yield from (piece.recipe for suit in self.suits for piece in suit.pieces)
        for trees in self.trees.values():
            yield from (weapon.recipe for tree in trees for weapon in tree.weapons)


def read_files(paths: Sequence[Path]) -> Companion:
    """A folder stands for the JSON files in it, at any depth."""
    companion = Companion()
    for path in {file.resolve(): file for each in paths for file in _files_at(each)}.values():
        _read(Node.open(path), path.stem, companion)
    if not companion.suits and not companion.trees:
        raise QuestwrightError("these files hold no armour and no weapons. Nothing was imported.")
    return companion


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in sorted(path.rglob("*")) if file.suffix.lower() == ".json"]
    return [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]


def _read(file: Node, name: str, companion: Companion) -> None:
    if not isinstance(file.value, dict):
        raise file.fail("is not in the companion format, which has a list under the name of each box")
    sections = [key for key, value in file.value.items() if isinstance(value, list | dict)]
    is_loot = "common" in sections
    for section in sections:
        for item in file[section].items():
            if item["weapons"].value is not None:
                weapons = [_weapon(weapon) for weapon in item["weapons"].items()]
                companion.trees.setdefault(name, []).append(Tree(item["name"].word(), weapons))
                item["icon"].pass_over()
            elif any(item[part] for part in SLOTS):
                companion.suits.append(_suit(item))
            elif is_loot:
                companion.loot.setdefault(_name(item), section == "common")
                item.pass_over()
            else:
                raise item.fail(
                    "is not in the companion format: this has no weapons, and no helm, mail or greaves"
                )
    companion.unread += file.unread()


def _suit(node: Node) -> Suit:
    node["icon"].pass_over()
    return Suit(_name(node), _rarity(node), [_piece(node[part], part) for part in SLOTS if node[part]])


def _piece(node: Node, part: str) -> Piece:
    resistances = _counts(node["resistance", "resistances"], "type")
    return Piece(
        part,
        node["armor", "armour"].number() or 0,
        {slug(element): amount for element, amount in resistances.items()},
        [Skill(_words(each["name"]), _words(each["description"])) for each in node["effect"].items()],
        _counts(node["parts"]),
    )


def _weapon(node: Node) -> TreeWeapon:
    node["icon"].pass_over()
    deck = Counter[int]()
    for cards in node["damage"].items():
        deck[_number(cards, "value")] += _number(cards, "amount")
    if not +deck:
        raise node.fail('has a weapon with no cards under "damage"')
    return TreeWeapon(
        name=_name(node),
        rarity=_rarity(node),
        recipe=_counts(node["parts"]),
        damage_deck=dict(sorted((+deck).items())),
        removes=_counts(node["remove"], may_be_nameless=True),
        adds=_counts(node["add"]),
        armour=node["armor", "armour"].number() or 0,
        deviation=node["deviation"].number(),
    )


def _counts(node: Node, key: str = "name", *, may_be_nameless: bool = False) -> dict[str, int]:
    counts = Counter[str]()
    for item in node.items():
        if amount := _number(item, "amount"):
            counts[_words(item[key]) if may_be_nameless else _name(item, key)] += amount
    return dict(counts)


def _rarity(node: Node) -> int:
    """The app counts from 0, and the rulebook from 1."""
    return (node["rarity"].number() or 0) + 1


def _number(node: Node, key: str) -> int:
    number = node[key].number()
    if number is None:
        raise node.fail(f'has an item with no "{key}"')
    if number < 0:
        raise node[key].fail("must not be less than 0")
    return number


def _name(node: Node, key: str = "name") -> str:
    if not (name := _words(node[key])):
        raise node.fail(f'has an item with no "{key}"')
    return name


def _words(node: Node) -> str:
    return " ".join(node.word().split())
