"""With no pack open: starting one, or opening one that is near."""

from questwright.editing.revision import write_changes
from questwright.editing.written import WrittenRecord
from questwright.errors import QuestwrightError
from questwright.game import find_game, game_ids
from questwright.records import Json
from questwright.sheets.file_names import file_name
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.model import slug
from questwright.steps.check import check_pack
from questwright.steps.starting import start_pack
from questwright.studio.routes.calls import Call


def _packs_near(call: Call) -> list[str]:
    return sorted(path.parent.name for path in call.session.home.glob(f"*/{MANIFEST_FILE}"))


def choices(call: Call) -> Json:
    games = [find_game(each) for each in game_ids()]
    return {
        "home": str(call.session.home),
        "packs": _packs_near(call),
        "games": [{"id": game.id, "name": game.name} for game in games if game.starter],
    }


def start(call: Call) -> Json:
    call.refuse_if_read_only()
    name = " ".join(call.get("name", str).split())
    if call.session.opened or not any(map(str.isalnum, name)):
        raise QuestwrightError("a pack is open already." if call.session.opened else "give the pack a name.")
    folder = call.session.home / file_name(slug(name) or name)
    start_pack(find_game(call.get("game", str)), folder)
    settings = WrittenRecord(check_pack(folder), MANIFEST_FILE, "")
    write_changes(folder, settings.saved_as(settings.value | {"name": name}))
    call.session.open(folder)
    return {}


def open_near(call: Call) -> Json:
    name = call.get("name", str)
    if name not in _packs_near(call):
        raise QuestwrightError(f'there is no pack "{name}" here.')
    call.session.open(call.session.home / name)
    return {}


ROUTES = {"GET /api/start": choices, "POST /api/start": start, "POST /api/open": open_near}
