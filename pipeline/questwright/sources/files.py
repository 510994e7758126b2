"""Any source file, by its ending."""

from collections.abc import Container
from pathlib import PurePosixPath

from questwright.sources.model import Reading, SourceError, fold
from questwright.sources.positions import Lines, Span
from questwright.sources.yaml_file import read_yaml, yaml_spans


def read_source(data: bytes, file: str, kinds: Container[str]) -> list[Reading | SourceError]:
    """Return what the file holds, or each of its worksheets, or why that cannot be read."""
    path = PurePosixPath(file.lower())
    try:
        if path.suffix in (".yaml", ".yml"):
            return [read_yaml(data, file)]
        if path.suffix == ".json":
            from questwright.sources.json_file import read_json

            return [read_json(data, file)]
        if path.suffix == ".xlsx":
            from questwright.sources.xlsx_file import read_xlsx

            grids = read_xlsx(data, file)
        else:
            from questwright.sources.csv_file import read_csv

            grids = [read_csv(data, file)]
    except SourceError as error:
        return [error]
    from questwright.sources.grid import read_grid

    results: list[Reading | SourceError] = []
    for grid in grids:
        if grid.unusable or any(cell.strip() for row in grid.rows for cell in row):
            names = [fold(name) for name in (grid.worksheet, path.stem) if name]
            try:
                results.append(read_grid(grid, next((name for name in names if name in kinds), names[0])))
            except SourceError as error:
                results.append(error)
    return results


def spans_in(text: str, file: str) -> Span:
    """Find every value in the text of a YAML or JSON file. Raises `SourceError` if it cannot be read."""
    if not file.lower().endswith(".json"):
        return yaml_spans(Lines(file, text))
    from questwright.sources.json_file import json_spans, read_json

    read_json(text.encode(), file)
    return json_spans(text, [])
