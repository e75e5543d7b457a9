"""`interrupt_main` acts as Ctrl-C does on Windows: it is noticed only once the main thread wakes."""

import _thread
import threading
import time
from concurrent.futures import Future

import pytest

import jounce
from jounce.threads import map_in_threads, result_of

GOAL = {"vary": {"damping": {"from": 500, "to": 4000}}, "minimize": ["peak.travel"], "generations": 1}
SEARCH = jounce.Study("quarter_car", optimize=GOAL)


@pytest.mark.parametrize(
    ("analysis", "study", "stuck"),
    [
        (jounce.explore, "loading_cases", "jounce.sweep.jobs.Runner.scores"),
        (jounce.explore, "loading_cases", "jounce.analyses.explore.check.finding_of"),
        (jounce.optimize, SEARCH, "jounce.analyses.optimize.reruns.rerun"),
    ],
)
def test_ctrl_c_does_not_wait_for_a_thread_that_is_stuck(monkeypatch, analysis, study, stuck):
    first, released, gave_up = threading.Lock(), threading.Event(), threading.Event()

    def press_ctrl_c_and_hang(*_, **__):
        if first.acquire(blocking=False):
            time.sleep(0.3)  # By then the main thread waits.
            _thread.interrupt_main()
        if not released.wait(20):
            gave_up.set()

    monkeypatch.setattr(stuck, press_ctrl_c_and_hang)
    with pytest.raises(KeyboardInterrupt):
        analysis(study)
    released.set()
    assert not gave_up.is_set()


def test_values_come_in_order_and_an_exception_comes_through():
    assert map_in_threads(lambda pause: time.sleep(pause) or pause, [0.15, 0, 0.01], 3) == [0.15, 0, 0.01]
    with pytest.raises(ZeroDivisionError):
        map_in_threads(lambda n: 1 / n, [1, 0], 2)


def test_a_wait_can_time_out():
    with pytest.raises(TimeoutError):
        result_of(Future(), 0.01)
