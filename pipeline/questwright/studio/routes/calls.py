"""From a request to a plain function, and from its result or its error to a response."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from questwright import limits
from questwright.editing.revision import ChangedOnDiskError
from questwright.errors import QuestwrightError
from questwright.link.linker import Linker
from questwright.records import Json
from questwright.studio.open_pack import OpenPack
from questwright.studio.session import Session
from questwright.studio.slow_checks import failure_in_words

T = TypeVar("T")
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "zip": "application/zip",
}
"""Windows' own table may give the wrong type for scripts."""


class ReadOnlyError(QuestwrightError):
    pass


@dataclass(frozen=True)
class Call:
    session: Session
    path: str
    query: Mapping[str, str]
    body: bytes

    @property
    def pack(self) -> OpenPack:
        return self.session.pack

    @property
    def linker(self) -> Linker:
        linker = self.pack.latest.checked.linker
        if linker is None:
            raise QuestwrightError("the pack's settings cannot be read, so there are no records to show.")
        return linker

    @cached_property
    def _fields(self) -> Json:
        try:
            fields = json.loads(self.body) if self.body else dict(self.query)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise QuestwrightError("this request is not a JSON object.")
        return fields

    def get(self, name: str, sort: type[T], default: T | None = None) -> T:
        """Return a field of the body or, if there is no body, of the query."""
        value = self._fields.get(name, default)
        if (
            sort is int
            and isinstance(value, str)
            and value.isascii()
            and value.isdecimal()
            and len(value) < 30
        ):
            value = int(value)
        if not isinstance(value, sort):
            raise QuestwrightError(f'this request lacks a usable "{name}".')
        return value

    def refuse_if_read_only(self) -> None:
        if self.session.read_only:
            raise ReadOnlyError("this studio is read-only, so nothing was changed.")


Handler = Callable[[Call], Json]


def json_response(value: Json, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def file_response(name: str, data: bytes | None, *, download: bool = False) -> Response:
    if data is None:
        return Response("Not found.", 404, media_type="text/plain")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"} if download else None
    return Response(data, headers=headers, media_type=_TYPES.get(name.rpartition(".")[2], "text/plain"))


def route(address: str, handler: Handler) -> Route:
    """`address` is a method and a path. The handler runs in a thread, and gives a response or JSON."""
    method, path = address.split()

    async def respond(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.FILE_BYTES:
                return json_response({"error": f"this is larger than {limits.FILE_BYTES // 2**20} MB."}, 413)
        call = Call(
            request.app.state.session, request.path_params.get("path", ""), request.query_params, body
        )
        try:
            result = await run_in_threadpool(handler, call)
        except Exception as error:
            return json_response({"error": failure_in_words(error)}, _status_of(error))
        return result if isinstance(result, Response) else json_response(result)

    return Route(path, respond, methods=[method])


def _status_of(error: Exception) -> int:
    if isinstance(error, ChangedOnDiskError):
        return 409
    if isinstance(error, ReadOnlyError):
        return 405
    return 400 if isinstance(error, QuestwrightError) else 500
