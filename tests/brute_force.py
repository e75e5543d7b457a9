"""Metrics of a car and of a drop by brute force. They share nothing with the engine, not even its filters.

A car takes RK4 steps of a few microseconds between its road's corners, and is read at both ends of each. A drop is
solved by SciPy from event to event, and read thousands of times in each phase.
"""

import itertools
import math

import numpy as np
import pytest
from scipy.integrate import simpson, solve_ivp

numba = pytest.importorskip("numba", reason="Numba has no wheels for Intel Macs")

G = 9.81
# A wheel's numbers, at the wheel: its place, mass, spring, damper, stops, tire, load, and its bump.
WHEEL = """x y mass spring bump_low bump_high rebound_low rebound_high knee bump_gap
bump_stop rebound_gap rebound_stop tire tire_damping load bar bump_height bump_start bump_time"""
(X, Y, MASS, SPRING, BUMP_LOW, BUMP_HIGH, REBOUND_LOW, REBOUND_HIGH, KNEE, BUMP_GAP) = range(10)
(BUMP_STOP, REBOUND_GAP, REBOUND_STOP, TIRE, TIRE_DAMPING, LOAD, BAR, HEIGHT, START, TIME) = range(10, 20)
BODY = "heave pitch roll heave_velocity pitch_rate roll_rate heave_acceleration pitch_acceleration roll_acceleration"
CORNER = "wheel wheel_velocity road travel tire_deflection suspension_force tire_load stop_force"
# What is read: the body, the three weighted accelerations, and then each corner.
WEIGHTED, FIRST_CORNER, PER_CORNER = 9, 12, 8
STATES = 14 + 3 * 8


@numba.njit
def _weigh(x, rates, at, acceleration, vertical):
    """ISO 2631-1's Wk or We: a high pass, a low pass, a transition, and for Wk an upward step."""
    w1, w2 = 2 * math.pi * 0.4, 2 * math.pi * 100
    w3 = 2 * math.pi * (12.5 if vertical else 1.0)
    w5, w6 = 2 * math.pi * 2.37, 2 * math.pi * 3.35
    for i in range(4):
        rates[at + 2 * i] = x[at + 2 * i + 1]
    high = rates[at + 1] = acceleration - math.sqrt(2) * w1 * x[at + 1] - w1 * w1 * x[at]
    rates[at + 3] = w2 * w2 * (high - x[at + 2]) - math.sqrt(2) * w2 * x[at + 3]
    rates[at + 5] = w3 * w3 * (x[at + 2] - x[at + 4]) - w3 / 0.63 * x[at + 5]
    turned = x[at + 4] + x[at + 5] / w3
    rates[at + 7] = turned - w6 / 0.91 * x[at + 7] - w6 * w6 * x[at + 6]
    return rates[at + 7] + w5 / 0.91 * x[at + 7] + w5 * w5 * x[at + 6] if vertical else turned


@numba.njit
def _evaluate(t, x, wheels, inverse, lift_off, lines, rates, seen):
    """x has heave, pitch, roll and four wheels, their rates, and the filters. `lines` are the roads' straight parts."""
    for i in range(7):
        rates[i], rates[7 + i] = x[7 + i], 0.0
    for j in range(len(wheels)):
        seen[FIRST_CORNER + PER_CORNER * j + 3] = x[0] + wheels[j, X] * x[1] + wheels[j, Y] * x[2] - x[3 + j]
    for j in range(len(wheels)):
        at, road, road_rate = FIRST_CORNER + PER_CORNER * j, lines[j, 0] + lines[j, 1] * t, lines[j, 1]
        if lines[j, 2]:
            angle = 2 * math.pi * (t - wheels[j, START]) / wheels[j, TIME]
            road += wheels[j, HEIGHT] / 2 * (1 - math.cos(angle))
            road_rate += wheels[j, HEIGHT] * math.pi / wheels[j, TIME] * math.sin(angle)
        travel, rate = seen[at + 3], x[7] + wheels[j, X] * x[8] + wheels[j, Y] * x[9] - x[10 + j]
        low, slow = REBOUND_LOW if rate > 0 else BUMP_LOW, min(abs(rate), wheels[j, KNEE])
        damper = math.copysign(wheels[j, low] * slow + wheels[j, low + 1] * (abs(rate) - slow), rate)
        stop = wheels[j, BUMP_STOP] * min(travel + wheels[j, BUMP_GAP], 0)
        stop += wheels[j, REBOUND_STOP] * max(travel - wheels[j, REBOUND_GAP], 0)
        tension = wheels[j, SPRING] * travel + damper + stop
        elastic = wheels[j, LOAD] + wheels[j, TIRE] * (road - x[3 + j])
        load = elastic + wheels[j, TIRE_DAMPING] * (road_rate - x[10 + j])
        load = 0.0 if lift_off and min(elastic, load) < 0 else load
        seen[at], seen[at + 1], seen[at + 2], seen[at + 4] = x[3 + j], x[10 + j], road, x[3 + j] - road
        seen[at + 5], seen[at + 6], seen[at + 7] = tension, load, stop
        if len(wheels) == 4:
            tension += wheels[j, BAR] * (travel - seen[FIRST_CORNER + PER_CORNER * (j ^ 1) + 3])
        rates[7] -= inverse[0] * tension
        rates[8] -= inverse[1] * wheels[j, X] * tension
        rates[9] -= inverse[2] * wheels[j, Y] * tension
        rates[10 + j] = (tension + load - wheels[j, LOAD]) / wheels[j, MASS]
    for i in range(3):
        seen[i], seen[3 + i], seen[6 + i] = x[i], x[7 + i], rates[7 + i]
        seen[WEIGHTED + i] = _weigh(x, rates, 14 + 8 * i, rates[7 + i], i == 0)


@numba.njit
def _drive(times, roads, wheels, inverse, lift_off, first, last):
    """The least, greatest and last of all that is read, and its ∫y, ∫y², ∫y⁴, time not positive and time not zero."""
    count = FIRST_CORNER + PER_CORNER * len(wheels)
    x, stage, k, lines = np.zeros(STATES), np.zeros(STATES), np.zeros((4, STATES)), np.zeros((4, 3))
    seen, found, energy = np.zeros(count), np.zeros((8, count)), np.zeros(len(times))
    for i in range(count):
        found[0, i], found[1, i] = np.inf, -np.inf
    for n in range(len(times) - 1):
        t, h = times[n], times[n + 1] - times[n]
        for j in range(len(wheels)):
            lines[j, 1] = (roads[j, n + 1] - roads[j, n]) / h
            lines[j, 0] = roads[j, n] - lines[j, 1] * t
            lines[j, 2] = 0 < t + h / 2 - wheels[j, START] < wheels[j, TIME]
        # A damped tire's load jumps as it lands, so those steps are cut finer still.
        parts = 1
        for j in range(len(wheels) if lift_off else 0):
            gap = seen[FIRST_CORNER + PER_CORNER * j + 4] - wheels[j, LOAD] / wheels[j, TIRE]
            parts = 200 if 0 < gap < 30 * h else parts
        h /= parts
        for stages in range(5 * parts):
            s, t = stages % 5, times[n] + stages // 5 * h
            reach = 0.0 if s == 0 else h / 2 if s < 3 else h
            for i in range(STATES):
                if s == 4:
                    x[i] += h / 6 * (k[0, i] + 2 * k[1, i] + 2 * k[2, i] + k[3, i])
                stage[i] = x[i] + (reach * k[s - 1, i] if 0 < s < 4 else 0.0)
            _evaluate(t + reach, stage, wheels, inverse, lift_off, lines, k[s % 4], seen)
            for i in range(count if s % 4 == 0 and first < t + h / 2 < last else 0):
                y = seen[i]
                found[0, i], found[1, i], found[2, i] = min(found[0, i], y), max(found[1, i], y), y
                found[3, i] += h / 2 * y
                found[4, i] += h / 2 * y * y
                found[5, i] += h / 2 * y * y * y * y
                found[6, i] += h / 2 * (y <= 0)
                found[7, i] += h / 2 * (y != 0)
        energy[n + 1] = found[4, WEIGHTED]
    return found, energy


def _statistics(name, least, greatest, last, mean_square):
    values = least, greatest, max(-least, greatest), math.sqrt(mean_square), last
    return {
        f"{what}.{name}": v for what, v in zip(("min", "max", "peak", "rms", "final"), values, strict=True)
    }


def car(inertias, wheels, lift_off, duration, window, step):
    """`wheels` has, by suffix, each of WHEEL and `road`, the times and heights of a line that adds to the bump."""
    table = np.array([[wheel[key] for key in WHEEL.split()] for wheel in wheels.values()], float)
    corners = [*window, 0, duration, *table[:, START], *(table[:, START] + table[:, TIME])]
    corners = np.unique(
        np.clip(np.concatenate([corners, *(w["road"][0] for w in wheels.values())]), 0, duration)
    )
    corners = corners[np.append(np.diff(corners) > 1e-10, True)]
    parts = [
        np.linspace(a, b, math.ceil((b - a) / step), endpoint=False) for a, b in itertools.pairwise(corners)
    ]
    times = np.concatenate([*parts, [duration]])
    roads = np.array([np.interp(times, *wheel["road"]) for wheel in wheels.values()])
    inverse = np.array([1 / inertia for inertia in inertias] + [0.0] * (3 - len(inertias)))
    found, energy = _drive(times, roads, table, inverse, lift_off, *map(float, window))
    span, metrics = window[1] - window[0], {}
    mean, mean_square = found[3] / span, found[4] / span
    for i, name in enumerate(BODY.split()):
        metrics |= _statistics(name, *found[:3, i], mean_square[i])
    for j, suffix in enumerate(wheels):
        at = FIRST_CORNER + PER_CORNER * j
        for i, name in enumerate(CORNER.split(), at):
            metrics |= _statistics(name + suffix, *found[:3, i], mean_square[i])
        metrics[f"load_variation{suffix}"] = math.sqrt(abs(mean_square[at + 6] / mean[at + 6] ** 2 - 1))
        metrics[f"airborne{suffix}"], metrics[f"on_stops{suffix}"] = (
            found[6, at + 6] / span,
            found[7, at + 7] / span,
        )
    rms = np.sqrt(mean_square[WEIGHTED : WEIGHTED + 3])
    metrics |= {"comfort.rms": rms[0], "comfort.vdv": found[5, WEIGHTED] ** 0.25}
    metrics["comfort.total"] = math.hypot(rms[0], 0.4 * rms[1], 0.63 * rms[2])
    if rms[0]:
        metrics["comfort.crest"] = max(-found[0, WEIGHTED], found[1, WEIGHTED]) / rms[0]
    if span > 1:
        metrics["comfort.mtvv"] = math.sqrt((energy - np.interp(times - 1, times, energy)).max())
    return metrics


def drop(mass, height, stiffness, damping, duration, window, count):
    """Onto ground that never pulls. Each phase is read `count` times."""

    def push(y, v):
        return -stiffness * y - damping * v

    def lands(t, x):
        return max(x[0], -push(*x) / stiffness)

    def leaves(t, x):
        return push(*x)

    lands.terminal = leaves.terminal = True
    lands.direction = leaves.direction = -1
    t, x, pressed, phases = 0.0, [height, 0.0], False, []
    while t < duration:
        solved = solve_ivp(
            lambda t, x, pressed=pressed: [x[1], pressed * push(*x) / mass - G],
            (t, duration),
            x,
            "DOP853",
            events=leaves if pressed else lands,
            dense_output=True,
            rtol=1e-12,
            atol=1e-14,
            first_step=min(1e-7, duration - t),
            max_step=0.01,
        )
        first, last = max(t, window[0]), min(solved.t[-1], window[1])
        if first < last:
            times = np.linspace(first, last, count)
            y, v = solved.sol(times)
            phases.append((times, y, v, pressed * np.maximum(push(y, v), 0), -stiffness * np.minimum(y, 0)))
        t, x, pressed = solved.t[-1], solved.y[:, -1], not pressed
    metrics = {}
    for i, name in enumerate(("position", "velocity", "ground_force", "spring_force"), 1):
        values = np.concatenate([phase[i] for phase in phases])
        squares = sum(simpson(phase[i] ** 2, x=phase[0]) for phase in phases)
        metrics |= _statistics(
            name, values.min(), values.max(), values[-1], squares / (window[1] - window[0])
        )
    if window == (0, duration):
        times, y, _, force, _ = phases[1]
        metrics |= {"peak_body_weights": force.max() / (mass * G), "depth": -y.min()}
        metrics |= {"impulse": simpson(force, x=times), "rebound_height": 0.0}
        metrics["rebound_height"] = max(phases[2][1].max(), 0) if len(phases) > 3 else None
    return {name: value for name, value in metrics.items() if value is not None}
