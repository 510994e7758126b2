"""What could be typed at the cursor: kinds, fields, verbs, choices, ids and sentences.

A text that is being typed is seldom valid. So a stand-in word is put at the cursor, with whatever closes
the line, and the pack is checked as it would then be. The schema says what may stand where that word does.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lsprotocol import types

from questwright.editing.sentences import RuleTexts, sort_of_rules
from questwright.language_server.documents import Document
from questwright.language_server.fields import Field, field_at
from questwright.language_server.workspace import Workspace
from questwright.link.linker import Linker
from questwright.link.manifest import pack_holding
from questwright.link.names import names_of
from questwright.schema.shapes import Shape
from questwright.sources.model import Steps
from questwright.sources.paths import as_tuple
from questwright.sources.positions import Span
from questwright.steps.check import Checked

_STAND_IN = "zqz"
_CLOSERS = {"[": "]", "{": "}"}
_OPENING = re.compile(r"""["']|[>|][^\n]*\n\s*|""")
_Kind = types.CompletionItemKind


@dataclass(frozen=True, slots=True)
class _Cursor:
    """Offsets up to the cursor's are the same in the editor's text and in the `mended` one."""

    typed: Document
    mended: Document
    offset: int
    steps: Steps
    start: int
    """Where the words of the key or value start."""
    on_key: bool

    def item(
        self, label: str, kind: _Kind, detail: str | None, text: str | None = None
    ) -> types.CompletionItem:
        """Offer some words in place of the key or value so far, and of the rest of its word."""
        rest = re.match(r"[\w-]*", self.typed.text[self.offset :])
        extent = self.start, self.offset + (rest.end() if rest else 0)
        edit = types.TextEdit(self.typed.range(extent), text or label)
        return types.CompletionItem(label, kind=kind, detail=detail, text_edit=edit)

    def key(self, name: str, detail: str | None, kind: _Kind = _Kind.Field) -> types.CompletionItem:
        is_closed = re.match(r"""[\w-]*(["']|\s*:)""", self.typed.text[self.offset :])
        return self.item(name, kind, detail, name if is_closed else f"{name}: ")


def completions(workspace: Workspace, document: Document, offset: int) -> Iterator[types.CompletionItem]:
    folder, cursor = pack_holding(document.path), _cursor(document, offset)
    if not folder or not cursor:
        return
    checked = workspace.checked_with(folder, {document.path: cursor.mended.text})
    linker, field = checked.linker, field_at(checked.linker, document.path, cursor.steps)
    if field and cursor.on_key and field.steps:
        holder = cursor.mended.span_at(cursor.steps[:-1])
        yield from _keys(cursor, field.holder, holder, linker, field)
    elif field:
        yield from _values(cursor, field, linker)
        if "object" in field.shape.types and "x-text" not in field.shape.notes:
            yield from _keys(cursor, field.shape, None, linker, field)
        yield from _sentences(cursor, field, checked)
    elif linker and len(cursor.steps) == int(cursor.on_key):
        yield from (
            cursor.key(name, kind.shape.get("description")) for name, kind in linker.catalog.kinds.items()
        )


def _cursor(document: Document, offset: int) -> _Cursor | None:
    before, after = document.text[:offset], document.text[offset:]
    line_end = next((end.start() for end in re.finditer(r"[\r\n]", after)), len(after))
    line = before[max(before.rfind("\n"), before.rfind("\r")) + 1 :] + after[:line_end]
    for inserted in (_STAND_IN, f"{_STAND_IN}: ", f'{_STAND_IN}": "'):
        for closers in dict.fromkeys(["", _closers(line), '"' + _closers(line)]):
            text = before + inserted + after[:line_end] + closers + after[line_end:]
            mended = replace(document, text=text)
            steps = mended.steps_at(offset)
            if span := mended.span_at(steps):
                on_key = span.key is not None and offset <= span.key[1]
                start = span.key[0] if span.key and on_key else span.start
                if start > offset or (span.inner is not None and not on_key):
                    return None  # The cursor is in a comment.
                opening = _OPENING.match(text, start)
                return _Cursor(document, mended, offset, steps, opening.end() if opening else start, on_key)
    return None


def _closers(line: str) -> str:
    wanted: list[str] = []
    for letter in line:
        if letter in _CLOSERS:
            wanted.append(_CLOSERS[letter])
        elif wanted[-1:] == [letter]:
            wanted.pop()
    return "".join(reversed(wanted))


def _keys(
    cursor: _Cursor, shape: Shape, written: Span | None, linker: Linker | None, field: Field
) -> Iterator[types.CompletionItem]:
    present = (written and written.inner) or {}
    kind = _Kind.Function if shape.get("x-sentences") else _Kind.Field
    for key in shape.keys:
        if key not in present:
            yield cursor.key(key, shape.member(key).get("description"), kind)
    for name, detail in _choices(shape.names, linker, field) if shape.names else ():
        if name not in present:
            yield cursor.key(name, detail, _Kind.Reference)


def _values(cursor: _Cursor, field: Field, linker: Linker | None) -> Iterator[types.CompletionItem]:
    for name, detail in _choices(field.shape, linker, field):
        yield cursor.item(name, _Kind.Reference if detail else _Kind.EnumMember, detail)


def _choices(shape: Shape, linker: Linker | None, field: Field) -> Iterator[tuple[str, str | None]]:
    """Yield each word that may stand somewhere, with the name of the record that it refers to."""
    words = [value for node in shape.nodes for value in node.get("enum", ()) if isinstance(value, str)]
    words += ["true", "false"] if "boolean" in shape.types else []
    yield from ((word, None) for word in dict.fromkeys(words))
    if not linker or "x-text" in shape.notes:
        return
    for target in as_tuple(shape.notes.get("x-ref", ())):
        kind, slash, noun = target.partition("/")
        if not slash:
            for name, item in linker.index.named_by(target).items():
                yield name, next(iter(names_of(item.record.value)), item.kind.noun)
        elif field.item:
            scope = shape.get("x-scope")
            owner = linker.index.records[kind].get(str(field.item.get(scope))) if scope else field.item
            yield from ((part, noun) for part in (linker.index.locals(owner, noun) if owner else ()))


def _sentences(cursor: _Cursor, field: Field, checked: Checked) -> Iterator[types.CompletionItem]:
    if not field.item or not sort_of_rules(field.shape):
        return
    typed = cursor.typed.text[cursor.start : cursor.offset]
    start, sentences = RuleTexts(checked).completions(field.item, field.item.record.value, field.steps, typed)
    for rank, sentence in enumerate(sentences):
        edit = cursor.mended.replacing((cursor.start + start, cursor.offset + len(_STAND_IN)), sentence)
        first = cursor.mended.offset(edit.range.start)
        last = cursor.mended.offset(edit.range.end) - len(_STAND_IN)
        edit.range = cursor.typed.range((first, last))
        if edit.range.start.line == edit.range.end.line:  # The protocol allows no other.
            # An editor hides what does not match the text so far, which may be worded more loosely.
            so_far = cursor.typed.text[first : cursor.offset]
            yield types.CompletionItem(
                sentence, kind=_Kind.Text, filter_text=so_far or None, sort_text=f"~{rank:04}", text_edit=edit
            )
