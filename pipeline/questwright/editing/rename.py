"""Changing a record's id, and every reference to it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from questwright.diagnostics import did_you_mean
from questwright.editing.changes import EditError
from questwright.editing.plans import (
    FileEdits,
    Plan,
    Rewording,
    checked_after,
    file_edits,
    following,
    path_of,
    refuse_inherited,
    refuse_new_errors,
    rewording,
    whole_pack,
)
from questwright.editing.references import Reference, Target, all_references
from questwright.editing.revision import source_text
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.records import MANIFEST
from questwright.schema.catalog import Kind
from questwright.sources.files import is_spreadsheet
from questwright.sources.model import SourceAt, slug
from questwright.steps.check import Checked


def find_record(linker: Linker, kind: str, record_id: str) -> Item:
    """`kind` may be its noun too."""
    kinds = linker.catalog.kinds
    named = kinds.get(kind) or next((each for each in kinds.values() if slug(each.noun) == slug(kind)), None)
    if named is None:
        hint = did_you_mean(kind, kinds) or f"The kinds are: {', '.join(kinds)}."
        raise EditError(f'there is no kind "{kind}". {hint}')
    records = linker.index.records.get(named.name, {})
    if record_id not in records:
        raise EditError(
            f'there is no {named.noun} "{record_id}". {did_you_mean(record_id, records) or ""}'.strip()
        )
    return records[record_id]


def plan_rename(checked: Checked, kind: str, old: str, new: str) -> Plan:
    """Records that must have the same id, such as a monster and its adventure, are renamed together."""
    linker = whole_pack(checked)
    references = list(all_references(linker))
    items = sharing_the_id(linker, find_record(linker, kind, old), references)
    if new == old:
        return Plan(linker.own.folder, [], 0)
    for item in items:
        refuse_inherited(linker, item)
        refuse_id(linker, item.kind, new)
    targets = {Target(item.kind.name, old) for item in items}
    followed = [each for each in references if each.target in targets and each.by_id]
    ids = [change for item in items for change in _id_rewording(item, new)]
    in_content = [each for each in followed if each.at[:2] != MANIFEST]
    namesakes = sum(old in records for records in linker.index.records.values())
    if len(in_content) < len(followed) and namesakes > len(items):
        # An `allow` names no kind. It stays with the other record unless this one needs it.
        trial = file_edits(linker, [*ids, *(following(each, new) for each in in_content)])
        if len(checked_after(linker, trial).diagnostics) <= len(checked.diagnostics):
            followed = in_content
    files = file_edits(linker, [*ids, *(following(each, new) for each in followed)])
    for item in items:
        files = _with_file_moved(linker, files, item, new)
    refuse_new_errors(checked, files)
    return Plan(linker.own.folder, files, len(followed))


def sharing_the_id(linker: Linker, first: Item, references: list[Reference]) -> list[Item]:
    pairs = [(each.target.kind, str(each.at[0])) for each in references if each.at[2:] == ("id",)]
    for one, other in scoped_kinds(linker):
        pairs += [(one, other), (other, one)]
    kinds = [first.kind.name]
    for kind in kinds:
        kinds += dict.fromkeys(other for one, other in pairs if one == kind and other not in kinds)
    records = linker.index.records
    return [records[kind][first.id] for kind in kinds if first.id in records.get(kind, {})]


def scoped_kinds(linker: Linker) -> Iterator[tuple[str, str]]:
    """With `x-scope`, one field names a record of two kinds: its own, and the one that holds the parts."""
    for kind in linker.catalog.kinds.values():
        for member in map(kind.shape.member, kind.shape.keys):
            for shape in (member, member.item(0)):
                scope = shape.get("x-scope")
                if scope and isinstance(named := kind.shape.member(scope).notes.get("x-ref"), str):
                    yield named, shape.notes["x-ref"].partition("/")[0]


def refuse_id(linker: Linker, kind: Kind, new: str) -> None:
    """Raise `EditError` unless a record of the kind could have this id."""
    records, shape = linker.index.records.get(kind.name, {}), kind.shape.member("id")
    if new in records:
        raise EditError(f'another {kind.noun} already has the id "{new}".')
    if any(item.written is not None for item in records.values()):
        allowed, rule = new.isprintable() and new.strip() == new != "", "be some words on one line"
    else:
        allowed, rule = shape.shapes.validator(shape.nodes[0]).is_valid(new), shape.get("x-must")
        if fixed := shape.get("enum") or (shape.get("const") and [shape.get("const")]):
            rule = f"be {' or '.join(fixed)}"
    if not allowed:
        raise EditError(f'"{new}" cannot be an id: it must {rule or "be as its schema says"}.')


def _is_whole_file(item: Item) -> bool:
    return not item.steps and not is_spreadsheet(item.source.file) and path_of(item.source).stem == item.id


def _id_rewording(item: Item, new: str) -> list[Rewording]:
    """An id is a field, the key of the record, or the name of its file."""
    at = item.at("id")
    if item.steps[-1:] == (item.id,):
        key = [rewording(SourceAt(item.source, item.steps, on_key=True), new)]
        return key if at.steps == item.steps else [*key, rewording(at, new)]
    if at.steps == item.steps and _is_whole_file(item):
        return []
    if at.steps == item.steps or "/" in item.id:
        raise EditError(f'the id "{item.id}" is made from other fields. Change those instead.')
    return [rewording(at, new)]


def _with_file_moved(linker: Linker, files: list[FileEdits], item: Item, new: str) -> list[FileEdits]:
    if not _is_whole_file(item):
        return files
    path = path_of(item.source)
    if re.search(r'[<>:"/\\|?*]|^\.|\.$', new):
        raise EditError(f'"{new}" cannot be the name of a file, and {path.name} is named for its record.')
    moved_to = path.with_stem(new)
    if moved_to.exists():
        raise EditError(f"{path.name} is named for its record, and there is a {moved_to.name} already.")
    unedited = FileEdits(source_text(path, linker.own.get("encoding"), linker.own.unsaved), [])
    own = next((each for each in files if each.file.path == path), unedited)
    return [*(each for each in files if each is not own), replace(own, moved_to=moved_to)]
