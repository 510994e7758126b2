"""A pack's own records as spreadsheets that can take the place of its source files."""

from pathlib import Path

from questwright.diagnostics.reports import counted
from questwright.errors import QuestwrightError
from questwright.link.workbook import Workbook
from questwright.sheets.file_names import file_name
from questwright.sources.grid_writer import allowed_name, to_csv, to_xlsx
from questwright.steps.check import Checked
from questwright.steps.printed import Printed
from questwright.steps.target import Target


def export(checked: Checked, form: str, out: Path) -> list[str]:
    """Write OUT/<pack id>/export, and return a summary."""
    target = Target.of(checked)
    assert checked.linker
    items = checked.linker.own_files.items
    if not items:
        raise QuestwrightError(f"{checked.name} has no records of its own to export.")
    if any(item.written is not None for item in items):
        raise QuestwrightError(
            f'{checked.name} is read as it stands, through "sources", so it has no other form.'
        )
    workbook = workbook_of(checked, spare_columns=form == "xlsx")
    if form == "xlsx":
        files = {f"{file_name(checked.name)}.xlsx": to_xlsx(workbook.sheets, workbook.columns())}
    else:
        files = {f"{allowed_name(name)}.csv": to_csv(rows) for name, rows in workbook.sheets.items()}
    what = f"{counted(len(items), 'record')} in {counted(len(files), 'file')}"
    note = "Before you edit them, move them into the pack in place of its other source files."
    return Printed("export", files, what=what, notes=[note]).write(target.folder_in(out))


def workbook_of(checked: Checked, *, spare_columns: bool, spare_sheets: bool = False) -> Workbook:
    target = Target.of(checked)
    assert checked.linker
    box: object = target.bundle.view(target.game.model, "en") if target.game.model else None
    return Workbook(checked.linker, box, spare_columns=spare_columns, spare_sheets=spare_sheets)
