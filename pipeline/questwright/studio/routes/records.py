"""Reading records: their lists, their forms, their links and what refers to them."""

from starlette.responses import Response

from questwright.editing.records import belongings, named_references
from questwright.editing.references import all_references
from questwright.editing.rename import find_record
from questwright.editing.sentences import RuleTexts
from questwright.editing.written import WrittenRecord
from questwright.errors import QuestwrightError
from questwright.link.assets import AssetError, load_asset
from questwright.link.source_maps import source_maps
from questwright.records import Json
from questwright.sources.folder import MANIFEST_FILE
from questwright.steps.check import Checked
from questwright.studio import library, story
from questwright.studio.forms import Form
from questwright.studio.routes.calls import Call, file_response


def kinds(call: Call) -> Json:
    return library.kinds_of(call.linker) if call.pack.latest.checked.linker else []


def search(call: Call) -> Json:
    return library.search(call.linker, call.get("words", str)[:200])[: call.get("most", int, 80)]


def form(call: Call) -> Json:
    kind, linker = call.get("kind", str), call.linker
    if kind == MANIFEST_FILE:
        return Form(WrittenRecord(call.pack.latest.checked, kind, "").shape, ()).fields
    if kind not in linker.catalog.kinds:
        raise QuestwrightError(f'there is no kind "{kind}".')
    items = list(linker.index.records.get(kind, {}).values())
    described = Form((items[-1].own_shape if items else None) or linker.catalog.kinds[kind].shape, items)
    for source_map in source_maps(linker.own):
        if source_map.kind == kind:
            described.add_unlisted(item for item in items if item.written is not None)
            described.refer(source_map.refs, source_map.art)
    return described.fields


def described(checked: Checked, kind: str, record_id: str) -> Json:
    record = WrittenRecord(checked, kind, record_id)
    item, linker = record.item, record.linker
    shown = {
        "kind": kind,
        "id": item.id,
        "noun": item.kind.noun,
        "name": library.name_of(item),
        "value": record.value,
        "idField": library.id_field(item),
        "files": record.files,
        "pack": item.pack,
        "language": linker.own.get("language", "en"),
        "locked": record.read_only,
        "inherited": record.is_inherited,
        "namedElsewhere": bool(named_references(linker, item)),
    }
    if library.numbered_parts(item.kind.shape):
        shown["story"] = story.links_of(linker, item) | {"endings": story.endings_of(checked, item)}
    return shown


def record(call: Call) -> Json:
    with call.pack.reading() as checked:
        return described(checked, call.get("kind", str), call.get("id", str))


def referrers(call: Call) -> Json:
    """What refers to a record or to one of its parts, and which records belong to it."""
    linker, part = call.linker, call.get("part", str, "")
    item = find_record(linker, call.get("kind", str), call.get("id", str))
    holders = {}
    for each in all_references(linker):
        is_own = each.at[:2] == (item.kind.name, item.id)
        if each.target[:2] == (item.kind.name, item.id) and (
            each.target.part == part if part else not is_own
        ):
            holder = library.referrer(linker, each)
            holders[tuple(holder.values())] = holder
    own = [] if part else belongings(linker, item)
    return {
        "referrers": list(holders.values()),
        "belongings": [
            {"kind": each.kind.name, "id": each.id, "name": library.name_of(each)} for each in own
        ],
    }


def complete(call: Call) -> Json:
    item = find_record(call.linker, call.get("kind", str), call.get("id", str))
    steps, text = tuple(call.get("steps", list)), call.get("text", str)
    with call.pack.reading() as checked:
        start, sentences = RuleTexts(checked).completions(item, item.record.value, steps, text)
    return {"kept": text[:start], "sentences": sentences}


def art(call: Call) -> Response:
    folder = next((pack.folder for pack in call.linker.packs if pack.id == call.get("pack", str, "")), None)
    try:
        media_type, data = load_asset(folder or call.pack.folder, call.get("path", str), "image")
    except AssetError:
        return file_response("", None)
    return Response(data, media_type=media_type, headers={"Content-Security-Policy": "sandbox"})


def icon(call: Call) -> Response:
    game = call.pack.latest.checked.game
    icons = {path.stem: path for path in game.icons.glob("*.svg")} if game and game.icons else {}
    name = call.get("name", str)
    path = icons.get(name) or icons.get(name.removesuffix("s"))
    return file_response(".svg", path.read_bytes()) if path else Response(status_code=204)


ROUTES = {
    "GET /api/kinds": kinds,
    "GET /api/search": search,
    "GET /api/form": form,
    "GET /api/record": record,
    "GET /api/referrers": referrers,
    "POST /api/complete": complete,
    "GET /api/art": art,
    "GET /api/icon": icon,
}
