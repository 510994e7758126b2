"""Making a pack of content as it stands."""

import contextlib
import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from questwright.adopt.grouping import slug
from questwright.adopt.inference import infer_schema
from questwright.adopt.model import Form, FoundKind
from questwright.adopt.plan import Plan, make_plan
from questwright.adopt.scanning import Scan, scan_folder
from questwright.bundle.model import FORMAT
from questwright.diagnostics.reports import counted, one_line
from questwright.errors import QuestwrightError
from questwright.outputs import write_file
from questwright.records import Json
from questwright.sources.files import is_spreadsheet
from questwright.sources.folder import MANIFEST_FILE, SUFFIXES, inside, shown
from questwright.sources.text import encoding_named
from questwright.sources.yaml_writer import to_yaml

_NAMED = 6
_COMMENT = "Which files hold which kinds of record, as inferred. Edit it freely."
_CONSTRAINTS = """
# Rules across records go under "constraints", in these forms:
#   - {kind: cards, unique: position, within: set_id}
#   - {kind: cards, no-gaps: position, within: set_id}
#   - {kind: cards, count-equals: size, within: set_id}
#   - {kind: cards, file-name: id}
"""


def adopt(path: Path, encoding: str | None = None) -> list[str]:
    """Write pack.yaml, and schemas for the kinds that have none. Return what was inferred and passed over."""
    folder, only = _folder_of(path)
    if encoding and not (encoding := encoding_named(encoding)):
        raise QuestwrightError("there is no such encoding. Usual ones are cp1250, cp1251 and mac-roman.")
    scan = scan_folder(folder, only, encoding)
    plan = make_plan(folder, scan)
    if not plan.kinds:
        reasons = "".join(f"\n  {line}" for line in _passed_over(scan))
        raise QuestwrightError(f"found no records in {path}, so nothing was written.{reasons}")
    files = {}
    for kind in plan.kinds:
        if not kind.schema:
            kind.schema, kind.is_inferred = _free_name(folder, kind.name), True
            files[kind.schema] = json.dumps(infer_schema(kind), indent=2, ensure_ascii=False) + "\n"
    name = path.stem if only else folder.resolve().name
    files[MANIFEST_FILE] = to_yaml(_manifest(name, plan, encoding), _COMMENT) + _CONSTRAINTS
    _write_all(folder, files)
    where = f'"{shown(folder)}"' if " " in shown(folder) else shown(folder)
    lines = [
        f"Found {counted(len(plan.kinds), 'kind')} in {shown(path)}:",
        *(line for kind in plan.kinds for line in _described(kind, plan)),
        *_passed_over(scan),
        *scan.notes,
        f"Wrote {MANIFEST_FILE} and {counted(len(files) - 1, 'schema')}. No other file was changed.",
        f"Next: questwright check {where}, or questwright cards {where}",
    ]
    return [line[: len(line) - len(line.lstrip(" "))] + one_line(line.lstrip(" ")) for line in lines]


def _folder_of(path: Path) -> tuple[Path, str | None]:
    if not os.path.exists(path):  # noqa: PTH110
        raise QuestwrightError(f"there is no folder or file {path}.")
    if not path.is_dir() and path.suffix.lower() not in SUFFIXES:
        raise QuestwrightError(f"{path} cannot be adopted. Name a folder, or save it as xlsx or CSV.")
    folder, only = (path, None) if path.is_dir() else (path.parent, path.name)
    if os.path.lexists(folder / MANIFEST_FILE):
        raise QuestwrightError(
            f'{shown(folder / MANIFEST_FILE)} is there already, and was left alone. Add to its "sources", '
            "or move it away and adopt again."
        )
    return folder, only


def _free_name(folder: Path, kind: str) -> str:
    for number in range(1, 100):
        holder = "schemas" if number == 1 else f"schemas-{number}"
        name = f"{holder}/{kind}.schema.json"
        is_usable = not os.path.lexists(folder / holder) or (folder / holder).is_dir()
        if is_usable and inside(folder, folder / holder) and not os.path.lexists(folder / name):
            return name
    raise QuestwrightError(f"there is no free name for a schema of {kind} in {folder}.")


def _write_all(folder: Path, files: Mapping[str, str]) -> None:
    try:
        for name, text in files.items():
            write_file(folder / name, text.encode(errors="replace"))
    except BaseException:
        for name in files:
            with contextlib.suppress(OSError):
                (folder / name).unlink()
        raise


def _manifest(name: str, plan: Plan, encoding: str | None) -> dict[str, Json]:
    manifest = {
        "format": FORMAT,
        "id": slug(name[:60]) or "my-pack",
        "name": " ".join(name.replace("[", "(").replace("]", ")").split()) or "My Pack",
        "game": "custom",
        "encoding": encoding,
        "markup": plan.markup,
        "sources": [_source(kind) for kind in plan.kinds],
    }
    return {key: value for key, value in manifest.items() if value}


def _source(kind: FoundKind) -> dict[str, Json]:
    source: dict[str, Json] = {
        "files": kind.files[0],
        "except": kind.left_out,
        "worksheet": kind.first.worksheet,
        "kind": kind.name,
        "records": kind.first.path,
        "schema": kind.schema,
        "copies": kind.copies,
        "art": kind.art,
    }
    source = {key: value for key, value in source.items() if value}
    if kind.id is not None:
        source["id"] = kind.id[0] if len(kind.id) == 1 else kind.id
    if kind.is_cards != (bool(kind.copies) or is_spreadsheet(kind.first.file)):
        source["cards"] = kind.is_cards
    return source | {"refs": kind.refs} if kind.refs else source


def _described(kind: FoundKind, plan: Plan) -> Iterator[str]:
    first = kind.first
    where = f'"{first.worksheet}" in {first.file}' if first.worksheet else kind.files[0]
    yield f"  {kind.name}: {counted(len(kind.records), 'record')} from {where}"
    if kind.id is None:
        identity = "the key" if first.form is Form.MAPPING else "the file's name"
    else:
        identity = " and ".join(kind.id) or "none, so they are numbered"
    facts = [f"id: {identity}", f"schema: {kind.schema}{' (inferred)' if kind.is_inferred else ''}"]
    facts += [f"{role}: {key}" for role, key in (("copies", kind.copies), ("art", kind.art)) if key]
    yield f"    {'; '.join(facts)}"
    for path, target in kind.refs.items():
        exceptions = plan.exceptions[kind.name, path]
        yield f"    {path} names {target}" + (
            f", but for {counted(exceptions, 'value')}" if exceptions else ""
        )
    if first.calculated:
        yield f"    not printed, as calculations: {', '.join(first.calculated)}"


def _passed_over(scan: Scan) -> Iterator[str]:
    for reason, names in scan.passed_over.items():
        if len(names) > _NAMED:
            folders = Counter(name.partition("/")[0] + "/" if "/" in name else name for name in names)
            names = [
                f"{name} ({counted(count, 'file')})" if count > 1 else name for name, count in folders.items()
            ]
        yield f"Passed over, as {reason}: {', '.join(names)}"
    for error in scan.unreadable.values():
        hint = " Or adopt with --encoding." if "encoding" in (error.diagnostic.hint or "") else ""
        yield f"Passed over, as unreadable: {error}{hint}"
