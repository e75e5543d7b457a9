"""Random studies that are hard on metrics, with every stated error held against brute force.

    python tests/hunt.py [COUNT [FIRST_SEED]]

prints the figures that docs/accuracy.md gives. The tests run the first few of the kinds that are quick to compile.
"""

import math
import sys
from collections import Counter
from dataclasses import dataclass
from functools import partial

import brute_force
import numpy as np

import jounce
from jounce.simulate.metrics import shown

SUFFIXES = {"quarter_car": [""], "half_car": ["_front", "_rear"], "full_car": ["_fl", "_fr", "_rl", "_rr"]}
FINE = 5e-6  # s


def between(random, low, high):
    return float(math.exp(random.uniform(math.log(low), math.log(high))))


def a_profile(random, speed, duration):
    """As a study gives it, and as times, heights and a bump."""
    kind, start = random.choice(["bump", "edge", "rough"]), random.uniform(0.05, 0.3)
    if kind == "bump":
        time = min(between(random, 0.1, 3) / speed, 0.3)
        height = random.choice([-1, 1]) * min(between(random, 0.01, 0.08), 8 * time)
        profile = {"kind": "bump", "height": float(height), "start": start, "duration": time}
        return profile, ([0, 1], [0, 0]), (height, start, time)
    if kind == "edge":
        length, height = between(random, 0.003, 0.1), random.choice([-1, 1]) * between(random, 0.004, 0.04)
        distance, heights = np.array([0, 0, length, 2 * speed * duration]), np.array([0, 0, height, height])
        distance[1:] += start * speed
    else:
        spacing = between(random, 0.02, 0.25)
        distance = spacing * np.arange(math.ceil(1.1 * speed * duration / spacing) + 1)
        heights = np.cumsum(
            random.normal(0, between(random, 0.003, 0.025) * math.sqrt(spacing), len(distance))
        )
        heights -= heights[0]
    profile = {"kind": "table", "distance": distance.tolist(), "height": heights.tolist()}
    return profile, (distance / speed, heights), (0, 0, 1)


def an_axle(random, is_linear, scale):
    """One wheel's numbers, with the hardware that says the same."""
    damping = between(random, 800, 4000)
    slopes = (
        [damping] * 4 if is_linear else [damping * f * random.uniform(0.6, 1.4) for f in (1, 0.4, 2, 0.8)]
    )
    wheel = dict(zip(("bump_low", "bump_high", "rebound_low", "rebound_high"), slopes, strict=True)) | {
        "mass": between(random, 12, 50),
        "spring": between(random, 15e3, 60e3),
        "knee": random.uniform(0.03, 0.15),
        "tire": between(random, 1e5, 4e5),
        "tire_damping": float(random.choice([0, between(random, 50, 1000)])),
        "bump_gap": random.uniform(0.01, 0.06),
        "rebound_gap": random.uniform(0.02, 0.08),
        "bump_stop": 0 if is_linear else between(random, 1e5, 1e7),
        "rebound_stop": 0 if is_linear else between(random, 1e5, 1e6),
    }
    names = {"mass": "unsprung_mass", "tire": "tire_stiffness", "tire_damping": "tire_damping"}
    if is_linear:
        names |= {"spring": "stiffness", "bump_low": "damping"}
    hardware = {
        "spring": {"rate": wheel["spring"]},
        "damper": {"bump": slopes[:2], "rebound": slopes[2:], "knee": wheel["knee"]},
        **{
            f"{s}_stop": {"gap": wheel[f"{s}_gap"], "stiffness": wheel[f"{s}_stop"]}
            for s in ("bump", "rebound")
        },
    }
    return wheel, {name: scale * wheel[key] for key, name in names.items()}, hardware


def a_car(random, model, is_linear, lift_off, duration, window):
    speed, count = between(random, 8, 40), len(SUFFIXES[model])
    scale, distances = 2 if count == 2 else 1, (1.2, -1.5) if count > 1 else (0,)
    mass = between(random, 70, 400) * (4 if count > 1 else 1)
    inertias = [mass, 1.7 * mass, 0.4 * mass][: 1 + count // 2]
    parameters = dict(zip(("sprung_mass", "pitch_inertia", "roll_inertia"), inertias, strict=False))
    sides = [a_profile(random, speed, duration) for _ in range(1 + count // 4)]
    road = dict(
        zip(["left", "right"] if count == 4 else ["profile"], (side[0] for side in sides), strict=True)
    )
    wheels, hardware = [], {}
    for place, x, bar in zip(("front", "rear"), distances, (20000, 10000), strict=False):
        wheel, own, parts = an_axle(random, is_linear, scale)
        parameters |= {f"{name}_{place}" if x else name: value for name, value in own.items()}
        hardware |= {place: parts} if x else parts
        share, delay = (1 - abs(x) / 2.7) / len(sides), 2.7 / speed * (x < 0)
        lumped = {
            key: value * (1 if "gap" in key or key == "knee" else scale) for key, value in wheel.items()
        }
        for y, (_, (times, heights), (height, start, time)) in zip((0.775, -0.775), sides, strict=False):
            wheels.append(
                lumped
                | {
                    "x": x,
                    "y": y * (count == 4),
                    "bar": bar / 1.55**2,
                    "road": (np.add(times, delay), heights),
                }
                | {"load": (mass * share + lumped["mass"]) * brute_force.G}
                | {"bump_height": height, "bump_start": start + delay, "bump_time": time}
            )
    sections = {"parameters": parameters, "road": road | {"speed": speed}, "options": {"lift_off": lift_off}}
    solve = partial(brute_force.car, inertias, dict(zip(SUFFIXES[model], wheels, strict=True)), lift_off)
    return sections | ({} if is_linear else {"hardware": hardware}), lambda n: solve(
        duration, window, n * FINE
    )


def a_drop(random, duration, window):
    mass, height = between(random, 1, 90), between(random, 0.1, 0.8)
    stiffness = mass * between(random, 20, 600) ** 2
    damping = float(random.choice([0, between(random, 0.02, 0.4)])) * 2 * math.sqrt(stiffness * mass)
    parameters = {"mass": mass, "drop_height": height, "stiffness": stiffness, "damping": damping}
    solve = partial(brute_force.drop, mass, height, stiffness, damping, duration, window)
    return {"parameters": parameters}, lambda n: solve(20000 // n + 1)


def a_study(seed, quick=False):
    """With a function that gives the right metrics, worked out so many times more coarsely than usual."""
    random = np.random.default_rng(seed)
    model = str(
        random.choice(
            ["quarter_car", "drop"] if quick else [*SUFFIXES, "drop"],
            p=[0.8, 0.2] if quick else [0.35, 0.3, 0.2, 0.15],
        )
    )
    duration = round(random.uniform(1.05, 2), 2)
    window = (
        (0, duration) if random.random() < 0.6 else (random.uniform(0, 0.4), random.uniform(0.55, duration))
    )
    is_linear, lift_off = [(True, False), (False, False), (False, True)][
        random.choice([0, 2] if quick else [0, 1, 2])
    ]
    if model == "drop":
        sections, solve = a_drop(random, duration, window)
    else:
        sections, solve = a_car(random, model, is_linear, lift_off, duration, window)
    methods = {
        "rk4": 0.6,
        "adaptive": 0.2,
        "stiff": 0.05,
        "verlet": 0.05,
        "semi_implicit_euler": 0.05,
        "euler": 0.05,
    }
    method = str(random.choice(list(methods), p=list(methods.values())))
    solver = {"method": "rk4" if quick and method != "adaptive" else method}
    if solver["method"] in ("adaptive", "stiff"):
        solver["tolerance"] = float(random.choice([1e-9, 1e-9, 1e-6, 1e-4]))
    else:
        solver["step"] = float(
            random.choice([1e-3, 1e-3, 1e-3, 5e-4, 2e-3, 4e-3] if solver["method"] == "rk4" else [1e-4, 5e-4])
        )
    if random.random() < 0.4:
        solver["sample"] = float(random.choice([0.01, 0.0373, 0.25, 5]))
    sections |= {"duration": duration, "window": {"from": window[0], "to": window[1]}, "solver": solver}
    return jounce.Study(model, **sections), solve


@dataclass
class Verdict:
    """Of one metric. `doubt` is how far the brute force may itself be off."""

    name: str
    value: float
    stated: float
    right: float
    doubt: float
    size: float
    is_shown: bool
    is_warned: bool

    @property
    def error(self):
        return abs(self.value - self.right)

    @property
    def is_understated(self):
        return self.error > 2 * self.stated + self.doubt

    @property
    def is_silently_wrong(self):
        return self.error > 0.01 * self.size + self.doubt and not self.is_warned

    @property
    def is_tight(self):
        return self.stated <= 20 * self.error or self.stated <= max(1e-4 * abs(self.right), 1e-9)


def verdicts(seed, quick=False):
    """A figure that is shown is judged against itself, and must be named by `inaccurate_metric`.

    Any other is judged against its channel's peak, and needs some warning about accuracy.
    """
    study, solve = a_study(seed, quick)
    result, right, coarser = jounce.run(study), solve(1), [solve(3), solve(7)]
    codes, found = {warning.code for warning in result.warnings}, []
    for name in (name for name in right if result.metrics.get(name) is not None):
        peak = right.get(f"peak.{name.partition('.')[2]}", abs(right[name]))
        is_shown = name in shown(study.setup)
        found.append(
            Verdict(
                name,
                result.metrics[name],
                result.accuracy.metrics.get(name, math.inf),
                right[name],
                sum(abs(right[name] - other[name]) for other in coarser)
                + 1e-6 * peak
                + 1e-11
                + 2 * FINE * name.startswith(("air", "on_")),
                max(abs(right[name]), 1e-4 * peak) if is_shown else peak,
                is_shown,
                "inaccurate_metric" in codes or ("inaccurate" in codes and not is_shown),
            )
        )
    return study, result, found


def main(count=500, first=0):
    totals = Counter()
    for seed in range(first, first + count):
        try:
            study, result, found = verdicts(seed)
        except jounce.SimulationError:
            totals["studies that did not finish"] += 1
            continue
        codes = {warning.code for warning in result.warnings}
        totals.update({"studies": 1, "metrics": len(found), "tight": sum(v.is_tight for v in found)})
        totals.update({"shown": sum(v.is_shown for v in found)})
        totals.update({"shown and tight": sum(v.is_shown and v.is_tight for v in found)})
        totals.update(
            {
                "studies with a shown figure 1 % off": any(
                    v.is_shown and v.error > 0.01 * v.size + v.doubt for v in found
                )
            }
        )
        totals.update({f"studies with {code}": code in codes for code in ("inaccurate", "inaccurate_metric")})
        faults = {"off by more than twice the stated error": [v for v in found if v.is_understated]}
        faults["more than 1 % off in silence"] = [v for v in found if v.is_silently_wrong]
        for fault, wrong in faults.items():
            totals[fault] += len(wrong)
            for verdict in wrong[:3]:
                print(seed, study.setup.model.name, study.data["solver"], codes, fault, verdict, flush=True)
    for what, total in totals.items():
        print(f"{total:8,} {what}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
