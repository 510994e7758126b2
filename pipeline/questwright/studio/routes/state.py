"""What the page follows: the pack's faults, and which version of it is the latest."""

import asyncio
import time
from dataclasses import asdict

from starlette.requests import Request
from starlette.responses import Response

from questwright.diagnostics import reports
from questwright.link.names import names_of
from questwright.records import Json
from questwright.studio.routes.calls import Call, json_response
from questwright.studio.session import Session

_MOST_SHOWN = 500
_PATIENCE_SECONDS = 20
_LOOK_SECONDS = 0.03


async def news(request: Request) -> Response:
    """Answer once the version differs from the one in the query."""
    session: Session = request.app.state.session
    known, deadline = request.url.query, time.monotonic() + _PATIENCE_SECONDS
    while known == str(_version(session)) and time.monotonic() < deadline and not session.closed.is_set():
        await asyncio.sleep(_LOOK_SECONDS)
    return json_response(state_of(session))


def _version(session: Session) -> int:
    return session.opened.news if session.opened else 0


def state_of(session: Session) -> Json:
    state: Json = {
        "version": _version(session),
        "run": session.run,
        "open": bool(session.opened),
        "readOnly": session.read_only,
    }
    if not (pack := session.opened):
        return state
    latest, review, history = pack.latest, pack.review, pack.history
    busy = review.busy  # Read first: the faults are then no older than this.
    faults = sorted([*latest.faults, *review.faults], key=lambda each: each.diagnostic.severity)
    linker, game = latest.checked.linker, latest.checked.game
    names = names_of(linker.own.record.value) if linker else []
    return state | {
        "name": latest.checked.name,
        "title": next(iter(names), latest.checked.name),
        "game": game.name if game else "",
        "folder": str(pack.folder),
        "paper": latest.printing.paper,
        "playable": pack.is_playable,
        "edition": latest.number,
        "editions": dict.fromkeys(("sheets", "cards"), pack.last_good.number) if pack.last_good else {},
        "stale": not latest.checked.bundle,
        "busy": busy,
        "failure": review.failure,
        "tally": reports.tally([each.diagnostic for each in faults]),
        "diagnostics": [each.to_json() for each in faults[:_MOST_SHOWN]],
        "undo": history.done[-1].label if history.done else None,
        "redo": history.undone[-1].label if history.undone else None,
        "simulation": asdict(running) if (running := pack.simulation) else None,
        "report": pack.reports,
    }


def token(call: Call) -> Json:
    return {"token": call.session.token, "run": call.session.run}


ROUTES = {"GET /api/token": token}
