"""Serving a `Site` to this machine's browser, and to nothing else."""

import contextlib
import json
import sys
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from questwright.errors import QuestwrightError
from questwright.steps.preview.site import PAGE, Site

_HOST = "127.0.0.1"
_USUAL_PORT = 8420
_OWN_FILES = {"": "index.html", "page.js": "page.js"}
_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
}
_POLICY = "default-src 'self' data:; script-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'self'"


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64
    site: Site


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        path, _, query = self.path.removeprefix("/").partition("?")
        # A page elsewhere could point its own name at this machine, and read the pack.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in _OWN_FILES:
            self._send(_OWN_FILES[path], (PAGE / _OWN_FILES[path]).read_bytes())
        elif path == "state.json":
            known = int(query[:15]) if query.isdecimal() else None
            self._send(path, json.dumps(self.server.site.state(known)).encode())
        elif (data := self.server.site.file(path)) is not None:
            self._send(path, data)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, name: str, data: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(name.rpartition(".")[2], "text/plain; charset=utf-8"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for diagnostics."""


@contextlib.contextmanager
def serving(site: Site, port: int | None = None) -> Iterator[str]:
    """Yield the page's address. With no port, take the usual one, or any that is free."""
    with _listening(port) as server:
        server.site = site
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        printer = threading.Thread(target=site.keep_printing, daemon=True)
        printer.start()
        try:
            yield f"http://{_HOST}:{server.server_address[1]}/"
        finally:
            site.close()
            server.shutdown()
            printer.join()


def _listening(port: int | None) -> _Server:
    try:
        return _Server((_HOST, _USUAL_PORT if port is None else port), _Handler)
    except OSError as error:
        if port is None:
            return _listening(0)
        raise QuestwrightError(f"cannot use port {port}: {error.strerror}. Choose another --port.") from error
