"""What `check` finds as the protocol's diagnostics, and each "did you mean" as a quick fix."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lsprotocol import types

from questwright.diagnostics import Diagnostic, Place, Severity
from questwright.editing.texts import is_workbook
from questwright.language_server.documents import Document, Extent
from questwright.language_server.workspace import Workspace
from questwright.steps.check import Checked

_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
}
_MOST_IN_A_FILE = 1000
_SUGGESTIONS = re.compile(r'Did you mean ([0-9]+|"[^"]+"(?:(?:, | or )"[^"]+")*)\?')
_NAMED = re.compile(r'"([^"]+)"|\b([0-9]+)\b')


def diagnostics_by_uri(workspace: Workspace) -> dict[str, list[types.Diagnostic]]:
    """Cover every file of every open pack. A fault that two packs share is given once."""
    found = {
        each: checked
        for checked in map(workspace.checked, workspace.open_packs())
        for each in checked.diagnostics
    }
    resolved = cache(lambda file: Path(file).resolve())

    def location(place: Place, checked: Checked) -> types.Location:
        document = workspace.document(resolved(place.file), checked)
        return document.location(document.extent_of_place(place))

    by_uri: dict[str, list[types.Diagnostic]] = defaultdict(list)
    for diagnostic, checked in sorted(found.items(), key=lambda pair: pair[0].severity is Severity.WARNING):
        own = location(diagnostic.place, checked)
        if len(by_uri[own.uri]) < _MOST_IN_A_FILE:
            related = [location(place, checked) for place in diagnostic.related]
            by_uri[own.uri].append(_converted(diagnostic, own.range, related))
    return by_uri


def _converted(diagnostic: Diagnostic, where: types.Range, related: list[types.Location]) -> types.Diagnostic:
    cell = f"At {diagnostic.place}" if is_workbook(diagnostic.file) else None
    return types.Diagnostic(
        where,
        "\n".join(filter(None, [diagnostic.message, diagnostic.hint, cell])),
        _SEVERITIES[diagnostic.severity],
        diagnostic.check,
        source="questwright",
        related_information=[types.DiagnosticRelatedInformation(each, "See also") for each in related]
        or None,
    )


def quick_fixes(checked: Checked, document: Document, asked: types.Range) -> Iterator[types.CodeAction]:
    first, last = document.offset(asked.start), document.offset(asked.end)
    for diagnostic in checked.diagnostics:
        suggested = _SUGGESTIONS.search(diagnostic.hint or "")
        if not suggested or Path(diagnostic.file).resolve() != document.path:
            continue
        start, end = marked = document.extent_of_place(diagnostic.place)
        if start > last or end < first or not (wrong := _wrong_words(diagnostic.message, document, marked)):
            continue
        for quoted, number in _NAMED.findall(suggested[1]):
            yield types.CodeAction(
                f'Change to "{quoted or number}"',
                types.CodeActionKind.QuickFix,
                [_converted(diagnostic, document.range(marked), [])],
                edit=types.WorkspaceEdit({document.uri: [document.replacing(wrong, quoted or number)]}),
            )


def _wrong_words(message: str, document: Document, marked: Extent) -> Extent | None:
    """Find what a message names, as an id or as a name. What is marked may be a whole sentence."""
    for quoted, number in _NAMED.findall(message):
        words = map(re.escape, re.split(r"[\s-]+", (quoted or number).removesuffix(".")))
        pattern = re.compile(r"(?<![\w-])" + r"[\s-]+".join(words) + r"(?![\w-])", re.IGNORECASE)
        # Only the first line of a sentence is marked, so it may end after the mark.
        if (found := pattern.search(document.text, marked[0])) and found.start() < marked[1]:
            return found.span()
    return None
