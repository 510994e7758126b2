"""A pack's own records as spreadsheets that can take the place of its source files."""

from collections import defaultdict
from pathlib import Path

from questwright.diagnostics.reports import counted
from questwright.errors import QuestwrightError
from questwright.link.items import read_items
from questwright.records import Json
from questwright.schema.rows import to_rows
from questwright.sources.grid_writer import to_csv, to_xlsx
from questwright.steps.check import Checked
from questwright.steps.printed import Printed
from questwright.steps.target import Target


def export(checked: Checked, form: str, out: Path) -> list[str]:
    """Write OUT/<pack id>/export, and return a summary."""
    target = Target.of(checked)
    assert checked.linker
    pack, catalog = checked.linker.own, checked.linker.catalog
    records: dict[str, list[Json]] = defaultdict(list)
    # Linking has put hashes in the place of pictures' paths, so the files are read again.
    for item in read_items(pack, catalog).items:
        records[item.kind.name].append(item.record.value)
    if not records:
        raise QuestwrightError(f"{checked.name} has no records of its own to export.")
    language = target.bundle.pack.language
    sheets = {kind: to_rows(records[kind], catalog.kinds[kind], language) for kind in sorted(records)}
    if form == "xlsx":
        files = {f"{checked.name}.xlsx": to_xlsx(sheets)}
    else:
        files = {f"{kind}.csv": to_csv(rows) for kind, rows in sheets.items()}
    what = f"{counted(sum(map(len, records.values())), 'record')} in {counted(len(files), 'file')}"
    note = "Before you edit them, move them into the pack in place of its other source files."
    return Printed("export", files, what=what, notes=[note]).write(target.folder_in(out))
