"""Models written out by hand for SciPy, sharing nothing with the engine."""

import itertools

import numpy as np
from scipy.integrate import solve_ivp
from scipy.interpolate import make_interp_spline

HALF_CAR_STATES = (
    *("heave", "heave_velocity", "pitch", "pitch_rate"),
    *("wheel_front", "wheel_velocity_front", "wheel_rear", "wheel_velocity_rear"),
)


def bump(height, start, duration):
    """A road: its height and rate at a time."""

    def road(t):
        if not start < t < start + duration:
            return 0.0, 0.0
        angle = 2 * np.pi * (t - start) / duration
        return height / 2 * (1 - np.cos(angle)), height * np.pi / duration * np.sin(angle)

    return road


def half_car(p, front_road, rear_road):
    def rates(t, x):
        z, z_rate, pitch, pitch_rate, *wheels = x
        forces, moments, wheel_rates = 0.0, 0.0, []
        axles = (
            ("front", p["distance_front"], front_road, wheels[:2]),
            ("rear", -p["distance_rear"], rear_road, wheels[2:]),
        )
        for axle, arm, road, (wheel, wheel_rate) in axles:
            height, rate = road(t)
            lift = p[f"stiffness_{axle}"] * (wheel - z - arm * pitch)
            lift += p[f"damping_{axle}"] * (wheel_rate - z_rate - arm * pitch_rate)
            tire = p[f"tire_stiffness_{axle}"] * (height - wheel) + p[f"tire_damping_{axle}"] * (
                rate - wheel_rate
            )
            forces, moments = forces + lift, moments + arm * lift
            wheel_rates += [wheel_rate, (tire - lift) / p[f"unsprung_mass_{axle}"]]
        return [z_rate, forces / p["sprung_mass"], pitch_rate, moments / p["pitch_inertia"], *wheel_rates]

    return rates


def solve(rates, initial, times, corners=()):
    """The states at the times, restarting at each corner."""
    states, x = np.empty((len(initial), len(times))), initial
    edges = sorted({0.0, times[-1], *(corner for corner in corners if corner < times[-1])})
    for first, last in itertools.pairwise(edges):
        piece = solve_ivp(rates, (first, last), x, "DOP853", dense_output=True, rtol=1e-13, atol=1e-15)
        assert piece.success, piece.message
        inside = (times >= first) & (times <= last)
        if inside.any():
            states[:, inside] = piece.sol(times[inside])
        x = piece.y[:, -1]
    return states


def error(result, names, truth):
    """The largest error of any state, relative to that state's peak."""
    return (np.abs([result[name] for name in names] - truth).max(axis=1) / np.abs(truth).max(axis=1)).max()


def between_samples(time, values, finer=100):
    """Times and values so many times as dense, along a quintic spline."""
    dense = np.linspace(time[0], time[-1], finer * (len(time) - 1) + 1)
    return dense, make_interp_spline(time, values, 5)(dense)
