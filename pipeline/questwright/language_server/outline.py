"""A file's records and their entries as symbols, and the search for a record in any open pack."""

from collections.abc import Iterator

from lsprotocol import types

from questwright.editing.plans import path_of
from questwright.language_server.documents import Document
from questwright.language_server.navigation import definitions_in
from questwright.language_server.workspace import Workspace, items_in
from questwright.link.linker import Linker
from questwright.link.names import folded, names_of
from questwright.sources.model import SourceAt

_MOST_FOUND = 100


def outline(linker: Linker, document: Document) -> Iterator[types.DocumentSymbol]:
    for item in items_in(linker, document.path):
        (_, id_at), *parts = definitions_in(item)
        record = _symbol(item.id.strip() or item.kind.noun, types.SymbolKind.Class, id_at, document)
        record.detail = ": ".join([item.kind.noun, *names_of(item.record.value)[:1]])
        record.children = [
            _symbol(f"{target.noun} {target.part}", types.SymbolKind.Field, at, document)
            for target, at in parts
            if at.source is id_at.source
        ]
        yield record


def _symbol(name: str, kind: types.SymbolKind, id_at: SourceAt, document: Document) -> types.DocumentSymbol:
    """The protocol asks that the range of the whole holds that of its id."""
    own = document.extent_of(id_at)
    holder = id_at.steps[:-1] if id_at.steps[-1:] and document.span_at(id_at.steps) else id_at.steps
    start, end = document.extent_of(id_at._replace(steps=holder))
    return types.DocumentSymbol(
        name, kind, document.range((min(start, own[0]), max(end, own[1]))), document.range(own)
    )


def search(workspace: Workspace, query: str) -> list[types.WorkspaceSymbol]:
    found = {}
    for checked in map(workspace.checked, workspace.open_packs()):
        for item in checked.linker.index if checked.linker else ():
            if any(folded(query) in folded(name) for name in (item.id, *names_of(item.record.value))):
                found[item.pack, item.kind.name, item.id] = (item, checked)
    symbols = []
    for item, checked in list(found.values())[:_MOST_FOUND]:
        document = workspace.document(path_of(item.source), checked)
        location = document.location(document.extent_of(item.at("id")))
        name = " ".join([item.id, *names_of(item.record.value)[:1]])
        symbols.append(
            types.WorkspaceSymbol(location, name, types.SymbolKind.Class, container_name=item.kind.name)
        )
    return symbols
