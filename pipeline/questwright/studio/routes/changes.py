"""Every request that writes to the pack. Each is one step of its history."""

from collections.abc import Callable
from functools import wraps

from questwright.editing import records
from questwright.editing.art import add_picture
from questwright.editing.history import Step
from questwright.editing.rename import find_record, plan_rename, refuse_id
from questwright.editing.renumber import Numbered
from questwright.editing.revision import ChangedOnDiskError
from questwright.editing.written import WrittenRecord
from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.sources.folder import MANIFEST_FILE
from questwright.steps.check import Checked
from questwright.studio.library import name_of
from questwright.studio.routes.calls import Call, Handler
from questwright.studio.routes.records import described


def writing(handler: Callable[[Call, Checked], Json]) -> Handler:
    @wraps(handler)
    def guarded(call: Call) -> Json:
        call.refuse_if_read_only()
        with call.pack.changing() as checked:
            return handler(call, checked)

    return guarded


def _record(call: Call, checked: Checked) -> WrittenRecord:
    return WrittenRecord(checked, call.get("kind", str), call.get("id", str))


@writing
def save(call: Call, checked: Checked) -> Json:
    """`shown` is the record as the page last had it. If it is no longer that, nothing is written."""
    record, kind = _record(call, checked), call.get("kind", str)
    item = record.item
    if record.value != call.get("shown", dict):
        raise ChangedOnDiskError(f"this {item.kind.noun} has been changed by another program.")
    changes = records.save_record(record, call.get("value", dict))
    after = call.pack.make(Step(f"the change to {name_of(item)}", changes, call.get("burst", str, "")))
    return described(after, kind, item.id if kind == MANIFEST_FILE else records.id_after_saving(after, item))


@writing
def add(call: Call, checked: Checked) -> Json:
    kind, new_id = call.linker.catalog.kinds.get(call.get("kind", str)), call.get("id", str)
    if kind is None:
        raise QuestwrightError("there is no such kind.")
    refuse_id(call.linker, kind, new_id)
    change = records.add_record(call.linker, kind.name, new_id, call.get("value", dict))
    call.pack.make(Step(f"adding {new_id}", [change]))
    return {"id": _added_id(call, checked, new_id)}


def _added_id(call: Call, before: Checked, wanted: str) -> str:
    """An adopted record may take its id from its name, and not the one that was asked for."""
    kind = call.get("kind", str)
    old, new = (
        each.linker.index.records.get(kind, {}) if each.linker else {}
        for each in (before, call.pack.latest.checked)
    )
    return wanted if wanted in new else next((each for each in new if each not in old), wanted)


@writing
def copy(call: Call, checked: Checked) -> Json:
    record, whole = _record(call, checked), call.get("belongings", bool, False)
    change = records.copy_record(record, call.get("new", str), call.get("name", str, ""), whole)
    call.pack.make(Step(f"copying {name_of(record.item)}", [change]))
    return {"id": _added_id(call, checked, call.get("new", str))}


@writing
def override(call: Call, checked: Checked) -> Json:
    record = _record(call, checked)
    call.pack.make(Step(f"your own {name_of(record.item)}", [records.override_record(record)]))
    return {}


@writing
def delete(call: Call, checked: Checked) -> Json:
    item = find_record(call.linker, call.get("kind", str), call.get("id", str))
    others = records.belongings(call.linker, item) if call.get("belongings", bool, False) else []
    call.pack.make(Step(f"deleting {name_of(item)}", records.delete_records(checked, [item, *others])))
    return {}


@writing
def rename(call: Call, checked: Checked) -> Json:
    plan = plan_rename(checked, call.get("kind", str), call.get("id", str), call.get("new", str))
    call.pack.make(Step(f"renaming {call.get('id', str)}", plan.changes()))
    return {}


@writing
def renumber(call: Call, checked: Checked) -> Json:
    entries, how = Numbered(checked, call.get("id", str)), call.get("how", str)
    if how == "move":
        moves = entries.swapped(call.get("old", int), call.get("new", int))
    else:
        moves = entries.shuffled(call.get("seed", int, 0)) if how == "shuffle" else entries.compacted()
    plan = entries.plan(moves)
    call.pack.make(Step("renumbering", plan.changes()))
    mentions = [{"words": each.words, "old": each.old, "new": each.new} for each in plan.mentions]
    return {"moves": dict(moves), "mentions": mentions}


@writing
def upload(call: Call, checked: Checked) -> Json:
    path, change = add_picture(call.pack.folder, call.query.get("name", ""), call.body)
    call.pack.make(Step(f"adding {path}", [change]))
    return {"path": path}


@writing
def undo(call: Call, checked: Checked) -> Json:
    step = call.pack.history.undo()
    call.pack.after_writing()
    return {"label": step.label}


@writing
def redo(call: Call, checked: Checked) -> Json:
    step = call.pack.history.redo()
    call.pack.after_writing()
    return {"label": step.label}


ROUTES = {
    f"POST /api/{handler.__name__}": handler
    for handler in (save, add, copy, override, delete, rename, renumber, upload, undo, redo)
}
