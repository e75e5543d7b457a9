"""Long work and users' text, in Chromium."""

import logging
import threading
from concurrent.futures import CancelledError
from dataclasses import replace

from playwright.sync_api import expect

from jounce.studio.wire.base import ANALYSES

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


def test_long_work_shows_progress_blocks_nothing_and_can_be_cancelled(studio, monkeypatch):
    compiled, stopped, verify = threading.Event(), threading.Event(), ANALYSES["verify"]

    def endless(study, progress):
        logging.getLogger("jounce").info("compiling something")
        compiled.wait(300)
        try:
            while not stopped.wait(0.01):
                progress(2, 5)
        except CancelledError:
            stopped.set()
            raise

    monkeypatch.setitem(ANALYSES, "verify", replace(verify, function=endless))
    studio.choose("Verify")
    studio.button("Run").click()
    progress = studio.page.locator(".progress")
    expect(progress).to_contain_text("Compiling")
    compiled.set()
    expect(progress).to_contain_text("40 %")

    studio.choose("Study")
    studio.run()
    studio.choose("Verify")
    assert not stopped.is_set()
    studio.button("Cancel").click()
    assert stopped.wait(60)
    expect(progress).to_have_count(0)


def test_a_run_that_fails_says_why_and_keeps_the_last_result(studio):
    studio.run()
    studio.advanced()
    studio.type("Step", "0.25")
    studio.type("Duration", "500")
    studio.button("Run").click()
    expect(studio.stage.get_by_role("alert")).to_contain_text("the step is too long")
    expect(studio.badge).to_have_text("Stale")


def test_users_text_is_never_markup(studio):
    studio.open(f"{{model: half_car, title: '{MARKUP}', variants: {{'{MARKUP}': {{damping_front: +5%}}}}}}")
    studio.choose("Compare")
    studio.run()
    expect(studio.stage.locator(".figure-key")).to_contain_text(MARKUP)
    expect(studio.stage.get_by_role("heading")).to_have_text(f"Variant {MARKUP}")
    studio.type("Sprung mass", MARKUP)
    expect(studio.page.locator(".fault")).to_contain_text("<img src=x")
    studio.give_file("Study file to open", f"{MARKUP}.yaml", "model: nothing")
    expect(studio.notice).to_contain_text(MARKUP)
    expect(studio.page.locator("img")).to_have_count(1)  # the logo
