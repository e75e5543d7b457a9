"""The web application serves the page, and answers a POST to `/api/NAME` for each call in `CALLS`."""

from __future__ import annotations

import functools
import importlib
import logging
import mimetypes
from collections.abc import AsyncIterator, Callable
from concurrent.futures import CancelledError
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, get_type_hints

from fastapi import FastAPI, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from jounce.errors import Fault, InputError, SimulationError
from jounce.simulate.problem import Progress
from jounce.studio.cache import ResultCache
from jounce.studio.calls import CALLS
from jounce.studio.guard import Guard
from jounce.studio.jobs import Jobs
from jounce.studio.wire import messages as wire
from jounce.studio.wire.base import Message
from jounce.studio.workspace import Workspace
from jounce.study import document

_STATIC = Path(__file__).parent.parent / "static"
_MOST_WARMING_STEPS = 10**6
_annotations = functools.cache(get_type_hints)


def application(workspace: Workspace) -> FastAPI:
    jobs = Jobs()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        log = logging.getLogger("jounce")
        log.setLevel(min(log.getEffectiveLevel(), logging.INFO))
        log.addHandler(jobs)
        jobs.start(lambda progress: _answered(lambda: _warm_up(workspace, progress)))
        yield
        log.removeHandler(jobs)

    app = FastAPI(lifespan=lifespan, openapi_url=None, docs_url=None, redoc_url=None)

    @app.post("/api/{name}")
    async def call(name: str, request: Request) -> Response:
        if name not in CALLS:
            return _response(_refusal(Fault(f"There is no call {name!r}")), 404)
        body, types = await request.body(), _annotations(CALLS[name])

        def work(*progress: Progress) -> Any:
            return _answered(lambda: CALLS[name](workspace, _parsed(types["request"], body), *progress))

        if "progress" in types:
            return StreamingResponse(jobs.start(work).lines(), media_type="application/x-ndjson")
        return await run_in_threadpool(lambda: _response(work()))

    # Windows' registry may call it plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=_STATIC, html=True))
    app.add_middleware(Guard)
    return app


def _warm_up(workspace: Workspace, progress: Progress) -> None:
    """Run the first study unasked, so that its code is ready by the first click. A long one is left alone."""
    study = workspace.study(workspace.first)
    if study.duration / study.setup.grid.step <= _MOST_WARMING_STEPS:
        work = wire.Work(analysis="run", study=study.data)
        CALLS["analyze"](replace(workspace, results=ResultCache()), work, progress)
    # A new part needs SymPy, and importing that would be most of its wait.
    importlib.import_module("jounce.engine.codegen")


def _parsed(request: type[Message], body: bytes) -> Message:
    document.check_count(body.decode(errors="replace"))
    try:
        return request.model_validate_json(body)
    except ValidationError as error:
        raise InputError(*(Fault(item["msg"], address=item["loc"]) for item in error.errors()[:5])) from None


def _answered(work: Callable[[], Any]) -> Any:
    """Return the work's answer, or its error as a refusal, which the page shows at its place."""
    try:
        return work()
    except InputError as error:
        return _refusal(*error.faults)
    except SimulationError as error:
        return _refusal(Fault(str(error)))
    except MemoryError:
        return _refusal(Fault("There is not enough memory", "Use a longer sample interval, or fewer designs"))
    except CancelledError:
        raise
    except Exception as error:
        logging.getLogger("uvicorn.error").exception("A request failed")
        return _refusal(Fault(f"Jounce failed: {error!r}", "This is a defect; the terminal shows where"))


def _refusal(*faults: Fault) -> wire.Refusal:
    return wire.Refusal(faults=list(map(wire.Fault.of, faults)))


def _response(answer: Message | Response, status: int = 200) -> Response:
    """Make the HTTP response. Bad input is an ordinary answer, so a refusal's status is 200 too."""
    if isinstance(answer, Response):
        return answer
    return Response(answer.model_dump_json(), status, media_type="application/json")
