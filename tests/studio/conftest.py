import json
import os
import shutil
import threading
import time
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
from studio_page import PATIENCE_MS, StudioPage

from jounce.studio.calls import CALLS
from jounce.studio.server import Server
from jounce.studio.workspace import Workspace

QUIET = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
# An emulated GPU costs far more than plain painting, so only WebGL goes through it.
PLAIN_PAINTING = ["--disable-gpu-compositing", "--disable-accelerated-2d-canvas"]


class Running:
    """A server on a port of its own, in this process."""

    def __init__(self, workspace, port):
        self.server = Server(workspace, port)
        self.url, self.port = self.server.url, self.server.address[1]
        self.http = httpx.Client(base_url=self.url, timeout=300, trust_env=False)
        self.thread = threading.Thread(target=self.server.run, daemon=True)
        self.thread.start()

    def call(self, name, /, **request):
        """The last line of the answer, after any of progress."""
        return json.loads(self.http.post(f"api/{name}", json=request).text.strip().split("\n")[-1])

    def stop(self):
        self.http.close()
        self.server.stop()
        self.thread.join()


@pytest.fixture
def serve(tmp_path):
    """serve(study=None, port=0) starts a server. Those of one test share their drafts."""
    started = []

    def start(study=None, port=0):
        started.append(Running(Workspace.opened(study and str(study), tmp_path / "drafts"), port))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def calls(tmp_path):
    """The page's calls as plain functions, without a server."""
    workspace = Workspace.opened(None, tmp_path / "drafts")
    return SimpleNamespace(workspace=workspace, **{name: partial(f, workspace) for name, f in CALLS.items()})


@pytest.fixture
def server(serve):
    return serve()


# By module, because Playwright keeps an event loop running in this thread, which other tests must not meet.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    path = os.environ.get("JOUNCE_BROWSER") or shutil.which("chromium")
    if not path:
        give_up = pytest.fail if os.environ.get("JOUNCE_NEEDS_BROWSER") else pytest.skip
        give_up("there is no Chromium on PATH, and JOUNCE_BROWSER names none")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=[*QUIET, *SOFTWARE_WEBGL, *PLAIN_PAINTING]
        )


@pytest.fixture
def tab(browser, server):
    """A module's tests share one tab, since a new one costs more than most of them."""
    if not browser.contexts:
        permissions = ["clipboard-read", "clipboard-write"]
        browser.new_context(viewport={"width": 1280, "height": 720}, permissions=permissions).new_page()
    (context,) = browser.contexts
    context.set_default_timeout(PATIENCE_MS)
    page = context.pages[0]
    forget = {"origin": server.url.rstrip("/"), "storageTypes": "local_storage"}
    context.new_cdp_session(page).send("Storage.clearDataForOrigin", forget)
    yield page
    page.goto("about:blank")
    if abs(page.evaluate("Date.now()") / 1000 - time.time()) > 600:  # A faked clock cannot be taken back.
        context.close()


@pytest.fixture
def studio(tab, server, tmp_path):
    """The Studio, freshly opened. The test fails if the console is not clean, or the page asks another host."""
    page = StudioPage(tab, tmp_path)
    page.visit(server)
    yield page
    page.stop_listening()
    assert page.complaints == []
