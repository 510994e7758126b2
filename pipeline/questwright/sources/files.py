"""Any source file, by its ending."""

from collections.abc import Container
from pathlib import PurePosixPath

from questwright.sources.grid import Grid, read_grid
from questwright.sources.model import Reading, SourceError, fold
from questwright.sources.positions import Lines, Span
from questwright.sources.yaml_file import read_yaml, yaml_spans

ADVENTURES, ENTRIES = "adventures", "entries"


def is_spreadsheet(file: str) -> bool:
    return file.lower().endswith((".csv", ".tsv", ".xlsx"))


def read_document(data: bytes, file: str, encoding: str | None = None) -> Reading:
    """Read a YAML or JSON file."""
    if not file.lower().endswith(".json"):
        return read_yaml(data, file, encoding)
    from questwright.sources.json_file import read_json

    return read_json(data, file, encoding)


def read_grids(data: bytes, file: str, encoding: str | None = None) -> list[Grid]:
    """Read a spreadsheet's worksheets, but for the empty ones."""
    if file.lower().endswith(".xlsx"):
        from questwright.sources.xlsx_file import read_xlsx

        grids = read_xlsx(data, file)
    else:
        from questwright.sources.csv_file import read_csv

        grids = [read_csv(data, file, encoding)]
    return [grid for grid in grids if grid.unusable or any(cell.strip() for row in grid.rows for cell in row)]


def read_source(
    data: bytes,
    file: str,
    kinds: Container[str],
    encoding: str | None = None,
    kind: str = "",
    worksheet: str = "",
) -> list[Reading | SourceError]:
    """Return what the file holds, or each of its worksheets, or why that cannot be read."""
    try:
        if not is_spreadsheet(file):
            return [read_document(data, file, encoding)]
        grids = read_grids(data, file, encoding)
    except SourceError as error:
        return [error]
    results: list[Reading | SourceError] = []
    for grid in grids:
        if worksheet and fold(grid.worksheet or "") != fold(worksheet):
            continue
        names = (
            [kind] if kind else [fold(name) for name in (grid.worksheet, PurePosixPath(file).stem) if name]
        )
        top = _headings_of_entries(grid) if ENTRIES in names and ADVENTURES in kinds else None
        own_kind = next((name for name in names if name in kinds), names[0])
        try:
            results.append(read_grid(grid, own_kind) if top is None else read_grid(grid, ENTRIES, top))
        except SourceError as error:
            results.append(error)
    return results


def _headings_of_entries(grid: Grid) -> int | None:
    """A table of entries has no ids, but numbers."""
    for index, row in enumerate(grid.rows):
        headings = set(map(fold, row))
        if "id" in headings or "number" in headings:
            return None if "id" in headings else index
    return None


def spans_in(text: str, file: str) -> Span:
    """Find every value in the text of a YAML or JSON file. Raises `SourceError` if it cannot be read."""
    if not file.lower().endswith(".json"):
        return yaml_spans(Lines(file, text))
    from questwright.sources.json_file import json_spans, read_json

    read_json(text.encode(), file)
    return json_spans(text, [])
