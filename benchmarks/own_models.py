"""Sweeps of a quarter car typed as a model of one's own, against the same sweeps of the catalog's."""

import numpy as np
from timing import best_times, report

import jounce

TYPED = jounce.Model(
    coordinates={"heave": "m", "wheel": "m"},
    parameters={
        "sprung_mass": "300 kg",
        "unsprung_mass": "40 kg",
        "stiffness": "20 kN/m",
        "damping": "1500 N*s/m",
        "tire_stiffness": "200 kN/m",
    },
    roads={"road": {}},
    define={"travel": "heave - wheel"},
    kinetic="sprung_mass*heave_rate^2/2 + unsprung_mass*wheel_rate^2/2",
    elements=[
        {"kind": "spring", "along": "travel", "stiffness": "stiffness"},
        {"kind": "damper", "along": "travel", "damping": "damping"},
        {"kind": "spring", "along": "wheel - road", "stiffness": "tire_stiffness"},
    ],
    comfort={"body": "heave_acceleration"},
)
VARY = {"damping": np.linspace(500, 4000, 64), "sprung_mass": np.linspace(250, 450, 64)}
ROADS = {
    "the bump": {},
    "a class B road": {"speed": 20, "profile": {"kind": "iso8608", "class": "B", "length": 100}},
}


def sweep(model, road, comfort):
    metrics = [comfort, "rms.heave_acceleration", "peak.travel"]
    study = jounce.Study(model, road=road, explore={"vary": VARY, "metrics": metrics})

    def work():
        result = jounce.explore(study, threads=2)
        return np.array([result[name] for name in metrics])

    return work


def main():
    for name, road in ROADS.items():
        works = sweep(TYPED, road, "comfort.rms_body"), sweep("quarter_car", road, "comfort.rms")
        difference = np.abs(works[0]() / works[1]() - 1).max()
        assert difference <= 1e-9, difference
        ours, theirs = best_times(*works, rounds=8, repeats=[3, 3])
        note = f"results differ by {difference:.1e}"
        report(f"4,096 typed quarter cars on {name}", ours, "the catalog's", theirs, as_time=True, note=note)


if __name__ == "__main__":
    main()
