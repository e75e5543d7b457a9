"""A car with rockers, dampers that lag and heave springs, for SciPy. It shares nothing with the engine.

Springs and tires carry their whole load. Each damper's own velocity is found by a root search on its curve.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.integrate import solve_ivp
from scipy.optimize import brentq
from textbook_car import G, bump


@dataclass
class Axle:
    spring: Callable  # the change in tension, of the shaft's extension
    damper: Callable  # of the shaft's velocity
    ratio: Callable = lambda travel: 1.0
    shaft: Callable = lambda travel: travel
    series: float = math.inf
    stops: Callable = lambda travel: 0.0
    heave: Callable = lambda travel, rate: 0.0


@dataclass
class Car:
    """The defaults are those of `full_car`. With `right` = 1 it moves as `half_car` does."""

    front: Axle
    rear: Axle
    right: float = 1.0
    bars: tuple = (0.0, 0.0)

    def __post_init__(self):
        self.axles = [self.front] * 2 + [self.rear] * 2
        self.levers = np.array([[1, x, y] for x in (1.2, -1.5) for y in (0.775, -0.775)])
        self.inertia, self.wheels = np.array([1200, 2100, 450]), np.array([40, 40, 35, 35])
        self.weights = 1200 * G * np.array([1.5, 1.5, 1.2, 1.2]) / 2.7 / 2
        self.roads = [bump(0.05 * side, start) for start in (0.5, 0.8) for side in (1, self.right)]

    def rates(self, t, state):
        q, v, held = state[:7], state[7:14], state[14:]
        travel, rate = self.levers @ q[:3] - q[3:], self.levers @ v[:3] - v[3:]
        pushes, rises, shafts = np.zeros(4), np.zeros(4), np.zeros((3, 4))
        for i, axle in enumerate(self.axles):
            ratio, pair = axle.ratio(travel[i]), [i, i ^ 1]
            damping = axle.damper(ratio * rate[i]) if axle.series == math.inf else held[i]
            if axle.series < math.inf:
                own = brentq(lambda u, axle=axle, force=damping: axle.damper(u) - force, -50, 50, xtol=1e-13)
                rises[i] = axle.series * (ratio * rate[i] - own)
            spring = axle.spring(axle.shaft(travel[i])) - self.weights[i] / axle.ratio(0.0)
            pushes[i] = -ratio * (spring + damping) - axle.stops(travel[i])
            pushes[i] -= axle.heave(travel[pair].mean(), rate[pair].mean()) / 2
            pushes[i] -= self.bars[i // 2] * (travel[i] - travel[i ^ 1]) / 1.55**2
            shafts[:, i] = axle.shaft(travel[i]), ratio * rate[i], damping
        tires = self.weights + self.wheels * G + 2e5 * (np.array([road(t)[0] for road in self.roads]) - q[3:])
        body = pushes @ self.levers / self.inertia - [G, 0, 0]
        return np.r_[v, body, (tires - pushes) / self.wheels - G, rises], shafts, self.weights - pushes

    def run(self, times):
        """Channels by Jounce's names; those of the wheels have a row for each."""
        options = {"t_eval": times, "rtol": 1e-7, "atol": [1e-10] * 14 + [1e-4] * 4, "max_step": 0.02}
        x = solve_ivp(lambda *at: self.rates(*at)[0], times[[0, -1]], np.zeros(18), **options).y
        _, shafts, forces = zip(
            *(self.rates(t, state) for t, state in zip(times, x.T, strict=True)), strict=True
        )
        names = "damper_travel", "damper_velocity", "damper_force"
        of_shafts = dict(zip(names, np.transpose(shafts, (1, 2, 0)), strict=True))
        return {
            "heave": x[0],
            "pitch": x[1],
            "wheel": x[3:7],
            "suspension_force": np.transpose(forces),
        } | of_shafts


def assert_same(run, car, share=2e-4):
    """Hold a half or full car's run to the plain car's, and to its own ledger."""
    is_half = "wheel_front" in run
    for name, wanted in car.run(np.asarray(run["time"])).items():
        if wanted.ndim > 1:
            places = ("front", "front", "rear", "rear") if is_half else ("fl", "fr", "rl", "rr")
            found = np.array([run[f"{name}_{place}"] for place in places])
            found = found / (2 if is_half and name == "suspension_force" else 1)
        else:
            found = run[name]
        assert np.abs(found - wanted).max() <= share * np.abs(wanted).max(), name
    assert np.ptp(run["total_energy"]) <= 1e-4 * run["dissipated_energy"][-1]
