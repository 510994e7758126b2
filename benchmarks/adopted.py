"""`check` on an adopted card database, against check-jsonschema on the same files."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.processes import cost_of, questwright, side_by_side, tool

_TARGET = 3


def adopted_database(data: Path, folder: Path) -> Iterator[tuple[str, str, str, bool]]:
    """The peer takes one schema to a run, so its time is the sum of a run for each of the project's own."""
    with zipfile.ZipFile(data / "card-data" / "netrunner.zip") as archive:
        archive.extractall(folder)
    cost_of(questwright("adopt", folder))
    peers = [
        tool("check-jsonschema", "--schemafile", folder / each["schema"], *sorted(folder.glob(each["files"])))
        for each in YAML(typ="safe").load(folder / "pack.yaml")["sources"]
        if not each["schema"].startswith("schemas/")  # Those are inferred, and only `check` uses them.
    ]
    ours, *theirs = side_by_side([questwright("check", folder), *peers], 5)
    total = sum(cost.seconds for cost in theirs)
    ratio = total / ours.seconds
    result = f"{ratio:.1f} times as fast ({ours.seconds:.2f} s, {total:.2f} s in {len(peers)} runs)"
    yield (
        "`check` against check-jsonschema, Netrunner as adopted",
        result,
        f"{_TARGET} times",
        ratio >= _TARGET,
    )
