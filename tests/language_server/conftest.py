import asyncio
import sys

import pytest_asyncio
from lsprotocol import types
from pytest_lsp import LanguageClient, client_capabilities

CURSOR = "‸"


def units(text):
    return len(text.encode("utf-16-le")) // 2


def offset_in(text, position):
    """Count as an editor does, without the server's code."""
    lines = text.split("\n")
    start = sum(len(line) + 1 for line in lines[: position.line])
    return start + len(lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le"))


def applied(text, edits):
    for edit in sorted(edits, key=lambda each: offset_in(text, each.range.start), reverse=True):
        start, end = offset_in(text, edit.range.start), offset_in(text, edit.range.end)
        text = text[:start] + edit.new_text + text[end:]
    return text


class Tab:
    """An open file. A `‸` in a text that is typed puts the cursor there."""

    def __init__(self, client, path, uri):
        self.client, self.uri, self.version = client, uri, 1
        self.text, self.cursor = path.read_bytes().decode(), types.Position(0, 0)
        self.id = types.TextDocumentIdentifier(uri)

    async def answered(self):
        while (await asyncio.wait_for(self.client.published.get(), 30)) != (self.uri, self.version):
            pass

    async def type(self, old, new):
        assert old in self.text
        text = self.text.replace(old, new, 1)
        before = text.partition(CURSOR)[0]
        self.cursor = types.Position(before.count("\n"), units(before.rpartition("\n")[2]))
        self.text, self.version = text.replace(CURSOR, ""), self.version + 1
        change = types.TextDocumentContentChangeWholeDocument(self.text)
        versioned = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(versioned, [change]))
        await self.answered()

    async def point(self, words):
        await self.type(words.replace(CURSOR, ""), words)

    def words(self, where):
        return self.text[offset_in(self.text, where.start) : offset_in(self.text, where.end)]

    @property
    def faults(self):
        return [(each.code, self.words(each.range)) for each in self.client.diagnostics[self.uri]]

    async def completions(self):
        found = await self.client.text_document_completion_async(types.CompletionParams(self.id, self.cursor))
        return {item.label: applied(self.text, [item.text_edit]) for item in found.items}

    async def hover(self):
        found = await self.client.text_document_hover_async(types.HoverParams(self.id, self.cursor))
        return found and found.contents.value

    async def definition(self):
        return await self.client.text_document_definition_async(types.DefinitionParams(self.id, self.cursor))

    async def references(self):
        asked = types.ReferenceParams(types.ReferenceContext(False), self.id, self.cursor)
        return await self.client.text_document_references_async(asked)

    async def rename(self, new):
        return await self.client.text_document_rename_async(types.RenameParams(self.id, self.cursor, new))

    async def fixes(self):
        asked = types.CodeActionParams(
            self.id, types.Range(self.cursor, self.cursor), types.CodeActionContext([])
        )
        actions = await self.client.text_document_code_action_async(asked)
        return {action.title: applied(self.text, action.edit.changes[self.uri]) for action in actions}

    async def outline(self):
        return await self.client.text_document_document_symbol_async(types.DocumentSymbolParams(self.id))


def new_client():
    client = LanguageClient()
    client.published = asyncio.Queue()

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def published(params):
        client.diagnostics[params.uri] = params.diagnostics
        client.published.put_nowait((params.uri, params.version))

    client.feature(types.WINDOW_SHOW_MESSAGE)(lambda params: client.messages.append(params))
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    return client


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def client(tmp_path_factory):
    """One server for all the tests of a module, with a client that can do what VS Code can."""
    client = new_client()
    client.folder = tmp_path_factory.mktemp("server")
    await client.start_io(sys.executable, "-m", "questwright", "lsp", cwd=client.folder)
    await client.initialize_session(types.InitializeParams(client_capabilities("visual-studio-code")))
    yield client
    await client.shutdown_session()
    await client.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def open_tab(client):
    tabs = []

    async def opened(path, uri=None):
        tabs.append(tab := Tab(client, path, uri or path.resolve().as_uri()))
        item = types.TextDocumentItem(tab.uri, path.suffix[1:], tab.version, tab.text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        await tab.answered()
        return tab

    yield opened
    for tab in tabs:
        client.text_document_did_close(types.DidCloseTextDocumentParams(tab.id))
