"""The Studio's own renderer draws and encodes video, in a browser that is installed on the computer."""

from __future__ import annotations

import base64
import os
import shutil
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from jounce import units
from jounce.display import View
from jounce.errors import refusal
from jounce.fields import POSITIVE, Faults, Quantity, choose, whole_number
from jounce.simulate.problem import Progress
from jounce.threads import result_of

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserType, Page, Route

    from jounce.study import Study

ENDINGS = (".mp4", ".webm")
VIEWS = ("model", "vehicle")
CAMERAS = ("3/4", "side", "behind")
RESOLUTIONS = ("720p", "1080p")
MOST_FRAMES = 18_000
NO_MOTION = "only a run or a comparison in time makes a video"

_STATIC = Path(__file__).parent.parent / "static"
# The page's requests are answered from the package. Encoding needs a secure address, and this one names no host.
_ORIGIN = "https://jounce.invalid/"
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
# Playwright finds these wherever they are installed. It does not look for a Linux distribution's Chromium.
_CHANNELS = ("chrome", "msedge")
# Drawing in software needs no graphics card, and so gives the same frames with any.
_FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@dataclass(frozen=True)
class Film:
    """A video's frame i shows the time i / fps × speed. With no `scale`, the scale is automatic."""

    view: str = "model"
    camera: str | None = None
    scale: float | None = None
    fps: int = 30
    speed: float = 1.0
    resolution: str = "720p"

    @classmethod
    def parse(cls, **given: object) -> Film:
        """Read the settings that a user typed, where None stands for the default."""
        readers: dict[str, Callable[[object], Any]] = {
            "view": lambda value: choose(value, VIEWS, "view"),
            "camera": lambda value: choose(value, CAMERAS, "camera"),
            "scale": Quantity(units.NUMBER, POSITIVE).parse,
            "fps": lambda value: whole_number(value, 1, 120),
            "speed": Quantity(units.NUMBER, POSITIVE).parse,
            "resolution": lambda value: choose(value, RESOLUTIONS, "resolution"),
        }
        faults, values = Faults(), dict[str, Any]()
        for name, value in given.items():
            with faults.under(name):
                reader = readers[choose(name, readers, "video setting")]
                values |= {} if value is None else {name.lower(): reader(value)}
        faults.check()
        if "camera" in values and values.get("view") != "vehicle":
            raise refusal("only the vehicle view has a camera", "Choose the view `vehicle`", "camera")
        return cls(**values)


def is_video(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS


def film_for(paths: Iterable[Path], given: Mapping[str, object]) -> Film | None:
    """Return the video settings; or None if no path is a video, and then no setting may be given."""
    film = Film.parse(**given)
    if any(map(is_video, paths)):
        return film
    if unused := [name for name, value in given.items() if value is not None]:
        raise refusal("this is for video, and none is written", "Name an .mp4 or .webm file", unused[0])
    return None


def check(study: Study, film: Film) -> None:
    """Refuse a video that could not be made, before any work is done."""
    from jounce.report.motion import schematic_of

    schematic = schematic_of(study)
    if film.scale and not any(point and point.lift for s in schematic.shapes for point in (s.start, s.end)):
        raise refusal(f"{study.setup.model.name} is drawn true to scale", "Leave the scale out", "scale")
    if film.view == "vehicle" and schematic.spatial is None:
        raise refusal(f"{study.setup.model.name} has no vehicle view", "Use the view `model`")
    if (frames := study.setup.grid.duration / film.speed * film.fps) > MOST_FRAMES:
        problem = f"the video would have {frames:,.6g} frames, past the limit of {MOST_FRAMES:,}"
        raise refusal(problem, "Raise its speed, lower its fps, or shorten the study")
    if find_spec("playwright") is None:
        raise refusal("video needs Playwright", "Install it with: pip install 'jounce[video]'")
    _named_browser()


def write(view: View, stream: BinaryIO, ending: str, film: Film, progress: Progress | None = None) -> None:
    from concurrent.futures import ThreadPoolExecutor, wait

    from jounce.report.motion import motion_of

    motion, stop = motion_of(view).model_dump_json(), threading.Event()

    def report(done: int, total: int) -> None:
        if stop.is_set():
            raise InterruptedError
        if progress:
            progress(done, total)

    height = int(film.resolution.removesuffix("p"))
    settings = {"format": ending[1:], "fps": film.fps, "speed": film.speed, "height": height}
    framing = {"view": film.view, "camera": film.camera or CAMERAS[0], "gain": film.scale}
    # In a thread of its own, because Playwright refuses one that has an event loop, as a notebook's has.
    pool = ThreadPoolExecutor(1)
    recording = pool.submit(_record, [motion, framing, settings], stream, report)
    try:
        result_of(recording)
    finally:
        stop.set()
        wait([recording], timeout=1)  # No longer, because Playwright hangs if Ctrl-C meets it as it starts.
        pool.shutdown(wait=False)


def _named_browser() -> str | None:
    """Return the program that JOUNCE_BROWSER names, or else any Chromium on the PATH."""
    if (named := os.environ.get("JOUNCE_BROWSER")) and not shutil.which(named):
        raise refusal(f"JOUNCE_BROWSER is {named!r}, which is not a program", "Mend it, or unset it")
    return shutil.which(named or "chromium") or shutil.which("chromium-browser")


def _record(request: list[Any], stream: BinaryIO, report: Progress) -> None:
    from playwright.sync_api import Error, sync_playwright

    try:
        with sync_playwright() as playwright:
            page = _launched(playwright.chromium).new_page()
            page.route("**/*", _answer)
            page.goto(f"{_ORIGIN}video.html")
            _drive(page, request, stream, report)
    except Error as error:
        remedy = "Try again, or set JOUNCE_BROWSER to a recent Chromium, Chrome or Edge"
        raise refusal(f"the browser failed: {error.message.splitlines()[0]}", remedy) from None


def _launched(chromium: BrowserType) -> Browser:
    from playwright.sync_api import Error

    if path := _named_browser():
        return chromium.launch(executable_path=path, args=_FLAGS)
    for channel in _CHANNELS:
        with suppress(Error):
            return chromium.launch(channel=channel, args=_FLAGS)
    remedy = "Install Chromium, Chrome or Edge, or set JOUNCE_BROWSER to the path of one"
    raise refusal("video needs a browser, and none could be started", remedy)


def _drive(page: Page, request: list[Any], stream: BinaryIO, report: Progress) -> None:
    steps = page.evaluate_handle("request => film(...request)", request)
    while step := steps.evaluate("async steps => (await steps.next()).value"):
        if "problem" in step:
            problem, _, remedy = step["problem"].removesuffix(".").partition(". ")
            raise refusal(problem, remedy)
        if "content" in step:
            stream.write(base64.b64decode(step["content"]))
        else:
            report(step["done"], step["total"])


def _answer(route: Route) -> None:
    file = _STATIC / route.request.url.removeprefix(_ORIGIN)
    if file.is_file():
        route.fulfill(body=file.read_bytes(), content_type=_MEDIA_TYPES.get(file.suffix))
    else:
        route.abort()
