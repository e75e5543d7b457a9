"""Timing two things against each other, and saying how they compare."""

import time

import numpy as np


def best_times(*works, rounds, repeats=None):
    """Each one's shortest time. They take turns, so that a busy spell on the machine touches all alike."""
    best = [np.inf] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            for _ in range(repeats[index] if repeats else 1):
                began = time.perf_counter()
                work()
                best[index] = min(best[index], time.perf_counter() - began)
    return best


def error(states, truth):
    """As Jounce defines it: the largest error of any state, relative to that state's peak."""
    return float((np.abs(states - truth).max(axis=1) / np.abs(truth).max(axis=1)).max())


def report(work, ours, peer, theirs, *, as_time=False, note=""):
    """Prints Jounce's speed over the peer's, or else its time over the peer's."""
    ratio = ours / theirs if as_time else theirs / ours
    words = f"{ratio:.{1 if ratio >= 2 else 2}f}x the {'time' if as_time else 'speed'}"
    times = f"Jounce {1000 * ours:.4g} ms, {peer} {1000 * theirs:.4g} ms"
    print(f"{work}: {words}\n    {times}{note and '; ' + note}", flush=True)
