"""Keeping other web pages from reading the pack or changing it."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

TOKEN_HEADER = "X-Questwright-Token"
_OWN_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self' data:; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guards:
    """Only a page of this server's own can read the token, and every request but a GET needs it."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        # A page elsewhere could point its own name at this machine.
        if host.partition(":")[0] not in _OWN_NAMES:
            return "the studio answers only to 127.0.0.1 and localhost."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return "the studio answers only to its own page."
        given = headers.get(TOKEN_HEADER, "").encode()
        if method not in ("GET", "HEAD") and not secrets.compare_digest(given, self._token):
            return "this request lacks the token of this run of the studio."
        return None
