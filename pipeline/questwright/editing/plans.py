"""New ids or numbers as edits to a pack's files, tried before anything is written."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from questwright.diagnostics import Diagnostic, Place, Severity
from questwright.editing.changes import Change, EditError, Reword, TextEdit, applied, without_repeats
from questwright.editing.references import Reference
from questwright.editing.revision import FileChange, SourceText, source_text
from questwright.editing.texts import is_workbook, text_edits
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.sources.files import ENTRIES
from questwright.sources.model import Source, SourceAt, Steps
from questwright.steps.check import Checked, check_pack


@dataclass(frozen=True, slots=True)
class FileEdits:
    file: SourceText
    edits: Sequence[TextEdit]
    moved_to: Path | None = None

    @property
    def new_text(self) -> str:
        return applied(self.file.text, self.edits)

    def changes(self) -> list[FileChange]:
        before, after = self.file.encoded(self.file.text), self.file.encoded(self.new_text)
        if self.moved_to:
            return [FileChange(self.moved_to, None, after), FileChange(self.file.path, before, None)]
        return [FileChange(self.file.path, before, after)]


@dataclass(frozen=True, slots=True)
class Mention:
    """Prose that may mean an entry whose number changes. Only its author can tell."""

    place: Place
    words: str
    old: int
    new: int


@dataclass(slots=True)
class Plan:
    folder: Path
    files: list[FileEdits]
    references: int
    """How many references follow."""
    mentions: list[Mention] = field(default_factory=list)

    def changes(self) -> list[FileChange]:
        return [change for file in self.files for change in file.changes()]


def path_of(source: Source) -> Path:
    return Path(source.file).resolve()


def place_of(at: SourceAt) -> Place:
    return at.source.locator()(at)


def whole_pack(checked: Checked) -> Linker:
    """Return the linker of a pack in which no reference can be hidden by a fault."""
    if checked.linker is None or checked.linker.read.unread:
        errors = [each for each in checked.diagnostics if each.severity is Severity.ERROR]
        cause = f" {errors[0].place}: {errors[0].message}." if errors else ""
        raise EditError(f"some of the pack cannot be read, so references may be missed.{cause}")
    return checked.linker


def refuse_inherited(linker: Linker, item: Item) -> None:
    inherited = linker.index.replaced.get(item, item)
    if inherited.pack != linker.own.id:
        raise EditError(
            f'the {item.kind.noun} "{item.id}" comes from the pack {inherited.pack}. Change it there.'
        )


Rewording = tuple[Source, Reword]


def rewording(at: SourceAt, words: str) -> Rewording:
    return at.source, Reword(at.steps, words, on_key=at.on_key)


def following(reference: Reference, words: str) -> Rewording:
    at = reference.written_at
    return at.source, Reword(at.steps, words, reference.start, reference.end, at.on_key, reference.within)


def file_edits(linker: Linker, rewordings: Iterable[Rewording]) -> list[FileEdits]:
    by_file: dict[str, dict[Source, list[Change]]] = defaultdict(lambda: defaultdict(list))
    holder = FileFinder(linker)
    for source, change in dict.fromkeys(rewordings):
        file = holder.file_of(source, change.steps)
        if is_workbook(file):
            place = place_of(SourceAt(source, change.steps))
            raise EditError(f"{place} would have to change, and Questwright only reads workbooks.")
        by_file[file][source].append(change)
    files = []
    for file, by_source in sorted(by_file.items()):
        text = source_text(Path(file).resolve(), linker.own.get("encoding"), linker.own.unsaved)
        edits = [
            edit
            for source, changes in by_source.items()
            for edit in text_edits(text.text, file, changes, source, of_entries=file in holder.tables)
        ]
        files.append(FileEdits(text, without_repeats(edits)))
    return files


class FileFinder:
    """An adventure may have its entries in a table, and its other fields in another file."""

    def __init__(self, linker: Linker) -> None:
        self.tables = {table.source.file for table in linker.read.entry_tables}
        self._locator = cache(lambda source: source.locator())

    def file_of(self, source: Source, steps: Steps) -> str:
        if not self.tables or ENTRIES not in steps:
            return source.file
        file: str = self._locator(source)(SourceAt(source, steps[: steps.index(ENTRIES) + 1])).file
        return file


def checked_after(linker: Linker, files: Sequence[FileEdits]) -> Checked:
    texts = {path: data.decode() for path, data in linker.own.unsaved.items()}
    return check_pack(linker.own.folder, unsaved=texts | {each.file.path: each.new_text for each in files})


def refuse_new_errors(checked: Checked, files: Sequence[FileEdits]) -> None:
    """Check the pack as it would be. That cannot be done before a file moves, whose name may be its id."""
    assert checked.linker
    if any(each.moved_to for each in files):
        return
    after = checked_after(checked.linker, files)
    known = Counter(each.check for each in _errors(checked))
    for check in Counter(each.check for each in _errors(after)) - known:
        old = {each.message for each in checked.diagnostics}
        first = min((each for each in _errors(after) if each.check == check), key=lambda e: e.message in old)
        raise EditError(
            f"nothing was changed, since that would be an error at {first.place}: {first.message}."
        )


def _errors(checked: Checked) -> list[Diagnostic]:
    return [each for each in checked.diagnostics if each.severity is Severity.ERROR]
