"""The Studio's page, worked as a user works it: by the names of its controls."""

import json
import os
from contextlib import contextmanager

from playwright.sync_api import expect

# Long enough for a first run to compile on a busy machine.
PATIENCE_MS = 1000 * float(os.environ.get("JOUNCE_TEST_PATIENCE", 120))
# Playwright's own waits look ever more seldom, and so would idle for a good part of each test.
APPEARS = """([selector, patience]) => new Promise((resolve, reject) => {
    const look = () => {
        const found = document.querySelector(selector);
        if (!found) return;
        observer.disconnect();
        resolve({ ...found.dataset });
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`${selector} did not appear`)), patience);
    look();
})"""


class StudioPage:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.complaints, self.calls, self.urls = [], [], []
        self.stage, self.badge = page.locator(".stage"), page.locator(".badge")
        self.charts, self.notice = page.locator(".plots .chart"), page.locator(".notices")
        self._listeners = {
            "console": self._hear,
            "pageerror": lambda error: self.complaints.append(str(error)),
            "request": self._note,
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def _hear(self, message):
        # The browser's remark on copying from WebGL to a canvas that the tests keep off the GPU.
        if "GPU stall due to ReadPixels" not in message.text:
            self.complaints.append(message.text)

    def _note(self, request):
        self.calls.append(request.url.rpartition("/")[2])
        if not request.url.removeprefix("blob:").startswith(tuple(self.urls)):
            self.complaints.append(f"asked for {request.url}")

    def visit(self, server):
        self.urls.append(server.url)
        self.page.goto(server.url)
        self._once_there(".sidebar[data-checked]")

    def _once_there(self, selector):
        """The element's data attributes."""
        return self.page.evaluate(APPEARS, [selector, PATIENCE_MS])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def group(self, name):
        return self.page.locator(".sidebar").get_by_label(name, exact=True).first

    def field(self, name, within=None):
        return (within or self.page).get_by_role("textbox", name=name, exact=True)

    def type(self, name, text, within=None):
        field = self.field(name, within)
        with self.checked():
            field.fill(text)
            field.blur()

    def choose(self, *names):
        for name in names:
            self.page.get_by_role("radio", name=name, exact=True).click()

    def pick(self, value):
        with self.checked():
            self.page.get_by_label("Model or example").select_option(value)

    def advanced(self):
        self.page.get_by_text("Advanced", exact=True).click()

    def run(self):
        before = self.stage.get_attribute("data-result")
        self.button("Run").click()
        self._once_there(f'.stage[data-result]:not([data-result="{before}"]), .failure')
        assert self.page.locator(".failure").all_inner_texts() == []
        expect(self.badge).to_have_text("Current")

    @contextmanager
    def checked(self):
        """For around an edit: waits until the page shows the server's reading of it."""
        before = self._once_there(".sidebar[data-checked]")["checked"]
        yield
        self._once_there(f'.sidebar[data-checked]:not([data-checked="{before}"])')

    def row(self, name):
        """By what its cell says, or by the key that is behind that."""
        cell = self.page.get_by_role("cell", name=name, exact=True)
        keyed = self.page.locator("td").get_by_title(name, exact=True)
        return self.stage.get_by_role("row").filter(has=cell.or_(keyed))

    def metric(self, name):
        return float(self.row(name).get_by_role("cell").nth(1).inner_text())

    def view(self, index=0):
        """The x and y ranges of a plot."""
        return json.loads(self.charts.nth(index).get_attribute("data-view"))

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def give_file(self, label, name, text):
        self.page.get_by_label(label).set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        )

    def open(self, text, name="study.yaml"):
        with self.checked():
            self.give_file("Study file to open", name, text)

    def select(self, name, option, within=None):
        with self.checked():
            (within or self.page).get_by_role("combobox", name=name, exact=True).select_option(option)

    def drop(self, target, name, text):
        """A file, dragged from the desktop."""
        files = self.page.evaluate_handle(
            "([name, text]) => { const t = new DataTransfer(); t.items.add(new File([text], name)); return t; }",
            [name, text],
        )
        for event in ("dragover", "drop"):
            target.dispatch_event(event, {"dataTransfer": files})
