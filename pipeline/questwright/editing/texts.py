"""From the text of any source file and some changes, to edits. Nothing here touches the disk."""

from collections.abc import Iterable, Sequence

from questwright.editing.changes import Change, EditError, TextEdit, applied, without_repeats
from questwright.editing.csv_edits import CsvText, EntriesText
from questwright.editing.json_edits import JsonText
from questwright.editing.yaml_edits import YamlText
from questwright.sources.model import Source


def is_workbook(file: str) -> bool:
    return file.lower().endswith(".xlsx")


def is_csv(file: str) -> bool:
    return file.lower().endswith((".csv", ".tsv"))


def text_edits(
    text: str, file: str, changes: Sequence[Change], source: Source | None = None, *, of_entries: bool = False
) -> list[TextEdit]:
    """Return the edits for changes to separate values, each with the steps that it has in this text.

    `source` is the file as its pack has read it, which tells the headings of a CSV file with no `id`.
    A file `of_entries` is a table with a row for each option.
    """
    if is_workbook(file):
        raise EditError(f"{file} is a workbook, which Questwright only reads. Change it in its own program.")
    if is_csv(file):
        return (EntriesText if of_entries else CsvText)(text, file, source).edits(changes)
    document = JsonText(text, file) if file.lower().endswith(".json") else YamlText(text, file)
    return without_repeats(edit for change in changes for edit in document.edits(change))


def edited(
    text: str, file: str, changes: Iterable[Change], source: Source | None = None, *, of_entries: bool = False
) -> str:
    """Return a text after changes that are made one after another."""
    for change in changes:
        text = applied(text, text_edits(text, file, [change], source, of_entries=of_entries))
    return text
