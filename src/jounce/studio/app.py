"""The Studio's addresses: the page itself, and a POST for each call that `wire.messages.Api` lists."""

from __future__ import annotations

import logging
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from jounce.errors import Fault, InputError
from jounce.simulate.problem import Progress
from jounce.studio.calls import Calls, File
from jounce.studio.guard import Guard
from jounce.studio.jobs import Jobs
from jounce.studio.refusals import answered, refused
from jounce.studio.wire.base import Message
from jounce.studio.wire.messages import Api
from jounce.studio.workspace import Workspace
from jounce.study import document

_STATIC = Path(__file__).parent.parent / "static"
_LONG_WORK = ("analyze", "responses", "bands", "trial")


def application(workspace: Workspace) -> FastAPI:
    calls, jobs = Calls(workspace), Jobs()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        log = logging.getLogger("jounce")
        log.setLevel(min(log.getEffectiveLevel(), logging.INFO))
        log.addHandler(jobs)
        jobs.start(lambda progress: answered(lambda: calls.warm_up(progress)))
        yield
        log.removeHandler(jobs)

    app = FastAPI(lifespan=lifespan, openapi_url=None, docs_url=None, redoc_url=None)

    @app.post("/api/{name}")
    async def call(name: str, request: Request) -> Response:
        if name not in Api.model_fields:
            return _response(refused(f"There is no call {name!r}"), 404)
        body = await request.body()

        def work(*progress: Progress) -> Any:
            method: Callable[..., Any] = getattr(calls, name)
            return answered(lambda: method(_parsed(name, body), *progress))

        if name in _LONG_WORK:
            return StreamingResponse(jobs.start(work).lines(), media_type="application/x-ndjson")
        return await run_in_threadpool(lambda: _response(work()))

    # Windows' registry may call it plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=_STATIC, html=True))
    app.add_middleware(Guard)
    return app


def _parsed(name: str, body: bytes) -> Any:
    document.check_count(body.decode(errors="replace"))
    call: Any = Api.model_fields[name].annotation
    try:
        return call.model_fields["request"].annotation.model_validate_json(body)
    except ValidationError as error:
        raise InputError(*(Fault(item["msg"], address=item["loc"]) for item in error.errors()[:5])) from None


def _response(answer: Message | File, status: int = 200) -> Response:
    """Bad input is an ordinary answer, so a refusal's status is 200 too."""
    if isinstance(answer, File):
        return Response(answer.content, media_type=answer.media_type)
    return Response(answer.model_dump_json(), status, media_type="application/json")
