"""Quests and physiology cards."""

import re
from collections.abc import Mapping

from questwright.games.monster_hunter.importers.datatool.document import Node, english
from questwright.games.monster_hunter.importers.datatool.draft import Draft, as_text, filled
from questwright.games.monster_hunter.importers.datatool.review import Place
from questwright.games.monster_hunter.importers.english.names import slug
from questwright.games.monster_hunter.importers.english.reader import GRAMMAR, parse
from questwright.games.monster_hunter.model.board import FACINGS
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, PARTS, TERRAINS
from questwright.records import Json
from questwright.rules.sentences.words import stem

_SIDES = {"front": "front", "left": "left", "right": "right", "back": "rear"}
_SYMBOLS = {
    stem(name, GRAMMAR.spellings): name
    for name in (*ELEMENTS, *AILMENTS, *PARTS, *TERRAINS, "closest", "farthest")
}
_LABELS = {
    "assigned": "assigned quest",
    "investigation": "investigation quest",
    "tempered": "tempered investigation quest",
}
_KEY_DIFFICULTY = 4


def monster_id(node: Node) -> str:
    if not (name := slug(node["monster-id"].word())):
        raise node.fail('has an item with no "monster-id"')
    return name


def symbol(node: Node) -> str:
    """A word that is not known is carried over, for `check` to report."""
    word = node.word()
    return "" if word.lower() in ("physical", "none") else _SYMBOLS.get(stem(word, GRAMMAR.spellings), word)


def arcs_of(node: Node) -> list[str]:
    return [arc for side, arc in _SIDES.items() if node[side, arc].flag()]


def quest_type(quest: Node) -> str:
    category = english(quest["quest-category"].texts()).lower()
    for kind, sign in (("tempered", "temper"), ("investigation", "investig"), ("assigned", "assign")):
        if sign in category:
            return kind
    return "assigned" if len(quest["starting"].items()) <= 1 else "investigation"


def quest(node: Node, quest_id: str, draft: Draft) -> dict[str, Json]:
    monster, kind, layout = monster_id(node), quest_type(node), node["layout"]
    figures = layout["monsters", "monster"].items()
    own = next(
        (each for each in figures if slug(each["monster-id"].word()) == monster),
        figures[0] if figures else None,
    )
    if len(figures) > 1:
        draft.notes.append(f"{quest_id} has {len(figures)} monsters on its map; only its own was kept.")
    terrain: dict[str, list[str]] = {}
    for token in layout["terrain"].items():
        written = symbol(token["type"])
        terrain.setdefault("pond" if written == "water" else written or "unknown", []).append(_node(token))
    facing, label, difficulty = (
        own["facing"].number() if own else None,
        node["quest-category"].texts(),
        node["difficulty"].number(),
    )
    usual = label.keys() == {"en"} and label["en"].lower() == _LABELS[kind]
    place = (
        {"at": _node(own), "facing": FACINGS[facing - 1] if facing and 1 <= facing <= 8 else facing}
        if own
        else {}
    )
    return {
        "id": quest_id,
        "name": as_text(node["quest-name"].texts(), one_line=True),
        "monster": monster,
        "type": kind,
        "label": None if usual else as_text(label, one_line=True),
        "physiology": None,
        "difficulty": difficulty or None,
        "opening": False,
        "key": (difficulty or 0) >= _KEY_DIFFICULTY,
        "time-limit": node["time-limit"].number(),
        "scoutfly-level": filled({end: node["scoutfly-level"][end].number() for end in ("min", "max")}),
        "starts": [start.number() for start in node["starting"].items()],
        "map": filled(
            {
                "monster": filled(place),
                "hunters": [_node(each) for each in layout["players"].items()],
                "terrain": terrain,
            }
        ),
    }


def _node(place: Node) -> str:
    """A place that is no node is carried over, for `check` to report."""
    x, y = place["x"].number() or 0, place["y"].number() or 0
    return f"{chr(ord('A') + x - 1)}{y}" if 1 <= x <= 26 and y >= 0 else f"column {x} row {y}"


def physiology(card: Node, of: Mapping[str, Json], draft: Draft) -> dict[str, Json]:
    resistances: dict[str, int | str] = {}
    for symbol in (*ELEMENTS, *AILMENTS):
        value = card["resistance"][("blast", "blastblight") if symbol == "blast" else symbol].number()
        resistances[symbol] = value if value and value > 0 else "immune"
        if not value:
            draft.notes.append(f"{of['id']} gives no resistance to {symbol}; it was written as immune.")
    special = card["special"]
    monster = draft.review.title(of["monster"], draft.names)
    rule = draft.lasting(special["rules"], Place(monster, f"{of['type']} special rule"), immediate=False)
    rule["abilities"] += draft.calls[of["monster"]]
    name = as_text(special["name"].texts(), one_line=True) or (rule["abilities"] and "Special rule")
    return filled(
        {
            "id": of["id"],
            "monster": of["monster"],
            "type": of["type"],
            "health": card["hitpoints"].number(),
            "resistances": resistances,
            "special": filled({"name": name, **rule}),
            "parts": [_part(part, monster, draft) for part in card["parts"].items()],
            "rewards": [_reward(row, monster, draft) for row in card["rewards"].items()],
        }
    )


def _part(part: Node, monster: str, draft: Draft) -> dict[str, Json]:
    figures = {"armour": part["armor", "armour"].number() or 0, "break": part["break"].number()}
    place = Place(monster, f"broken {symbol(part['part'])}")
    rule = draft.lasting(part["rules"], place, immediate=True)
    return filled({"part": symbol(part["part"]), "arcs": arcs_of(part["arc"]), **figures, **rule})


def reward_resource(row: Node, draft: Draft) -> tuple[str, int]:
    """Declare a row's resource, and return it with its count."""
    texts = {tag: " ".join(words.split()) for tag, words in row["item-reward"].texts().items()}
    counted = re.fullmatch(r"(?i)(?:([0-9]) ?x? )?(.*?)(?: x ?([0-9]))?", english(texts))
    assert counted
    count = int(counted[1] or counted[3] or 1)
    if resource := draft.names.resource(counted[2], plural=count > 1):
        draft.names.declare("resources", resource, name=draft.names.written.get(resource, counted[2]))
        name = as_text(texts if count == 1 else {"en": draft.names.written.get(resource, counted[2])})
        known = draft.resources.setdefault(resource, name)
        if isinstance(name, dict):
            draft.resources[resource] = name | (known if isinstance(known, dict) else {"en": known})
    return resource, count


def _reward(row: Node, monster: str, draft: Draft) -> dict[str, Json]:
    resource, count = reward_resource(row, draft)
    record: dict[str, Json] = {
        "roll": row["number"].number(),
        "resource": resource,
        "count": count > 1 and count,
    }
    if texts := row["break-reward"].texts():
        found = parse("break-reward", english(texts), draft.names)
        draft.sentences["break rewards"]["effect" if found else "manual"] += 1
        compared = draft.review.add(Place(monster, "break reward"), english(texts))
        if found:
            more, part, arc = found
            record |= {"break": part, "break-arc": arc, "break-count": more > 1 and more}
            compared.words = f"Gain {more} if the {f'{arc} ' if arc else ''}[{part}] is broken."
        else:
            record["manual"], compared.words = as_text(texts), english(texts)
            compared.remarks.append("Printed, but not played")
    return filled(record)
