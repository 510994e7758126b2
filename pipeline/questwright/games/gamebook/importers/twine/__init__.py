"""`import twine`: a story in Harlowe or SugarCube as a gamebook. Nothing in a story is ever run."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from questwright.adventures.gamebook.model import Gamebook
from questwright.adventures.graphs import traps
from questwright.bundle.model import FORMAT
from questwright.diagnostics.reports import counted, one_line
from questwright.game import Imported, Importer, ImportRequest
from questwright.games.gamebook.importers.twine.emoji import unprintable_symbols, without
from questwright.games.gamebook.importers.twine.entries import Book, EntryWriter
from questwright.games.gamebook.importers.twine.files import TwineStory, read_story
from questwright.games.gamebook.importers.twine.nodes import Assign, Code, If, Node
from questwright.games.gamebook.importers.twine.passages import Passages
from questwright.games.gamebook.importers.twine.prose import escaped
from questwright.games.gamebook.importers.twine.variables import Variables, as_id
from questwright.records import Json, decode_content
from questwright.sources.yaml_writer import to_yaml

_ENDINGS = {
    **dict.fromkeys(("win", "victory", "good-ending", "good-end", "success"), "win"),
    **dict.fromkeys(("lose", "loss", "death", "bad-ending", "bad-end", "game-over", "failure"), "lose"),
}
"""By a passage's tag."""
_MOST_NAMED = 8


def import_story(request: ImportRequest) -> Imported:
    story = read_story(request.files)
    book = _book_of(Passages(story))
    entries = _entries(book)
    title = escaped(" ".join(story.title.split())).strip() or request.pack_id
    adventure: Json = {"id": as_id(story.title) or "story", "name": title, "starts": [entries[0]["number"]]}
    adventure["entries"] = sorted(entries, key=lambda entry: entry["number"])
    records = book.variables.records()
    manifest: Json = {"format": FORMAT, "id": request.pack_id, "name": title, "game": "gamebook"}
    manifest |= {"markup": "markdown"} | ({"extends": list(request.extends)} if request.extends else {})
    summary = list(_summary(story, book, entries, records))
    if _goes_round_for_ever(adventure):
        manifest["checks"] = {"dead-end": "warning"}
        summary.append(
            "Some passages lead only to each other. Twine allows that, so pack.yaml makes it a warning."
        )
    if symbols := unprintable_symbols(json.dumps([manifest, adventure], ensure_ascii=False)):
        manifest, adventure = without(manifest, symbols), without(adventure, symbols)
        named = _listed(sorted(each for each in symbols if unicodedata.category(each) == "So"))
        summary.append(f"Emoji that no built-in font has are left out or made plain: {named}.")
    files = {"pack.yaml": to_yaml(manifest), "story.yaml": to_yaml(records | {"adventures": [adventure]})}
    return Imported(files, [one_line(line) for line in summary])


def _book_of(passages: Passages) -> Book:
    numbers = _numbers_for(list(passages.trees))
    sources: dict[str, list[str]] = defaultdict(list)
    for name, tree in passages.trees.items():
        for target in dict.fromkeys(passages.targets(tree)):
            if target != name:
                sources[target].append(name)
    variables = Variables([passages.startup, *passages.trees.values()], dict(numbers))
    return Book(passages, variables, numbers, sources)


def _numbers_for(names: Sequence[str]) -> dict[str, int]:
    """A passage that is named by a number keeps it."""
    own = {name: int(name) for name in names if re.fullmatch("[1-9][0-9]{0,4}", name)}
    taken = set(own.values())
    free = (number for number in count(1) if number not in taken)
    return {name: own.get(name) or next(free) for name in names}


def _entries(book: Book) -> list[Json]:
    entries: list[Json] = []
    for name, tree in book.passages.trees.items():
        nodes = tree if entries else [*_rest_of_startup(book), *tree]
        title = escaped(" ".join(name.split())) or "Untitled"
        entries.append(
            {"number": book.numbers[name], "title": title} | EntryWriter(book, name, nodes).entry()
        )
    endings = [
        (name, entry["do"][-1])
        for name, entry in zip(book.passages.trees, entries, strict=True)
        if "end" in entry.get("do", [{}])[-1]
    ]
    for name, ending in endings:
        tagged = (_ENDINGS.get(as_id(tag)) for tag in book.passages.story.passages[name].tags)
        ending["end"] = next(filter(None, tagged), "win" if len(endings) == 1 else "other")
    return entries


def _rest_of_startup(book: Book) -> Iterator[Node]:
    """Take the values that a story starts with. Whatever else it does first goes into the first entry."""
    starts = book.variables.starts
    for node in book.passages.startup:
        if isinstance(node, Assign) and not node.adds and node.sides == 1:
            starts[node.variable] = node.value
        elif isinstance(node, Assign | If | Code):
            yield node


def _goes_round_for_ever(adventure: Json) -> bool:
    [story] = decode_content(Gamebook, {"adventures": [adventure]}, ("en",)).adventures.values()
    ends = [to for onward in story.links.values() for to in onward if to not in story.links]
    return any(traps(story.links, ends))


def _summary(story: TwineStory, book: Book, entries: Sequence[Json], records: Json) -> Iterator[str]:
    passages, tally = book.passages, book.passages.tally
    counters, codewords = (len(records.get(kind, ())) for kind in ("counters", "items"))
    yield (
        f"Read {counted(len(story.passages), 'passage')} of {passages.scanner.__name__} as {len(entries):,} "
        f"{'entry' if len(entries) == 1 else 'entries'}, with {counted(counters, 'counter')} and "
        f"{counted(codewords, 'codeword')}."
    )
    if story.format and passages.scanner.__name__.lower() not in story.format.lower():
        yield f"The story is in {story.format}, so only its links are understood. Its code stays as text."
    if story.start not in story.passages:
        yield f'The story names no start, so it starts at its first passage, "{next(iter(passages.trees))}".'
    manual = counted(sum(book.manual_rules.values()), "manual rule")
    yield f"{manual}, for code in: {_listed(list(book.manual_rules))}." if book.manual_rules else f"{manual}."
    if missing := [name for name in book.numbers if name not in passages.trees]:
        numbered = [f"{name} ({book.numbers[name]})" for name in missing]
        yield f'Links lead to passages that do not exist, which "check" will report: {_listed(numbered)}.'
    if left_out := [name for name in story.passages if name not in passages.trees]:
        yield f"Not entries, as they set up or stand in other passages: {_listed(left_out)}."
    if tally.looks:
        yield f"Dropped {counted(tally.looks, 'macro')} for looks or sound, keeping any words."
    if tally.shown_variables:
        yield f"In {counted(tally.shown_variables, 'place')}, (name) stands for a variable's value."
    if story.has_script:
        yield "The story's own JavaScript is left out."
    if sum(entry.get("do", [{}])[-1] == {"end": "other"} for entry in entries):
        yield 'Endings are "end: other" unless tagged. Change those that are won or lost to "win" or "lose".'


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(name[:60] for name in names[:_MOST_NAMED]) + more


IMPORTER = Importer("A Twine story in Harlowe or SugarCube: Twee 3 files, or one HTML file.", import_story)
