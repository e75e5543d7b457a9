"""From a move of a slider to redrawn plots, against one `solve_ivp` run of the same study.

And from a request that needs new machine code to its result, against a warm `jounce run`.

Run it on an idle machine: python benchmarks/studio.py. It needs Chromium, on PATH or in JOUNCE_BROWSER.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

import httpx
import peers
from playwright.sync_api import sync_playwright
from timing import best_times, report

MOVES, WARMING = 60, 10
QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"]
SWEEP = {"vary": {"damping_front": [2000, 3000, 4000]}}
NEW_WORK = {
    "a bump stop": ("run", {"hardware": {"front": {"bump_stop": {"gap": 0.02, "stiffness": 2e5}}}}),
    "seal friction": ("run", {"hardware": {"rear": {"friction": 40}}}),
    "a first sweep": ("explore", {"explore": SWEEP | {"metrics": ["rms.pitch"]}}),
    "other metrics": ("explore", {"explore": SWEEP | {"metrics": ["comfort.rms", "peak.travel_rear"]}}),
}

# Timed in the page. The plots are drawn in the task that shows the result; the next frame puts them on screen.
MOVE = """async (slider, value) => {
  const nextTask = () => new Promise((done) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  });
  const stage = document.querySelector(".stage");
  const shown = new Promise((done) => new MutationObserver((_, observer) => done(observer.disconnect()))
    .observe(stage, { attributeFilter: ["data-result"] }));
  const began = performance.now();
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  await shown;
  await new Promise(requestAnimationFrame);
  await nextTask();
  return performance.now() - began;
}"""


def studio_times(url):
    with sync_playwright() as playwright:
        path = os.environ.get("JOUNCE_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, "--disable-sync"])
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(url)
        page.get_by_role("switch", name="Live").click()
        page.wait_for_selector(".stage[data-result]", timeout=120_000)
        slider, plot = page.get_by_label("Front damping slider"), page.locator(".plots .chart").first
        times, views = [], set()
        for move in range(WARMING + MOVES):
            times.append(slider.evaluate(MOVE, 1000 + 100 * move))
            views.add(plot.get_attribute("data-view"))
            page.wait_for_timeout(300)
        assert len(views) == len(times), "the plots did not follow the slider"
        browser.close()
    return times[WARMING:]


def first_time(url, analysis, sections):
    began = time.perf_counter()
    answer = httpx.post(
        f"{url}api/analyze",
        json={"analysis": analysis, "study": {"model": "half_car"} | sections},
        timeout=120,
    )
    assert '"figure"' in answer.text.splitlines()[-1], answer.text
    return time.perf_counter() - began


def scipy_times():
    times = []
    for move in range(WARMING + MOVES):
        began = time.perf_counter()
        peers.half_car(damping=(1000.0 + 100 * move, 3200.0))
        times.append(1000 * (time.perf_counter() - began))
    return times[WARMING:]


def main():
    command = [sys.executable, "-m", "jounce", "studio", "--no-browser", "--port", "0"]
    # Folders of its own, so that no draft of the user's is opened or overwritten.
    with (
        tempfile.TemporaryDirectory() as cache,
        subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"JOUNCE_CACHE_DIR": cache, "JOUNCE_DATA_DIR": cache},
        ) as server,
    ):
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            studio = studio_times(url)
            firsts = {name: first_time(url, *work) for name, work in NEW_WORK.items()}
        finally:
            server.terminate()
    run = [sys.executable, "-m", "jounce", "run", "half_car"]
    (warm,) = best_times(lambda: subprocess.run(run, check=True, capture_output=True), rounds=6)
    for name, first in firsts.items():
        report(f"Studio, {name}", first, "a warm `jounce run`", warm, as_time=True)
    scipy = scipy_times()
    for name, times in (
        ("slider move to the frame with the new plots", studio),
        ("solve_ivp, DOP853", scipy),
    ):
        slow = statistics.quantiles(times, n=10)[-1]
        print(f"{name}: median {statistics.median(times):.1f} ms, 90 % within {slow:.1f} ms")
    print(f"Studio: {statistics.median(studio) / statistics.median(scipy):.2f}x the time")


if __name__ == "__main__":
    main()
