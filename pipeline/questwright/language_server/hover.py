"""What is under the cursor, in plain text: a record, a field's description, or a rule as it prints."""

from collections.abc import Iterator

from lsprotocol import types

from questwright.editing.references import Target
from questwright.editing.sentences import RuleTexts, sort_of_rules
from questwright.language_server.documents import Document
from questwright.language_server.fields import Field, field_at
from questwright.language_server.navigation import symbol_at
from questwright.link.items import Item
from questwright.link.names import names_of
from questwright.records import Json
from questwright.schema.shapes import Shape
from questwright.sources.model import Steps
from questwright.steps.check import Checked

_MOST_LINES = 12
_LONGEST_LINE = 400


def hover(checked: Checked, document: Document, offset: int) -> types.Hover | None:
    steps, paragraphs = document.steps_at(offset), []
    if checked.linker and (symbol := symbol_at(checked.linker, document, offset)):
        paragraphs.append(_record(checked, symbol.target))
    if field := field_at(checked.linker, document.path, steps):
        span = document.span_at(steps)
        if span and span.key and offset <= span.key[1] and not paragraphs:
            paragraphs.append(field.shape.get("description"))
        paragraphs.append(_printed_rule(checked, field))
    text = "\n\n".join(filter(None, paragraphs))
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text)) if text else None


def _printed_rule(checked: Checked, field: Field) -> str | None:
    """Word the outermost rules that hold a field."""
    for end in range(1, len(field.steps) + 1):
        if field.item and sort_of_rules(field.root.at(field.steps[:end])):
            printed = RuleTexts(checked).printed(field.item, field.steps[:end])
            return printed and f"Prints as: {printed}"
    return None


def _record(checked: Checked, target: Target) -> str | None:
    assert checked.linker
    item = checked.linker.index.records.get(target.kind, {}).get(target.id)
    if item is None:
        return None
    if not target.noun:
        name = next(iter(names_of(item.record.value)), item.id)
        title, steps = f"{name} ({item.kind.noun} {item.id}, in {item.pack})", Steps()
    elif id_steps := checked.linker.index.locals(item, target.noun).get(target.part):
        title, steps = f"{target.noun.capitalize()} {target.part} of {item.id}", id_steps[:-1]
    else:
        return None
    value = item.record.value
    for step in steps:
        value = value[step]
    lines = list(_contents(RuleTexts(checked), item, value, item.kind.shape.at(steps), steps))
    shown = [
        line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…" for line in lines[:_MOST_LINES]
    ]
    return "\n".join([title, *shown, *(["…"] if lines[_MOST_LINES:] else [])])


def _contents(texts: RuleTexts, item: Item, value: Json, shape: Shape, steps: Steps) -> Iterator[str]:
    """Yield the texts and the rules in a value, but not those of parts that have ids of their own."""
    if "x-text" in shape.notes:
        if steps != ("name",):
            yield from names_of({"name": value})[:1]
    elif sort_of_rules(shape):
        yield from filter(None, [texts.printed(item, steps)])
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from _contents(texts, item, member, shape.member(key), (*steps, key))
    elif isinstance(value, list) and not _has_own_id(shape.item(0)):
        for place, member in enumerate(value):
            yield from _contents(texts, item, member, shape.item(place), (*steps, place))


def _has_own_id(part: Shape) -> bool:
    return any("x-id" in part.member(key).notes for key in part.keys)
