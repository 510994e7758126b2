"""Running the studio on this machine's own address."""

import contextlib
import os
import socket
from collections.abc import Callable

import uvicorn

from questwright.errors import QuestwrightError
from questwright.studio.routes import application
from questwright.studio.session import Session

_HOST = "127.0.0.1"
_USUAL_PORT = 8420


class _Server(uvicorn.Server):
    session: Session

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self.session.closed.is_set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.session.closed.set()  # This ends the requests that are waiting for news.
        await super().shutdown(sockets)


def serve(session: Session, port: int | None, on_ready: Callable[[str], None]) -> None:
    """Run until Ctrl-C, or until the session is closed. With no port, take the usual one or any free one."""
    with _listening(port) as listener, contextlib.closing(session):
        on_ready(f"http://{_HOST}:{listener.getsockname()[1]}/")
        session.start()
        settings = uvicorn.Config(
            application(session), log_level="critical", lifespan="off", ws="none", timeout_graceful_shutdown=2
        )
        server = _Server(settings)
        server.session = session
        server.run([listener])


def _listening(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        reason = os.strerror(error.errno) if error.errno else error
        raise QuestwrightError(f"cannot use port {port}: {reason}. Choose another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
