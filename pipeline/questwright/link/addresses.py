"""For editors: from a position in a source file to an address in the content, and back.

Offsets count the characters of the text that the caller gives, whatever its line ends.
"""

from pathlib import Path

from questwright.link.linker import Linker
from questwright.records import MANIFEST, At
from questwright.sources.files import spans_in
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.model import Steps
from questwright.sources.positions import Span, span_at, steps_at


def address_at(linker: Linker, path: Path, text: str, offset: int) -> At | None:
    """Return the address of the innermost value or key at an offset in a YAML or JSON file of the pack."""
    steps, real = steps_at(spans_in(text, path.name), offset), path.resolve()
    if real == (linker.own.folder / MANIFEST_FILE).resolve():
        return At((*MANIFEST, *steps))
    sources = {item.source for item in linker.read.items}
    here = {source for source in sources if Path(source.file).resolve() == real}
    for item in linker.read.items:
        if item.source in here and steps[: len(item.steps)] == item.steps:
            inner = steps[len(item.steps) :]
            for key, written in (item.written or {}).items():
                if written and key.endswith("_") and inner[:1] == written:
                    inner = (key, *inner[1:])
            return At((item.kind.name, item.id, *inner))
    return None


def source_of(linker: Linker, at: At) -> tuple[Path, Steps]:
    """Return the file that holds an address, and the steps to its value from the top of that file."""
    written_at, _, _ = linker.trace(at)
    return Path(written_at.source.file).resolve(), written_at.steps


def span_of(linker: Linker, at: At, text: str) -> Span | None:
    """Find an address in the text of its file. A value that was not written, such as a default, has none."""
    path, steps = source_of(linker, at)
    return span_at(spans_in(text, path.name), steps)
