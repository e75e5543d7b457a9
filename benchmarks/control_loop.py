"""What a sampled controller adds to a run, and a closed-loop run against python-control's `input_output_response`."""

import control
import numpy as np
from timing import best_times, error, report

import jounce

ACTIVE = jounce.load("active_suspension").replace({"variants": None, "duration": None})
ROUGH = {"road": {"speed": 20, "profile": {"kind": "iso8608", "class": "C", "length": 400}}}
STATES = ("heave", "heave_velocity", "wheel", "wheel_velocity")
SKYHOOK = {"measures": ["heave_velocity"], "drives": ["u"], "D": [[-3000]], "limit": 300}


def added_time():
    cases = {
        "a bump, rk4": {},
        "a bump, adaptive": {"solver.method": "adaptive"},
        "a bump, rk4, with no stop": {"hardware": None},  # The passive car is linear, and skips steps.
        "a rough road, rk4": ROUGH,
        "a rough road, rk4, sampled at every step": ROUGH | {"controllers.lqr.sample": "1 ms"},
    }
    for name, changes in cases.items():
        closed = ACTIVE.replace(changes)
        studies = closed, closed.replace({"controllers": None})
        ours, theirs = best_times(*(lambda each=each: jounce.run(each) for each in studies), rounds=30)
        report(f"A quarter car with a sampled LQR, on {name}", ours, "without it", theirs, as_time=True)


def peer(study):
    """Return the same car and saturating skyhook in python-control, as one system, which is its quickest form."""
    names = ("sprung_mass", "unsprung_mass", "stiffness", "damping", "tire_stiffness")
    body, wheel, spring, damper, tire = (study.parameters[name] for name in names)

    def rates(t, x, u, parameters):
        road = 0.002 * np.sin(20 * np.pi * t) + 0.03 * np.sin(2 * np.pi * t)
        force = min(max(-3000 * x[1], -300), 300) - spring * (x[0] - x[2]) - damper * (x[1] - x[3])
        return [x[1], force / body, x[3], (tire * (road - x[2]) - force) / wheel]

    return control.nlsys(rates, None, states=4, inputs=0)


def against_python_control():
    sines = [
        {"kind": "sine", "amplitude": size, "frequency": hertz} for size, hertz in ((0.002, 10), (0.03, 1))
    ]
    study = ACTIVE.replace({"hardware": None, "controllers": {"sky": SKYHOOK}, "road.profile": sines})
    study = study.replace({"solver.check": False})

    def ours(study=study):
        result = jounce.run(study)
        return np.array([result[name] for name in STATES])

    truth = ours(study.replace({"solver.method": "adaptive", "solver.tolerance": 1e-13}))
    system, times, own = peer(study), np.arange(truth.shape[1]) / 1000, error(ours(), truth)

    def theirs(tolerance):
        options = {"rtol": tolerance, "atol": tolerance / 100}
        return control.input_output_response(system, times, solve_ivp_kwargs=options).states

    # The peer gets the tightest tolerance at which it is still less accurate.
    tolerances = 10.0 ** -np.arange(3, 9, 0.5)
    errors = [error(theirs(tolerance), truth) for tolerance in tolerances]
    assert min(errors) < own < max(errors), "the two do not solve the same problem"
    tolerance, other = [pair for pair in zip(tolerances, errors, strict=True) if pair[1] >= own][-1]
    first, second = best_times(ours, lambda: theirs(tolerance), rounds=3, repeats=(10, 1))
    note = f"errors {own:.1e} and {other:.1e}"
    report("A quarter car with a saturating skyhook", first, "python-control", second, note=note)


if __name__ == "__main__":
    added_time()
    against_python_control()
