"""Whole files as one pack, with a folder for each monster."""

from collections import Counter
from collections.abc import Iterator, Sequence

from questwright.game import Imported, ImportRequest
from questwright.games.monster_hunter.importers.datatool import adventures, markers, monsters
from questwright.games.monster_hunter.importers.datatool.behaviours import behaviours
from questwright.games.monster_hunter.importers.datatool.document import Node, english
from questwright.games.monster_hunter.importers.datatool.draft import Draft, as_text, filled
from questwright.games.monster_hunter.importers.datatool.monsters import monster_id
from questwright.games.monster_hunter.importers.datatool.review import PAGE
from questwright.games.monster_hunter.importers.datatool.time_decks import TimeDeck, common_rules
from questwright.games.monster_hunter.verbs.behaviours import AddBehaviour, Enrage, NextBehaviour
from questwright.games.monster_hunter.verbs.combat import BehaviourTagged
from questwright.records import Json
from questwright.rules import every
from questwright.sources.yaml_writer import to_yaml

_SECTIONS = ("behavior-decks", "quest-books", "quest-book", "time-card-decks")
_EXPANSION = (
    "There are no blue time cards, as in an expansion. "
    "Import it together with a core box's file, or with --extends and that box's pack."
)
_DENSE = 0.8
"""A kind's numbers are taken for a range if they fill this much of it."""


def import_pack(request: ImportRequest) -> Imported:
    files, draft = [Node.open(path) for path in request.files], Draft(request.bases)
    for file in files:
        if not isinstance(file.value, dict) or not file.value.keys() & {*_SECTIONS, "copyright", "glossary"}:
            raise file.fail(f"is not in the datatool format: it has none of {', '.join(_SECTIONS)}")
    books = [book for file in files for key in ("quest-books", "quest-book") for book in file[key].items()]
    decks = [deck for file in files for deck in file["behavior-decks", "behaviour-decks"].items()]
    sections = [section for file in files for section in file["time-card-decks"].items()]
    quests = [_name_things(book, draft) for book in books]
    for deck in decks:
        draft.names.declare("monsters", monster_id(deck))
    time_decks = [TimeDeck(deck, draft) for section in sections for deck in _time_decks(section)]
    for deck in decks:
        draft.files[f"monsters/{monster_id(deck)}/behaviours.yaml"]["behaviours"] += behaviours(deck, draft)
    for time_deck in time_decks:
        draft.files["time-cards.yaml"]["time-cards"] += time_deck.records()
    stories = [deck for book in books for deck in book["gathering-card-decks"].items()]
    _monsters([quest for book in quests for quest in book], [*decks, *stories], draft)
    for book, own in zip(books, quests, strict=True):
        alone = len(books) == len(time_decks) == 1
        its = next((deck for deck in time_decks if alone or deck.goes_with(book)), None)
        draft.use_time_cards(its.ids_by_name if its else {})
        _quests(own, bool(its and its.has_blue_cards), draft)
        _adventures(book, draft)
    if (
        any(quests)
        and not any(deck.has_blue_cards for deck in time_decks)
        and not draft.inherited["time-cards"]
    ):
        draft.notes.append(_EXPANSION)
    _resources(draft)
    _markers(draft)
    draft.notes += _unplayed_cards(draft)
    manifest = _manifest(request, files, books, draft)
    comments = {"time-cards.yaml": common_rules(sections)}
    written = {
        name: to_yaml(kinds, comments.get(name, ""))
        for name, kinds in sorted(draft.files.items())
        if any(kinds.values())
    }
    draft.names.replace("behaviours", draft.behaviours)
    draft.names.replace("time-cards", draft.time_card_names)
    written[PAGE] = draft.review.page(draft.names)
    return Imported({"pack.yaml": to_yaml(manifest), **written}, list(_summary(files, books, draft)))


def _time_decks(section: Node) -> list[Node]:
    return [section] if section["cards"] and not section["decks"] else section["decks"].items()


def _name_things(book: Node, draft: Draft) -> list[tuple[Node, str]]:
    """Give ids to all that rules may name, before any rule is read. Return the quests with theirs."""
    quests = []
    for node in book["quests"].items():
        monster, kind = monster_id(node), monsters.quest_type(node)
        quests.append(
            (node, quest_id := draft.new_id("quests", node["quest-id"].word(), f"{monster} {kind}"))
        )
        if draft.quests.setdefault((monster, kind), quest_id) == quest_id:
            draft.names.declare("quests", quest_id, monster=monster, type=kind)
        draft.names.declare("monsters", monster, name=english(node["quest-name"].texts()))
        for row in node["physiology"]["rewards"].items():
            monsters.reward_resource(row, draft)
    return quests


def _monsters(quests: Sequence[tuple[Node, str]], decks: Sequence[Node], draft: Draft) -> None:
    found: dict[str, dict[str, Json]] = {}
    for node, _ in sorted(quests, key=lambda pair: monsters.quest_type(pair[0])):
        record = found.setdefault(monster_id(node), {"id": monster_id(node)})
        for key, text in (("name", node["quest-name"]), ("species", node["physiology"]["monster-type"])):
            words = as_text(text.texts(), one_line=True)
            record[key] = record.get(key) or words
    for name in dict.fromkeys([*found, *map(monster_id, decks)]):
        if name not in draft.inherited["monsters"]:
            record = {"id": name, "name": name.replace("-", " ").title()} | filled(found.get(name, {}))
            draft.files[f"monsters/{name}/monster.yaml"]["monsters"].append(record)


def _quests(quests: Sequence[tuple[Node, str]], core_box: bool, draft: Draft) -> None:
    for node, quest_id in quests:
        record = monsters.quest(node, quest_id, draft)
        folder = f"monsters/{record['monster']}"
        own, cards = (
            draft.files[f"{folder}/monster.yaml"],
            draft.files[f"{folder}/behaviours.yaml"]["behaviours"],
        )
        if own["monsters"] and own["monsters"][0]["name"] == record["name"]:
            record["name"] = None
        if core_box and record["type"] == "assigned":
            record["opening"], core_box = True, False
        if node["physiology"]:
            draft.names.replace("behaviours", {card["id"]: card for card in cards})
            own["physiologies"].append(monsters.physiology(node["physiology"], record, draft))
            twins = [
                other
                for other, _ in quests
                if (monster_id(other), monsters.quest_type(other)) == (record["monster"], record["type"])
            ]
            record["physiology"] = (
                quest_id
                if len(twins) > 1 or draft.quests[record["monster"], record["type"]] != quest_id
                else None
            )
        draft.files[f"{folder}/quests.yaml"]["quests"].append(filled(record))


def _adventures(book: Node, draft: Draft) -> None:
    for deck in book["gathering-card-decks"].items():
        entries = [
            adventures.entry(card, monster_id(deck), draft) for card in deck["gathering-cards"].items()
        ]
        record = {"id": monster_id(deck), "entries": entries}
        draft.files[f"monsters/{record['id']}/adventure.yaml"]["adventures"].append(record)


def _resources(draft: Draft) -> None:
    """A resource goes with the monster whose name it bears."""
    owners = sorted(
        {name.split("/")[1] for name in draft.files if name.startswith("monsters/")}, key=len, reverse=True
    )
    for resource, name in sorted(draft.resources.items()):
        inherited = resource in draft.inherited["resources"]
        if not inherited or isinstance(name, dict):
            owner = next((each for each in owners if resource.startswith(f"{each}-")), None)
            record = {"id": resource, "name": name} | (
                {"replaces": True, "common": resource in draft.common} if inherited else {}
            )
            draft.files[f"monsters/{owner}/monster.yaml" if owner else "resources.yaml"]["resources"].append(
                filled(record)
            )


def _markers(draft: Draft) -> None:
    """Declare the tokens and the symbols that the files speak of."""
    for kind, records in (
        ("markers", markers.records(draft.token_rules, draft.names)),
        ("tags", [{"id": tag, "name": each["name"]} for tag, each in draft.names.records("tags").items()]),
    ):
        draft.files["tokens.yaml"][kind] += [
            each for each in records if each["id"] not in draft.inherited[kind]
        ]
    draft.notes += markers.idle(draft.token_rules, draft.names)


def _unplayed_cards(draft: Draft) -> Iterator[str]:
    """The rule for a special card, a rage deck or a symbol may stand only in a rulebook."""
    rules = list(every(rule for row in draft.review.rows for rule in row.rules))
    called = {rule.name for rule in rules if isinstance(rule, NextBehaviour | AddBehaviour)}
    asked = {rule.name for rule in rules if isinstance(rule, BehaviourTagged)}
    for key, card in draft.behaviours.items():
        if card.get("deck") == "special" and key not in called:
            yield f"No rule that could be read plays the special card {key}. Write one with next-behaviour."
        elif card.get("deck") == "rage" and not any(isinstance(rule, Enrage) for rule in rules):
            yield f"No rule that could be read enrages {card['monster']}. Write one, for its rage deck."
        elif card.get("deck") != "special":
            for tag in sorted({*card.get("tags", ())} - asked):
                yield f'No rule that could be read says what the symbol "{tag}" does.'


def _manifest(
    request: ImportRequest, files: Sequence[Node], books: Sequence[Node], draft: Draft
) -> dict[str, Json]:
    sets = []
    for code, total in draft.totals.items():
        own = {kind: numbers for (its, kind), numbers in draft.numbers.items() if its == code}
        ranges = {
            kind: f"{min(n)}-{max(n)}"
            for kind, n in own.items()
            if 0 < min(n) < max(n) and len(n) >= _DENSE * (max(n) - min(n) + 1)
        }
        sets.append(filled({"code": code or request.pack_id[:40], "total": total or None, "ranges": ranges}))
    for kinds in draft.files.values():
        for card in (
            card for kind in ("behaviours", "time-cards") for card in kinds.get(kind, ()) if "numbers" in card
        ):
            if (code := card.pop("set", request.pack_id[:40])) != sets[0]["code"]:
                card["set"] = code
    names = [texts for book in books if (texts := book["name"].texts())]
    name = names[0] if len(names) == 1 else {"en": " and ".join(map(english, names)) or request.pack_id}
    credits = next((texts for file in files if (texts := file["copyright"].texts())), {})
    head = {
        "format": 1,
        "id": request.pack_id,
        "name": as_text(name, one_line=True),
        "game": "monster-hunter",
        "language": "en",
    }
    return filled(
        head
        | {
            "origin": "imported",
            "credits": as_text(credits, one_line=True),
            "extends": list(request.extends),
            "sets": sets,
        }
    )


def _summary(files: Sequence[Node], books: Sequence[Node], draft: Draft) -> Iterator[str]:
    counts: Counter[str] = Counter()
    for kinds in draft.files.values():
        counts.update({kind: len(records) for kind, records in kinds.items() if records})
        counts["entries"] += sum(len(adventure["entries"]) for adventure in kinds.get("adventures", ()))
    yield (
        "Imported "
        f"{', '.join(f'{kind}: {count}' for kind, count in sorted((+counts).items())) or 'no records'}."
    )
    for where, tally in draft.sentences.items():
        if total := tally.total():
            narration = f", {tally['narration']} are narration" if tally["narration"] else ""
            yield (
                f"  {where.capitalize()}: {tally['effect']} of {total} sentences became effects "
                f"({tally['effect'] / total:.1%}){narration}, {tally['manual']} manual."
            )
    for book in books:
        if short := english(book["short-name"].texts()):
            draft.notes.append(f'The short name "{short}" was left out, as a pack has only a name and an id.')
    yield from (f"  {note}" for note in dict.fromkeys([*draft.notes, *draft.review.doubts()]))
    yield f"  {PAGE} has each rule as it will be played, beside the words that it came from."
    for node in [
        *(file[key] for file in files for key in ("glossary", "copyright", "$schema")),
        *(book["version"] for book in books),
    ]:
        node.pass_over()
    if unread := list(dict.fromkeys(name for file in files for name in file.unread())):
        yield f"  Not carried over, as the format does not describe them: {', '.join(unread[:20])}."
