"""Everything in a pack that refers to a record, or to a part of one such as an entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.link.origins import Mention, origin_of
from questwright.records import MANIFEST, At
from questwright.schema.values import Annotated
from questwright.sources.model import SourceAt
from questwright.sources.paths import as_tuple


class Target(NamedTuple):
    """A record or, with a `noun` such as entry and a `part` such as 7, something in it."""

    kind: str
    id: str
    noun: str = ""
    part: str = ""


@dataclass(frozen=True, slots=True)
class Reference:
    target: Target
    at: At
    """Its address in the content."""
    written_at: SourceAt
    pack: str
    by_id: bool = True
    """False if it gives a name or another field, which a new id leaves as it is."""
    by_name: bool = False
    start: int = 0
    end: int | None = None
    """With `start`, where it stands inside a longer text."""
    within: str = ""
    """That text, as it was read."""


def all_references(linker: Linker) -> Iterator[Reference]:
    """Yield those that lead to a record, even where it lacks the part that they name."""
    for item in [*linker.index, *linker.index.spare]:
        for marked in item.record.annotated:
            if "x-ref" in marked.shape.notes and "x-text" not in marked.shape.notes:
                yield from _in_field(linker, item, marked)
        for mention in item.mentions:
            yield from _in_sentence(linker, item, mention)
    yield from _allowed(linker)


def references_to(linker: Linker, target: Target) -> list[Reference]:
    return [reference for reference in all_references(linker) if reference.target == target]


def definition_of(linker: Linker, target: Target) -> SourceAt | None:
    """Return where a record's id, or a part's, is written."""
    item = linker.index.records.get(target.kind, {}).get(target.id)
    if item is None or not target.noun:
        return item.at("id") if item else None
    steps = linker.index.locals(item, target.noun).get(target.part)
    return item.at(*steps) if steps else None


def _in_sentence(linker: Linker, item: Item, mention: Mention) -> Iterator[Reference]:
    name, text = str(mention.target), mention.text
    kind, slash, noun = mention.kind.partition("/")
    if slash:
        targets = [Target(kind, item.id, noun, name)] if kind == item.kind.name else []
    else:
        targets = [
            Target(each, name) for each in kind.split("+") if name in linker.index.records.get(each, {})
        ]
    at = At((item.kind.name, item.id, *mention.steps))
    written_at = SourceAt(
        item.source, (*item.steps, *mention.steps), needle=text[mention.start : mention.end]
    )
    by_id = bool(slash) or written_at.needle == name
    for target in targets[:1]:
        yield Reference(target, at, written_at, item.pack, by_id, not by_id, mention.start, mention.end, text)


def _in_field(linker: Linker, item: Item, marked: Annotated) -> Iterator[Reference]:
    if item.origins and origin_of(marked.steps, item.origins).sentence:
        return
    at, name = At((item.kind.name, item.id, *marked.steps)), str(marked.value)
    written_at = item.at(*marked.steps, on_key=marked.on_key)
    for wanted in as_tuple(marked.shape.notes["x-ref"]):
        kind, slash, noun = wanted.partition("/")
        if slash and not item.written:
            scope = marked.shape.get("x-scope")
            if scope or item.kind.name == kind:
                owner = str(item.get(scope)) if scope else item.id
                yield Reference(Target(kind, owner, noun, name), at, written_at, item.pack)
            return
        if found := linker.index.named_by(wanted).get(name):
            by_id = "." not in wanted or found.at("id") == found.at(wanted.partition(".")[2])
            by_name = marked.steps in item.named
            target = Target(found.kind.name, found.id)
            yield Reference(target, at, written_at, item.pack, by_id and not by_name, by_name)
            return


def _allowed(linker: Linker) -> Iterator[Reference]:
    """`allow` in pack.yaml names a record with no kind, so it refers to all that have the id."""
    for position, allow in enumerate(linker.own.get("allow", ())):
        steps = ("allow", position, "record")
        at, written_at = At((*MANIFEST, *steps)), linker.own.at(*steps)
        name, _, part = allow.get("record", "").partition("/")
        for item in (items[name] for items in linker.index.records.values() if name in items):
            nouns = {each.shape.notes["x-id"] for each in item.record.annotated if "x-id" in each.shape.notes}
            for noun in sorted(nouns) if part else ():
                target = Target(item.kind.name, name, noun, part)
                yield Reference(target, at, written_at, linker.own.id, start=len(name) + 1)
            if nouns or not part:
                yield Reference(Target(item.kind.name, name), at, written_at, linker.own.id, end=len(name))
