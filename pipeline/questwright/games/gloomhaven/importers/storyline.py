"""Gloomhaven Storyline's campaign graph. Faults in it are carried over for `check` to find."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from questwright.diagnostics.reports import counted
from questwright.errors import QuestwrightError
from questwright.game import Imported, ImportRequest
from questwright.games.gloomhaven.importers.nodes import Node, read_file
from questwright.games.gloomhaven.importers.rewards import literal, reward
from questwright.records import Json
from questwright.sources.yaml_writer import to_yaml

_SCENARIO_FIELDS = (
    "id name root chapter_id region_ids is_side solo cards links_to choices linked_from required_by "
    "blocks_on requirements rewards achievements_awarded achievements_awarded_by_choice achievements_lost "
    "achievements_from_treasures treasures_to treasures_from"
)
_STATES = {"required_by": ("complete", "incomplete"), "blocks_on": ("complete", "incomplete", "lost")}
_ACHIEVEMENT_FIELDS = "id name type group requirement upgrades is_manual cards"


def import_storyline(request: ImportRequest) -> Imported:
    book, achievements = _two_files(request.files)
    campaign = _Campaign(book, achievements)
    kinds = {
        "regions": campaign.regions(),
        "achievements": [campaign.achievement(each) for each in achievements],
        "scenarios": [campaign.scenario(each) for each in campaign.scenarios],
    }
    manifest = {
        "format": 1,
        "id": request.pack_id,
        "name": request.pack_id.replace("-", " ").title(),
        "game": "gloomhaven",
        "language": "en",
        "origin": "Gloomhaven Storyline",
        "extends": list(request.extends),
    }
    files = {"pack.yaml": to_yaml(_filled(manifest))}
    files |= {f"{kind}.yaml": to_yaml({kind: records}) for kind, records in kinds.items() if records}
    counts = [counted(len(kinds[f"{noun}s"]), noun) for noun in ("scenario", "achievement", "region")]
    summary = [f"Imported {counts[0]}, {counts[1]} and {counts[2]}. These files hold no maps."]
    if campaign.manual:
        summary.append(f"Rewards and conditions kept word for word, as manual rules: {campaign.manual:,}.")
    for noun, nodes, known in (
        ("scenarios", campaign.scenarios, _SCENARIO_FIELDS),
        ("achievements", achievements, _ACHIEVEMENT_FIELDS),
    ):
        if left := sorted({key for each in nodes for key in each.fields()} - set(known.split())):
            summary.append(f"Fields of {noun} that were left out: {', '.join(left)}.")
    return Imported(files, summary)


def _two_files(paths: Sequence[Path]) -> tuple[Node, list[Node]]:
    """Return the file of scenarios and the list of achievements, in whichever order they were given."""
    if len(paths) != 2:
        raise QuestwrightError("storyline takes two files: scenarios.json and achievements.json.")
    files = [read_file(path) for path in paths]
    if _scenario_marks(files[1]) > _scenario_marks(files[0]):
        files.reverse()
    book, other = files
    if _scenario_marks(book) <= 0:
        book.fail('this is not Storyline\'s scenarios.json, which holds a list named "scenarios"')
    if _scenario_marks(other) > 1 or not isinstance(other.value, list | dict):
        other.fail("this is not Storyline's achievements.json, which is a list of achievements")
    if isinstance(other.value, dict) and "achievements" in other.value:
        other = other["achievements"]
    return book, other.items()


def _scenario_marks(file: Node) -> int:
    """Rate a file: 2 if it surely holds scenarios, 1 if it may, 0 if it does not."""
    if isinstance(file.value, dict):
        return 2 * ("scenarios" in file.value)
    records = [each for each in file.value if isinstance(each, dict)] if isinstance(file.value, list) else []
    if any(key in each for each in records for key in ("links_to", "linked_from", "root")):
        return 2
    return int(bool(records) and all(type(each.get("id")) is int for each in records))


def _slug(words: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", words)).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower()[:70]))


def _ids(noun: str, nodes: Iterable[Node], with_key: bool = False) -> dict[str, str]:
    """Make an id for each key, from its record's name. A key that comes twice has one id."""
    ids: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for node in nodes:
        key, name = node["id"].text(), node["name"].text()
        if key not in ids:
            slug = (not with_key and _slug(name)) or _slug(f"{key} {name}") or noun
            slug += "" if re.search("[a-z]", slug) else f"-{noun}"
            while taken[slug]:
                taken[slug] += 1
                slug = f"{slug}-{taken[slug]}"
            taken[slug], ids[key] = 1, slug
    return ids


def _filled(record: Mapping[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in record.items() if value or (value == 0 and value is not False)}


class _Campaign:
    def __init__(self, book: Node, achievements: Sequence[Node]) -> None:
        whole = isinstance(book.value, dict)
        self.scenarios = (book["scenarios"] if whole else book).items()
        if not self.scenarios:
            book.fail("there are no scenarios in this file")
        self._regions = book["regions"].items() if whole else []
        chapters = book["chapters"].items() if whole else []
        self._chapters = {each["id"].text(): each["name"].text() for each in chapters}
        self._ids = {
            "scenario": _ids("scenario", self.scenarios, with_key=True),
            "achievement": _ids("achievement", achievements),
            "region": _ids("region", self._regions),
        }
        self._linked = {
            key for each in self.scenarios for key in (*each["links_to"].texts(), *each["choices"].texts())
        }
        self._in_treasure = {
            key
            for each in self.scenarios
            for keys in each["treasures_to"].fields().values()
            for key in keys.texts()
        }
        self.manual = 0

    def _id(self, noun: str, key: str) -> str:
        """A key that names nothing gets an id that names nothing."""
        return self._ids[noun].get(key) or _slug(f"{noun} {key}")

    def _all(self, noun: str, keys: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(self._id(noun, key) for key in keys))

    def regions(self) -> list[Json]:
        """A file with no list of regions names them by number."""
        named = [(each["id"].text(), each["name"].text()) for each in self._regions]
        used = dict.fromkeys(key for each in self.scenarios for key in each["region_ids"].texts())
        pairs = named or [(key, f"Region {key}") for key in used]
        return [{"id": self._id("region", key), "name": literal(name)} for key, name in pairs]

    def achievement(self, node: Node) -> Json:
        needs, cards = node["requirement"].optional_text(), node["cards"].texts()
        kind = (node["type"].optional_text() or "party").lower()
        if kind not in ("party", "global", "campaign"):
            node["type"].fail('"type" must be Party, Global or Campaign')
        group = node["group"].optional_text()
        return _filled(
            {
                "id": self._id("achievement", node["id"].text()),
                "name": literal(node["name"].text()),
                "scope": "party" if kind == "party" else "global",
                "group": group and (_slug(group) or group.encode().hex()[:60]),
                "needs": needs and self._id("achievement", needs),
                "upgrades": self._all("achievement", node["upgrades"].texts()),
                "awarded-elsewhere": _cards(cards) or (node["is_manual"].flag() and "An event or a choice"),
            }
        )

    def scenario(self, node: Node) -> Json:
        key, choices, chapter = node["id"].text(), node["choices"].texts(), node["chapter_id"].optional_text()
        in_words = list(self._conditions_in_words(node))
        self.manual += len(in_words)
        record = _filled(
            {
                "id": self._id("scenario", key),
                "number": int(key) if re.fullmatch("[0-9]{1,6}", key) else None,
                "name": literal(node["name"].text()),
                "chapter": chapter and literal(self._chapters.get(chapter, f"Chapter {chapter}")),
                "regions": self._all("region", node["region_ids"].texts()),
                "start": node["root"].flag(),
                "unlocked-elsewhere": self._elsewhere(node),
                "unlocks": self._all("scenario", (k for k in node["links_to"].texts() if k not in choices)),
                "unlocks-one-of": self._all("scenario", choices),
            }
        )
        if (before := node["linked_from"].texts()) or key in self._linked:
            record["unlocked-by"] = self._all("scenario", before)
        return record | _filled(
            {
                "requires": self._requirements(node, "required_by"),
                "blocked-by": self._requirements(node, "blocks_on"),
                "special-rules": in_words,
                "rewards": list(self._rewards(node)),
            }
        )

    def _elsewhere(self, node: Node) -> str | None:
        """Say what unlocks a scenario that these files do not."""
        cards, side = node["cards"].texts(), node["is_side"].flag()
        if node["solo"].value:
            return "A solo scenario"
        if cards and (side or not node["linked_from"].items()):
            return _cards(cards)
        if node["treasures_from"].items() and node["id"].text() not in self._in_treasure:
            return "A treasure"
        return "An event, a treasure or a personal quest" if side else None

    def _requirements(self, node: Node, field: str) -> list[Json]:
        """An empty requirement is always met. A block that is not wholly understood is left out."""
        states, blocks = _STATES[field], field == "blocks_on"
        found = [
            _filled({state: self._all("achievement", each[state].texts()) for state in states})
            for each in node[field].items()
            if not (blocks and _strange(each, field))
        ]
        return [each for each in found if each] if blocks or all(found) else []

    def _conditions_in_words(self, node: Node) -> Iterator[Json]:
        """Keep the conditions that are not about achievements for players to read."""
        if (words := node["requirements"].optional_text()) and not node["required_by"].items():
            yield {"manual": literal(f"Requires: {words}")}
        for field, label in (("required_by", "Requires"), ("blocks_on", "Blocked by")):
            for each in node[field].items():
                if _strange(each, field):
                    yield {"manual": literal(f"{label}: {json.dumps(each.value, ensure_ascii=False)}")}

    def _rewards(self, node: Node) -> Iterator[Json]:
        """`rewards` is a list of lines, or a list of those with one for each choice."""
        yield from self._effects("achieve", "achievement", node["achievements_awarded"])
        yield from self._effects("lose-achievement", "achievement", node["achievements_lost"])
        lines = node["rewards"].items()
        yield from self._worded(each for each in lines if not isinstance(each.value, list))
        worded = [self._worded(each.items()) for each in lines if isinstance(each.value, list)]
        won = [
            self._effects("achieve", "achievement", each)
            for each in node["achievements_awarded_by_choice"].items()
        ]
        choices = [[*first, *second] for first, second in zip_longest(won, worded, fillvalue=())]
        if len(choices) > 1:
            yield {
                "choose": [_filled({"prompt": f"Ending {n}:", "do": do}) for n, do in enumerate(choices, 1)]
            }
        else:
            yield from (effect for choice in choices for effect in choice)
        for field, verb, noun in (
            ("achievements_from_treasures", "achieve", "achievement"),
            ("treasures_to", "unlock", "scenario"),
        ):
            for number, keys in node[field].fields().items():
                looted = {
                    "prompt": literal(f"Treasure {number} was looted:"),
                    "do": self._effects(verb, noun, keys),
                }
                yield {"choose": [looted, {"prompt": "It was not."}]}

    def _effects(self, verb: str, noun: str, keys: Node) -> list[Json]:
        return [{verb: self._id(noun, each.text())} for each in keys.items()]

    def _worded(self, lines: Iterable[Node]) -> list[Json]:
        effects = [reward(words) for each in lines if (words := each.optional_text())]
        self.manual += sum("manual" in each for each in effects)
        return effects


def _cards(names: Sequence[str]) -> str | None:
    return literal(f"{'Card' if len(names) == 1 else 'Cards'} {', '.join(names)}") if names else None


def _strange(condition: Node, field: str) -> bool:
    return any(key not in (*_STATES[field], "hidden", "hidden_when") for key in condition.fields())
