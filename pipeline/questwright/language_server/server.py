"""The protocol's methods, and when diagnostics are sent."""

import asyncio

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from questwright import __version__
from questwright.errors import QuestwrightError
from questwright.language_server import navigation, outline
from questwright.language_server.completion import completions
from questwright.language_server.diagnostics import diagnostics_by_uri, quick_fixes
from questwright.language_server.documents import Document
from questwright.language_server.hover import hover
from questwright.language_server.navigation import Symbol
from questwright.language_server.workspace import Workspace, path_for
from questwright.steps.check import Checked

_PAUSE = 0.005
"""Seconds before a check, in which keystrokes that queued up during the last one are read."""


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts are asked for, since pygls would apply a change wrongly after a U+2028 in a story.
        super().__init__("questwright", __version__, types.TextDocumentSyncKind.Full)
        self.packs = Workspace()
        self._published: dict[str, list[types.Diagnostic]] = {}
        self._changed: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None

    def check_soon(self, uri: str | None = None) -> None:
        self._changed.update([uri] if uri else [])
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_PAUSE, self._publish)

    def _publish(self) -> None:
        """Send what has changed, and always answer a change to a file, even if it has no fault."""
        found, changed, self._changed = diagnostics_by_uri(self.packs), self._changed, set()
        for uri in dict.fromkeys([*changed, *found, *self._published]):
            if uri in changed or found.get(uri) != self._published.get(uri):
                version = self.workspace.get_text_document(uri).version
                self.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(uri, found.get(uri, []), version)
                )
        self._published = found

    def opened(self, identifier: types.TextDocumentIdentifier) -> tuple[Checked, Document] | None:
        """Return None for a file that is in no pack."""
        document = self.packs.open_document(identifier.uri)
        checked = next(self.packs.packs_reading(document.path), None) if document else None
        return (checked, document) if checked and document else None

    def symbol(
        self, identifier: types.TextDocumentIdentifier, position: types.Position
    ) -> tuple[Checked, Document, Symbol] | None:
        if not (opened := self.opened(identifier)):
            return None
        checked, document = opened
        symbol = checked.linker and navigation.symbol_at(checked.linker, document, document.offset(position))
        return (checked, document, symbol) if symbol else None


def _initialized(server: Server, params: types.InitializedParams) -> None:
    server.packs.codec = server.workspace.position_codec
    able = server.client_capabilities.workspace
    if able and able.did_change_watched_files and able.did_change_watched_files.dynamic_registration:
        watchers = [types.FileSystemWatcher("**/*.{yaml,yml,json,csv,tsv,xlsx,png,jpg,jpeg,svg}")]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        watching = types.Registration("sources", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([watching]))


def _edited(
    server: Server, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams
) -> None:
    uri = params.text_document.uri
    server.packs.put(uri, server.workspace.get_text_document(uri).source)
    server.check_soon(uri)


def _closed(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    server.packs.close(params.text_document.uri)
    server.check_soon()


def _saved(server: Server, params: types.DidSaveTextDocumentParams) -> None:
    server.packs.forget()
    server.check_soon()


def _changed_on_disk(server: Server, params: types.DidChangeWatchedFilesParams) -> None:
    for change in params.changes:
        server.packs.forget(path_for(change.uri))
    server.check_soon()


def _completion(server: Server, params: types.CompletionParams) -> types.CompletionList | None:
    if not (document := server.packs.open_document(params.text_document.uri)):
        return None
    items = list(completions(server.packs, document, document.offset(params.position)))
    has_sentences = any(item.kind is types.CompletionItemKind.Text for item in items)
    return types.CompletionList(is_incomplete=has_sentences, items=items)


def _hover(server: Server, params: types.HoverParams) -> types.Hover | None:
    if not (opened := server.opened(params.text_document)):
        return None
    checked, document = opened
    return hover(checked, document, document.offset(params.position))


def _definition(server: Server, params: types.DefinitionParams) -> types.Location | None:
    if not (found := server.symbol(params.text_document, params.position)):
        return None
    checked, _, symbol = found
    return navigation.definition(server.packs, checked, symbol.target)


def _references(server: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    if not (found := server.symbol(params.text_document, params.position)):
        return None
    checked, document, symbol = found
    defined = params.context.include_declaration and navigation.definition(
        server.packs, checked, symbol.target
    )
    locations = [defined] if defined else []
    for pack in server.packs.packs_reading(document.path):
        locations += [
            each for each in navigation.uses(server.packs, pack, symbol.target) if each not in locations
        ]
    return locations


def _prepare_rename(
    server: Server, params: types.PrepareRenameParams
) -> types.PrepareRenamePlaceholder | None:
    if not (found := server.symbol(params.text_document, params.position)):
        return None
    _, document, (target, extent) = found
    return types.PrepareRenamePlaceholder(document.range(extent), target.part or target.id)


def _rename(server: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    server.packs.forget()  # Edits to a file that has changed on disk unnoticed would spoil it.
    if not (found := server.symbol(params.text_document, params.position)):
        return None
    checked, _, symbol = found
    able = server.client_capabilities.workspace
    operations = (able and able.workspace_edit and able.workspace_edit.resource_operations) or ()
    try:
        plan = navigation.plan_for(checked, symbol.target, params.new_name.strip())
        can_move = types.ResourceOperationKind.Rename in operations
        edit = navigation.as_workspace_edit(server.packs, checked, plan, can_move)
    except QuestwrightError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None
    if plan.mentions:
        places = ", ".join(str(mention.place) for mention in plan.mentions[:10])
        message = f"Prose that mentions {symbol.target.part} was not changed: {places}"
        server.window_show_message(types.ShowMessageParams(types.MessageType.Info, message))
    return edit


def _outline(server: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    if not (opened := server.opened(params.text_document)):
        return None
    checked, document = opened
    return list(outline.outline(checked.linker, document)) if checked.linker else None


def _search(server: Server, params: types.WorkspaceSymbolParams) -> list[types.WorkspaceSymbol]:
    return outline.search(server.packs, params.query)


def _code_actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction] | None:
    opened = server.opened(params.text_document)
    return list(quick_fixes(*opened, params.range)) if opened else None


def new_server() -> Server:
    server = Server()
    server.feature(types.INITIALIZED)(_initialized)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(_edited)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_edited)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(_saved)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(_changed_on_disk)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(list(" [{")))(_completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(_prepare_rename)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_outline)
    server.feature(types.WORKSPACE_SYMBOL)(_search)
    fixes = types.CodeActionOptions([types.CodeActionKind.QuickFix])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, fixes)(_code_actions)
    return server
