"""One warm `jounce.run`, with its metrics and their errors read, against SciPy's `solve_ivp` at its best.

And one of which only the states are read against heyoka, which gives those alone.
"""

import functools

import numpy as np
import peers
import taylor
from timing import best_times, error, report

import jounce


def compare(name, peer, states, *, allowed=None):
    """SciPy gets its fastest method at the loosest tolerance that meets `allowed`, or else Jounce's own error."""
    study, truth = jounce.load(name), peer("DOP853", 1e-13)
    result = jounce.run(study)
    ours = error(np.array([result[state] for state in states]), truth)
    allowed = allowed or ours
    assert ours <= allowed
    forms = []
    for method in ("RK45", "DOP853", "LSODA"):
        tolerances = (t for t in 10 ** np.arange(-4, -13, -0.5) if error(peer(method, t), truth) <= allowed)
        if tolerance := next(tolerances, None):
            forms.append(functools.partial(peer, method, tolerance))
    our_time, *times = best_times(
        lambda: jounce.run(study).accuracy, *forms, rounds=15, repeats=[20] + [1] * len(forms)
    )
    best = forms[int(np.argmin(times))]
    note = f"errors {ours:.1e} and {error(best(), truth):.1e}"
    report(f"{name}, one run", our_time, f"solve_ivp {best.args[0]}", min(times), note=note)


def against_heyoka(states):
    study, truth = jounce.Study("half_car", solver={"check": False}), peers.half_car("DOP853", 1e-13)

    def by_jounce():
        result = jounce.run(study)
        return np.array([result[state] for state in states])

    ours = error(by_jounce(), truth)
    peer = next(
        work for work in map(taylor.single, 10.0 ** -np.arange(4, 12)) if error(work(), truth) <= ours
    )
    our_time, time = best_times(by_jounce, peer, rounds=15, repeats=[40, 40])
    note = f"errors {ours:.1e} and {error(peer(), truth):.1e}"
    report("half_car, the states alone", our_time, "heyoka", time, note=note)


def main():
    car = ["heave", "heave_velocity", "pitch", "pitch_rate"]
    car += ["wheel_front", "wheel_velocity_front", "wheel_rear", "wheel_velocity_rear"]
    compare("half_car", peers.half_car, car, allowed=1e-6)
    against_heyoka(car)
    compare("slider", peers.slider, ["position", "velocity"])
    compare("drop", peers.drop, ["position", "velocity"])


if __name__ == "__main__":
    main()
