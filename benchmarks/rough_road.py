"""4,096 half cars with knee dampers, stops and lift-off on 200 m of class C road, against JAX and C.

The peers get the road sampled in advance, and the quickest RK4 that is as accurate as Jounce's.
"""

import os

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"

import ctypes
import platform
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from scipy import signal
from timing import best_times, report

import jounce
from jounce.measures.weighting import WK

jax.config.update("jax_enable_x64", True)

STOP = {"gap": 0.03, "stiffness": 2e5}
CORNER = {
    "damper": {"bump": [1500, 800], "rebound": [3000, 1500], "knee": 0.05},
    "bump_stop": STOP,
    "rebound_stop": STOP,
}
SCALES = np.linspace(0.25, 2, 64)
FRONT, REAR = (grid.ravel() for grid in np.meshgrid(SCALES, SCALES, indexing="ij"))
METRICS = ["comfort.rms", "load_variation_front", "peak.travel_front"]
STUDY = jounce.Study(
    "half_car",
    options={"lift_off": True},
    hardware={"front": CORNER, "rear": CORNER},
    road={"speed": 20, "profile": {"kind": "iso8608", "class": "C", "length": 200, "seed": 1}},
    explore={
        "vary": {"hardware.front.damper.scale": SCALES, "hardware.rear.damper.scale": SCALES},
        "metrics": METRICS,
    },
)
DURATION, STEP = 10.0, 0.001
WEIGHTS = (1200 * 1.5 / 2.7 + 80) * 9.81, (1200 * 1.2 / 2.7 + 70) * 9.81
BIQUADS = np.array([np.concatenate(signal.bilinear(*section, 1 / STEP)) for section in WK.sections])


def step_table(parts, *, at_corners):
    """Rows as `Step` in rough_road.c, with so many steps to a sample, and perhaps split at the road's points."""
    roads = [STUDY.setup.inputs[f"road_{axle}"] for axle in ("front", "rear")]
    corners = [term.times for road in roads for term in road.terms] if at_corners else []
    even = np.linspace(0, DURATION, parts * round(DURATION / STEP) + 1)
    times = np.unique(np.concatenate([even, *corners]).round(12))
    start, end = times[times <= DURATION][:-1], times[times <= DURATION][1:]
    weights = np.where(np.abs(end / STEP - np.round(end / STEP)) < 1e-6, STEP, 0.0)
    weights[-1] /= 2
    heights = [road.at(time) for road in roads for time in (start, (start + end) / 2, end)]
    return np.column_stack([end - start, *heights, weights])


def compiled_c(*extra):
    flags = ["-O3", "-march=native", "-fPIC", *extra] + ["-mprefer-vector-width=512"] * (
        platform.machine() == "x86_64"
    )
    with tempfile.TemporaryDirectory() as folder:
        code, library = Path(folder, "rough_road.o"), Path(folder, "rough_road.so")
        subprocess.run(["cc", *flags, "-c", Path(__file__).with_suffix(".c"), "-o", code], check=True)
        # Linked apart, or -ffast-math would change how this whole process rounds tiny numbers.
        subprocess.run(["cc", "-shared", code, "-o", library, "-lm"], check=True)
        sweep = ctypes.CDLL(library).sweep
    array = np.ctypeslib.ndpointer(flags="C")
    sweep.argtypes = [ctypes.c_long, array, array, ctypes.c_long, array, array, ctypes.c_double, array]

    def by_c(table, front=FRONT, rear=REAR):
        def half(front, rear):
            out = np.empty((len(front), 3))
            sweep(len(front), front, rear, len(table), table, BIQUADS, DURATION, out)
            return out

        with ThreadPoolExecutor(2) as pool:
            return np.concatenate(list(pool.map(half, front.reshape(2, -1), rear.reshape(2, -1)))).T

    return by_c


def suspension(stiffness, scale, travel, rate):
    slow = jnp.clip(rate, -0.05, 0.05)
    damper = jnp.where(rate < 0, 1600 * rate + 1400 * slow, 3000 * rate + 3000 * slow)
    return stiffness * travel + scale * damper + 4e5 * (travel - jnp.clip(travel, -0.03, 0.03))


def by_scan(table, front_scale, rear_scale):
    def rates(x, front_road, rear_road):
        front = suspension(44000, front_scale, x[0] + 1.2 * x[2] - x[4], x[1] + 1.2 * x[3] - x[5])
        rear = suspension(40000, rear_scale, x[0] - 1.5 * x[2] - x[6], x[1] - 1.5 * x[3] - x[7])
        front_wheel = (front - jnp.minimum(4e5 * (x[4] - front_road), WEIGHTS[0])) / 80
        rear_wheel = (rear - jnp.minimum(4e5 * (x[6] - rear_road), WEIGHTS[1])) / 70
        pitch = (1.5 * rear - 1.2 * front) / 2100
        return jnp.stack([x[1], -(front + rear) / 1200, x[3], pitch, x[5], front_wheel, x[7], rear_wheel])

    def step(carry, row):
        (x, k1, memory, totals), h, weight = carry, row[0], row[7]
        k2 = rates(x + h / 2 * k1, row[2], row[5])
        k3 = rates(x + h / 2 * k2, row[2], row[5])
        x = x + h / 6 * (k1 + 2 * k2 + 2 * k3 + rates(x + h * k3, row[3], row[6]))
        k1 = rates(x, row[3], row[6])
        value, new, load = k1[1], [], -jnp.minimum(4e5 * (x[4] - row[3]), WEIGHTS[0])
        for i, (b0, b1, b2, _, a1, a2) in enumerate(BIQUADS):
            passed = b0 * value + memory[2 * i]
            new += [b1 * value + memory[2 * i + 1] - a1 * passed, b2 * value - a2 * passed]
            value = passed
        sums = [total + weight * y for total, y in zip(totals, (value**2, load, load**2), strict=False)]
        peak = jnp.maximum(totals[3], (weight > 0) * abs(x[0] + 1.2 * x[2] - x[4]))
        return (x, k1, jnp.where(weight > 0, jnp.stack(new), memory), (*sums, peak)), None

    zeros = jnp.zeros((8, len(front_scale)))
    squares, loads, load_squares, peak = jax.lax.scan(step, (zeros, zeros, zeros, tuple(zeros[:4])), table)[
        0
    ][3]
    mean = loads / DURATION
    variation = jnp.sqrt(load_squares / DURATION - mean**2) / (WEIGHTS[0] + mean)
    return jnp.stack([jnp.sqrt(squares / DURATION), variation, peak])


def by_jounce(threads):
    result = jounce.explore(STUDY, threads=threads)
    return np.array([result[name] for name in METRICS])


def main():
    by_c, by_loose_c = compiled_c(), compiled_c("-ffast-math")
    probes = slice(None, None, 65)
    truth = by_c(step_table(16, at_corners=True), FRONT[probes].copy(), REAR[probes].copy())

    def error(metrics):
        return np.abs(metrics[:, probes] / truth - 1).max()

    ours = error(by_jounce(2))
    tables = sorted((step_table(n, at_corners=at) for n in (1, 2, 4) for at in (False, True)), key=len)
    table = next(table for table in tables if error(by_c(table)) <= 1.5 * ours)
    scan = jax.pmap(lambda front, rear: by_scan(table, front, rear))
    peers = {
        "C": lambda: by_c(table),
        "C with -ffast-math": lambda: by_loose_c(table),
        "JAX scan": lambda: np.hstack(np.asarray(scan(FRONT.reshape(2, -1), REAR.reshape(2, -1)))),
    }
    errors = [error(peer()) for peer in peers.values()]
    works = (lambda: by_jounce(2), lambda: by_jounce(1), *peers.values())
    two, one, *theirs = best_times(*works, rounds=3, repeats=[3, 3, 3, 3, 1])
    for name, time, off in zip(peers, theirs, errors, strict=True):
        note = f"errors {ours:.1e} and {off:.1e}; its {len(table):,} steps"
        report(f"4,096 nonlinear half cars against {name}", two, name, time, note=note)
    report("the same, two threads against one", two, "one thread", one)


if __name__ == "__main__":
    main()
