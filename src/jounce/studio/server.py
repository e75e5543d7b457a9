"""This module serves the Studio on the loopback interface."""

from __future__ import annotations

import socket
import sys

import uvicorn

from jounce.errors import refusal
from jounce.studio.app import application
from jounce.studio.workspace import Workspace

DEFAULT_PORT = 8642
_HOST = "127.0.0.1"
_PORTS_TRIED = 20


class Server:
    """The server listens from the moment it is made, and answers once `run` is called."""

    def __init__(self, workspace: Workspace, port: int | None = None) -> None:
        self._socket = _listener(port)
        self.address: tuple[str, int] = self._socket.getsockname()
        self.url = f"http://{_HOST}:{self.address[1]}/"
        settings = uvicorn.Config(
            application(workspace), log_level="warning", ws="none", timeout_graceful_shutdown=1
        )
        self._server = uvicorn.Server(settings)

    def run(self) -> None:
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _listener(port: int | None) -> socket.socket:
    """Listen on the port asked for; else on the first free one from the default up, or at last on any."""
    candidates = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]
    for candidate in candidates:
        # Naming the protocol lets asyncio turn off Nagle's delay, which would hold up a short answer.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There it would allow sharing a port that is in use.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((_HOST, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            reason = error.strerror or str(error)
        else:
            return listener
    raise refusal(f"cannot listen on port {port}: {reason.lower()}", "Choose another, or leave out --port")
