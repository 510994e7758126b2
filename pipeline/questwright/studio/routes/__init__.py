"""Every address that the studio answers."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.routing import Route

from questwright.studio.guards import Guards
from questwright.studio.routes import changes, games, prints, records, start, state
from questwright.studio.routes.calls import Call, file_response, route
from questwright.studio.session import Session

_PAGE = Path(__file__).parent.parent / "page"


def application(session: Session) -> Starlette:
    own = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*.*")} | {
        "": _PAGE / "index.html"
    }

    def page_file(call: Call) -> Response:
        path = own.get(call.path)
        return file_response(path.name if path else "", path.read_bytes() if path else None)

    routes = [Route("/state.json", state.news)]
    for module in (state, start, records, changes, prints, games):
        routes += [route(address, handler) for address, handler in module.ROUTES.items()]
    routes.append(route("GET /{path:path}", page_file))
    app = Starlette(routes=routes, middleware=[Middleware(Guards, token=session.token)])
    app.state.session = session
    return app
