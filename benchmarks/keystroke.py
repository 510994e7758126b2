"""The language server, from a keystroke to its diagnostic."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from benchmarks.bench import Bench, Row
from benchmarks.processes import ENVIRONMENT, questwright

_TARGET_MS = 150
_KEYSTROKES = 20


def keystroke(bench: Bench) -> Iterator[Row]:
    """Each keystroke makes a link in the box's longest adventure lead to another missing entry."""
    file = max(bench.box.rglob("adventure.yaml"), key=lambda each: each.stat().st_size).resolve()
    delays = asyncio.run(_delays(file))
    median = statistics.median(delays)
    result = f"{median:.0f} ms (the slowest of {len(delays)}: {max(delays):.0f} ms)"
    yield "`lsp`, from a keystroke to its diagnostic", result, f"{_TARGET_MS} ms", median <= _TARGET_MS


async def _delays(file: Path) -> list[float]:
    client, messages = LanguageClient("benchmark", "1"), asyncio.Queue[str]()

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def published(params: types.PublishDiagnosticsParams) -> None:
        if params.uri == file.as_uri():
            messages.put_nowait(" ".join(each.message for each in params.diagnostics))

    await client.start_io(*map(str, questwright("lsp")), env=ENVIRONMENT)
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    text, delays = file.read_text(encoding="utf-8"), []
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(file.as_uri(), "yaml", 0, text))
    )
    await messages.get()
    for version in range(1, _KEYSTROKES + 1):
        await asyncio.sleep(0.1)
        change = types.TextDocumentContentChangeWholeDocument(text.replace("goto: ", f"goto: 9{version}", 1))
        document = types.VersionedTextDocumentIdentifier(version, file.as_uri())
        started = time.perf_counter()
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        assert f"no entry 9{version}" in await messages.get()
        delays.append(1000 * (time.perf_counter() - started))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return delays
