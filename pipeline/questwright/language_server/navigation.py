"""What the cursor is on, where that is defined and used, and renaming it."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from lsprotocol import types

from questwright.editing.changes import EditError, Reword
from questwright.editing.json_edits import JsonText
from questwright.editing.plans import Plan, path_of
from questwright.editing.references import Reference, Target, all_references, definition_of, references_to
from questwright.editing.rename import plan_rename
from questwright.editing.renumber import Numbered
from questwright.editing.yaml_edits import YamlText
from questwright.language_server.documents import Document, Extent
from questwright.language_server.workspace import Workspace, items_in
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.sources.model import SourceAt
from questwright.steps.check import Checked


class Symbol(NamedTuple):
    """A record or a part of one, and the characters that name it."""

    target: Target
    extent: Extent


def definitions_in(item: Item) -> Iterator[tuple[Target, SourceAt]]:
    """Yield a record, and then each of its parts that has an id, such as an entry."""
    yield Target(item.kind.name, item.id), item.at("id")
    for marked in item.record.annotated:
        if noun := marked.shape.notes.get("x-id"):
            yield Target(item.kind.name, item.id, noun, str(marked.value)), item.at(*marked.steps)


def symbol_at(linker: Linker, document: Document, offset: int) -> Symbol | None:
    def is_under_cursor(at: SourceAt) -> bool:
        start, end = document.extent_of(at)
        return start <= offset <= end

    is_here = cache(lambda source: path_of(source) == document.path)
    near = [
        r for r in all_references(linker) if is_here(r.written_at.source) and is_under_cursor(r.written_at)
    ]
    symbols = list(map(Symbol, (each.target for each in near), _extents(document, near)))
    for item in items_in(linker, document.path):
        for target, at in definitions_in(item):
            if item.id and at.steps != item.steps and is_under_cursor(at):
                symbols.append(Symbol(target, document.extent_of(at)))
    return next((each for each in symbols if each.extent[0] <= offset <= each.extent[1]), None)


def _extents(document: Document, references: Iterable[Reference]) -> Iterator[Extent]:
    """A reference inside a longer text stands where an edit would change it."""
    editable = cache(
        lambda: (JsonText if document.path.suffix.lower() == ".json" else YamlText)(
            document.text, document.path.name
        )
    )
    for reference in references:
        at = reference.written_at
        start, end = document.extent_of(at)
        if not reference.start and reference.end is None:
            yield start, end
        elif document.is_grid:
            start += document.text[start:end].startswith('"')
            yield start + reference.start, end if reference.end is None else min(end, start + reference.end)
        else:
            [edit] = editable().edits(Reword(at.steps, "x", reference.start, reference.end, at.on_key))
            yield edit.start, edit.end


def definition(workspace: Workspace, checked: Checked, target: Target) -> types.Location | None:
    if not checked.linker or not (at := definition_of(checked.linker, target)):
        return None
    document = workspace.document(path_of(at.source), checked)
    return document.location(document.extent_of(at))


def uses(workspace: Workspace, checked: Checked, target: Target) -> Iterator[types.Location]:
    references = references_to(checked.linker, target) if checked.linker else []
    for source in dict.fromkeys(each.written_at.source for each in references):
        document = workspace.document(path_of(source), checked)
        own = [each for each in references if each.written_at.source is source]
        yield from map(document.location, sorted(set(_extents(document, own))))


def plan_for(checked: Checked, target: Target, new: str) -> Plan:
    """Raises `EditError` with the reason if it cannot be done."""
    if not target.noun:
        return plan_rename(checked, target.kind, target.id, new)
    if not (target.part.isdecimal() and new.isdecimal() and len(new) < 10):
        raise EditError(f"{target.noun} {target.part} can only be given another number.")
    return Numbered(checked, target.id).plan({int(target.part): int(new)})


def as_workspace_edit(
    workspace: Workspace, checked: Checked, plan: Plan, can_move: bool
) -> types.WorkspaceEdit:
    changes, moves = {}, []
    for file in plan.files:
        document = workspace.document(file.file.path, checked)
        changes[document.uri] = [
            types.TextEdit(document.range((edit.start, edit.end)), edit.text) for edit in file.edits
        ]
        if file.moved_to:
            moves.append(types.RenameFile(document.uri, file.moved_to.as_uri()))
    if not moves:
        return types.WorkspaceEdit(changes)
    if not can_move:
        raise EditError('a file must be renamed too, which this editor cannot do. Use "questwright rename".')
    edits = [
        types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri), own)
        for uri, own in changes.items()
    ]
    return types.WorkspaceEdit(document_changes=[*edits, *moves])
