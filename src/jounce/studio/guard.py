"""The guard keeps the server to its own page: no other site may read it, frame it or set it to work."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from jounce.study.document import MAX_BYTES

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = _objection(scope) if scope["type"] == "http" else None
        await (objection or self.app)(scope, receive, send_with_headers)


def _objection(scope: Scope) -> PlainTextResponse | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "").lower()
    name, _, port = host.rpartition(":")
    # Any port, so that the Studio can be reached through a tunnel.
    if (name if port.isdecimal() else host) not in _LOOPBACK_NAMES:
        return PlainTextResponse("The Studio answers only at 127.0.0.1 and localhost.", 403)
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return PlainTextResponse("The Studio answers only its own page.", 403)
    if scope["method"] != "POST":
        return None
    length = headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in headers:
        return PlainTextResponse("A request must state its length.", 411)
    if int(length) > MAX_BYTES:
        remedy = "Keep a long road in a file beside the study, and name it there"
        return PlainTextResponse(f"This is past the limit of {MAX_BYTES // 2**20} MB. {remedy}.", 413)
    if headers.get("content-type", "").partition(";")[0] != "application/json":
        return PlainTextResponse("A request must be JSON.", 415)
    return None
