"""Saving, adding, copying and deleting whole records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from questwright.editing.changes import Change, EditError, Insert, Put, Remove, Reword, applied, changed
from questwright.editing.plans import FileEdits, FileFinder, file_edits, following, path_of
from questwright.editing.references import Reference, Target, all_references
from questwright.editing.rename import refuse_id, sharing_the_id
from questwright.editing.revision import FileChange, SourceText, bytes_on_disk, source_text
from questwright.editing.texts import edited, is_workbook, text_edits
from questwright.editing.written import WrittenRecord
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.link.mapped.records import name_field
from questwright.link.names import names_of
from questwright.link.source_maps import source_maps
from questwright.records import Json
from questwright.steps.check import Checked, check_pack


def named_references(linker: Linker, item: Item) -> list[Reference]:
    """Return the pack's own references that give a record's name."""
    target = Target(item.kind.name, item.id)
    return [r for r in all_references(linker) if r.target == target and r.by_name and r.pack == linker.own.id]


def save_record(record: WrittenRecord, new: Json) -> list[FileChange]:
    """References that give the record's name follow a new one."""
    names, linker, others = names_of(new), record.linker, list[FileEdits]()
    if names and names != names_of(record.value):
        references = named_references(linker, record.item)
        editable = (each for each in references if not is_workbook(each.written_at.source.file))
        others = file_edits(linker, (following(each, names[0].strip()) for each in editable))
    own = record.saved_as(new, {each.file.path: each.new_text for each in others})
    if record.item.source is linker.own.source:
        _refuse_unusable_settings(linker, own[0])
    paths = {change.path for change in own}
    return [*own, *(change for each in others if each.file.path not in paths for change in each.changes())]


def _refuse_unusable_settings(linker: Linker, change: FileChange) -> None:
    """With those there would be no form left in which to mend them."""
    text = SourceText.of(change.path, change.after or b"").text
    after = check_pack(linker.own.folder, unsaved={change.path: text})
    if after.linker is None:
        raise EditError(f"{after.diagnostics[0].message}.")


def id_after_saving(checked: Checked, item: Item) -> str:
    """An adopted record may take its id from its name, so find it again by where it stands."""
    items = checked.linker.index.records.get(item.kind.name, {}) if checked.linker else {}
    there = (
        each.id for each in items.values() if (each.source.file, each.steps) == (item.source.file, item.steps)
    )
    return item.id if item.written is None else next(there, item.id)


def belongings(linker: Linker, item: Item) -> list[Item]:
    """Return the records that cannot exist without one, such as a monster's behaviours and quests."""
    references = list(all_references(linker))
    found = sharing_the_id(linker, item, references)[1:]
    for each in references:
        if each.target == Target(item.kind.name, item.id) and len(each.at) == 3:
            other = linker.index.records.get(str(each.at[0]), {}).get(str(each.at[1]))
            if other and other is not item and each.at[2] in other.kind.schema.get("required", ()):
                found.append(other)
    return list(dict.fromkeys(found))


def add_record(
    linker: Linker, kind: str, record_id: str, value: Json, after: Item | None = None
) -> FileChange:
    """Write it `after` a record, or else at the end of the file that has most of its kind."""
    own = [item for item in linker.own_files.items if item.kind.name == kind]
    tables = FileFinder(linker).tables
    editable = [item for item in own if not is_workbook(item.source.file) and item.source.file not in tables]
    if after not in editable:
        most = Counter(item.source for item in editable).most_common(1)
        after = next((item for item in reversed(editable) if item.source is most[0][0]), None)
    if after is None:
        return _in_new_list(linker, _file_for(linker, kind), {kind: [{"id": record_id} | value]})
    file = source_text(path_of(after.source), linker.own.get("encoding"), {})
    id_steps = after.at("id").steps[len(after.steps) :]
    if id_steps and after.steps[-1:] != (after.id,):
        is_number = after.id.isdecimal() and record_id.isdecimal() and f'"{after.id}"' not in file.text
        value = changed(
            {id_steps[0]: None} | value, Put(id_steps, int(record_id) if is_number else record_id)
        )
    if not after.steps:
        path = file.path.with_stem(_file_stem(record_id))
        if path.exists():
            raise EditError(f"there is a file {path.name} already.")
        return FileChange(path, None, file.encoded(edited(file.text, path.name, [Put((), value)])))
    *holder, last = after.steps
    change: Change = (
        Insert((*holder, last + 1), value) if isinstance(last, int) else Put((*holder, record_id), value)
    )
    text = edited(file.text, after.source.file, [change], after.source)
    return FileChange(file.path, file.encoded(file.text), file.encoded(text))


def can_add(linker: Linker, kind: str) -> bool:
    """An adopted kind that is all in a workbook has no file to take a new record."""
    own = [item for item in linker.own_files.items if item.kind.name == kind]
    return _would_be_read(linker, f"{kind}.yaml") or not all(is_workbook(item.source.file) for item in own)


def _would_be_read(linker: Linker, name: str) -> bool:
    maps = source_maps(linker.own)
    return not maps or any(each.select([name]) for each in maps if not each.kind)


def _file_stem(record_id: str) -> str:
    return re.sub(r"[^\w-]+", "-", record_id).strip("-") or "record"


def _file_for(linker: Linker, stem: str) -> Path:
    name = f"{_file_stem(stem)}.yaml"
    if not _would_be_read(linker, name):
        raise EditError(
            f"the {stem} of this pack are in a workbook, or nowhere yet. Add the first in its file."
        )
    return linker.own.folder.resolve() / name


def _in_new_list(linker: Linker, path: Path, records: dict[str, list[Json]]) -> FileChange:
    file = source_text(path, linker.own.get("encoding"), {})
    at_the_end = len(file.text) + sum(map(len, records.values()))
    changes = [Insert((kind, at_the_end), each) for kind, values in records.items() for each in values]
    return FileChange(path, bytes_on_disk(path), file.encoded(edited(file.text, path.name, changes)))


def copy_record(record: WrittenRecord, new_id: str, name: str, with_belongings: bool) -> FileChange:
    """The copies refer to each other as the originals do. They have no card numbers, as those are taken."""
    linker, item = record.linker, record.item
    refuse_id(linker, item.kind, new_id)
    family = [item, *(belongings(linker, item) if with_belongings else ())]
    ids = {Target(each.kind.name, each.id): _id_of_copy(linker, each, item.id, new_id) for each in family}
    references = [each for each in all_references(linker) if each.target in ids]
    copies: dict[str, list[Json]] = defaultdict(list)
    for each in family:
        value = _pointed_at(WrittenRecord(record.checked, each.kind.name, each.id), references, ids)
        if each is item and name:
            value[name_field(value) or "name"] = name
        if len(family) == 1:
            return add_record(linker, item.kind.name, new_id, value, item)
        copies[each.kind.name].append({"id": ids[Target(each.kind.name, each.id)]} | value)
    return _in_new_list(linker, _file_for(linker, new_id), copies)


def _id_of_copy(linker: Linker, item: Item, old: str, new: str) -> str:
    wanted = item.id.replace(old, new, 1) if old in item.id else f"{new}-{item.id}"
    refuse_id(linker, item.kind, wanted)
    return wanted


def _pointed_at(record: WrittenRecord, references: Sequence[Reference], ids: dict[Target, str]) -> Json:
    item, value = record.item, record.plain
    own = [each for each in references if each.at[:2] == (item.kind.name, item.id)]
    # Values come before the keys that lead to them, and the end of a text before its start.
    for each in sorted(own, key=lambda each: (each.written_at.on_key, -len(each.at), -each.start)):
        if each.by_id or (each.by_name and each.end is None):
            steps = each.written_at.steps[len(item.steps) :]
            value = changed(
                value, Reword(steps, ids[each.target], each.start, each.end, each.written_at.on_key)
            )
    if item.written is not None:
        return dict(value)
    if "numbers" in value and "copies" in item.kind.shape.keys and len(item.get("numbers")) > 1:
        value = value | {"copies": len(item.get("numbers"))}
    return {key: each for key, each in value.items() if key not in ("id", "replaces", "numbers", "set")}


def override_record(record: WrittenRecord) -> FileChange:
    """Give the pack its own version of a record from a pack that it extends."""
    value = {key: each for key, each in record.plain.items() if key != "id"}
    return add_record(record.linker, record.item.kind.name, record.item.id, {"replaces": True} | value)


def delete_records(checked: Checked, items: Iterable[Item]) -> list[FileChange]:
    assert checked.linker
    by_file: dict[Path, list[Item]] = defaultdict(list)
    for item in items:
        record = WrittenRecord(checked, item.kind.name, item.id)
        if record.read_only:
            raise EditError(record.read_only)
        if FileFinder(checked.linker).tables.intersection(record.files):
            raise EditError(f"its entries are rows of {record.files[-1]}. Delete them in the spreadsheet.")
        by_file[path_of(item.source)].append(item)
    changes = []
    for path, inside in by_file.items():
        file, source = source_text(path, checked.linker.own.get("encoding"), {}), inside[0].source
        text = file.text
        for steps in sorted((item.steps for item in inside if item.steps), reverse=True):
            text = applied(text, text_edits(text, source.file, [Remove(steps)], source))
        changes.append(
            FileChange(path, file.encoded(file.text), file.encoded(text) if inside[0].steps else None)
        )
    return changes
