"""Behaviour decks, with their special and rage cards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from questwright.games.monster_hunter.importers.datatool.document import Node, english
from questwright.games.monster_hunter.importers.datatool.draft import Draft, as_text, filled
from questwright.games.monster_hunter.importers.datatool.markers import with_tokens_spent
from questwright.games.monster_hunter.importers.datatool.monsters import arcs_of, monster_id, symbol
from questwright.games.monster_hunter.importers.datatool.review import Place
from questwright.games.monster_hunter.importers.english.names import slug
from questwright.games.monster_hunter.importers.english.reader import parse
from questwright.games.monster_hunter.model.symbols import AILMENTS
from questwright.games.monster_hunter.verbs.behaviours import Enrage, NextBehaviour
from questwright.records import Json, encode
from questwright.rules import Ability, Effects

_TRACKS = {
    "low": ("less-or-equal-minimum", "equal-or-less-minimum"),
    "middle": ("above-minimum-below-maximum",),
    "high": ("greater-or-equal-maximum", "equal-or-more-maximum"),
}
_MOVES = {"front": "towards", "back": "away", "left": "left", "right": "right"}
_INDEX = re.compile(r"(.*?)\s*#?([0-9]{1,9})\s*(?:/\s*([0-9]{1,9}))?")


def behaviours(deck: Node, draft: Draft) -> list[dict[str, Json]]:
    monster = monster_id(deck)
    cards = [_behaviour(card, monster, {}, draft) for card in deck["base-deck"].items()]
    for band, keys in _TRACKS.items():
        cards += [
            _behaviour(card, monster, {"track": band}, draft) for card in deck["track-deck"][keys].items()
        ]
    conditions: list[tuple[Node, Effects]] = []
    for pile, key in (("special", "special"), ("rage", "rage-deck")):
        for item in deck[key].items():
            inner = item["behavior", "behaviors", "behaviour", "cards", "deck"].items() or [item]
            own = [_behaviour(card, monster, {"deck": pile}, draft) for card in inner]
            cards += own
            each_next = tuple(NextBehaviour(card["id"]) for card in own)
            conditions.append((item["condition"], (Enrage(),) if pile == "rage" else each_next))
    draft.names.replace("behaviours", {card["id"]: card for card in cards})
    draft.behaviours |= {card["id"]: card for card in cards}
    for condition, call in conditions:
        calls = encode(_calls(condition, call, monster, draft)) if condition else []
        draft.calls[monster] += [each for each in calls if each not in draft.calls[monster]]
    return cards


def _calls(condition: Node, call: Effects, monster: str, draft: Draft) -> Sequence[Ability]:
    """Read the words that say when a special card or the rage deck is played, as rules of its monster."""
    words, title = english(texts := condition.texts()), draft.review.title(monster, draft.names)
    row = draft.review.add(Place(title, "when a special card is played"), words)
    reader = draft.reader(texts)
    moment = re.sub(
        r"(?i)^\W*(?:(?:play|resolve|use) this card )?(?:if|when|whenever|each time)\b", "", words
    )
    abilities: Sequence[Ability]
    if trigger := parse("trigger", moment, draft.names):
        abilities = [replace(trigger, do=call)]
    elif holds := parse("requirement", words, draft.names) or parse("condition", moment, draft.names):
        abilities = [Ability("monster-turn-starts", holds, do=call)]
        row.doubts.append("it is played at the start of each monster turn on which this holds")
    else:
        abilities = reader.lasting(immediate=False)[1]
    row.rules = [with_tokens_spent(ability, abilities, row) for ability in abilities]
    draft.take(reader, "special rules", texts, row.rules, row)
    return [rule for rule in row.rules if isinstance(rule, Ability)]


def _behaviour(card: Node, monster: str, role: Mapping[str, str], draft: Draft) -> dict[str, Json]:
    name, numbers = card["name"].texts(), {}
    if index := english(card["index"].texts()):
        if parts := _INDEX.fullmatch(index):
            total = int(parts[3]) if parts[3] else None
            numbers = draft.card_numbers("behaviours", parts[1], total, [int(parts[2])])
        else:
            draft.notes.append(f'{english(name)} has the index "{index}", which holds no card number.')
    actions = card["actions"].items()
    sorts = [action["type"].word() for action in actions]
    strange = [sort or "unknown" for sort in sorts if sort.lower() not in ("move", "attack")]
    draft.sentences["behaviour cards"]["manual"] += len(strange)
    return filled(
        {
            "id": draft.new_id("behaviours", f"{monster} {english(name)}"),
            "name": as_text(name, one_line=True),
            "monster": monster,
            **numbers,
            **role,
            "target": symbol(card["target"]) or "closest",
            "part": symbol(card["part"]),
            "tags": list(dict.fromkeys(_tags([card, *actions], draft))),
            "actions": [each for action in actions for each in _actions(action)],
            "do": [{"manual": as_text({"en": f"It has a symbol of the type {sort}."})} for sort in strange],
            **_opening(card["activation"]),
            "wind-up": _opening(card["wind-up-activation"]) if card["wind-up-activation"] else None,
        }
    )


def _tags(holders: Sequence[Node], draft: Draft) -> Iterator[str]:
    for holder in holders:
        if tag := slug(english(holder["special-type"].texts())):
            draft.names.declare("tags", tag, name=tag.replace("-", " "))
            yield tag


def _opening(node: Node) -> dict[str, int]:
    return {"hunter-turns": node["hunters"].number() or 0, "attack-cards": node["cards"].number() or 0}


def _actions(action: Node) -> list[Json]:
    kind = action["type"].word().lower()
    if kind == "move":
        moves = {
            way: nodes
            for side, way in _MOVES.items()
            if (nodes := action["movement"][side].number()) is not None
        }
        return [{"move": {way: nodes}} for way, nodes in moves.items() if nodes] or [{"move": {"towards": 0}}]
    if kind != "attack":
        return []
    element, ailment, arcs = (
        symbol(action["element"]),
        symbol(action["status-ailment"]),
        arcs_of(action["arc"]),
    )
    if element in AILMENTS and not ailment:
        element, ailment = "", element
    figures = {key: action[key].number() or 0 for key in ("damage", "range", "dodge")}
    on_node = action["targeting"].word().lower() == "node"
    return [
        {
            "attack": figures
            | filled({"element": element, "ailment": ailment, "arcs": [] if on_node else arcs})
        }
    ]
