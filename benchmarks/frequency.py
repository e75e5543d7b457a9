"""The half car's nine responses at 400 frequencies: Jounce against python-control, from the same matrices.

Run it with `python benchmarks/frequency.py`. It exits with 1 if the two disagree.
"""

import sys

import control
import numpy as np
from timing import best_times, report

import jounce
from jounce.analyses.frequency.response import frequency
from jounce.linear import transfer


def main():
    study = jounce.load("half_car")
    record = frequency(study)
    names, hertz = list(record.responses), record.excitation.hertz
    drive = record.excitation.drive(record.linear)
    system = jounce.linearize(study).to_control()[names, :]

    def peer():
        omega = 2 * np.pi * hertz
        both = control.frequency_response(system, omega).complex
        return both[:, 0] + both[:, 1] * np.exp(-1j * omega * record.excitation.delay)

    difference = np.abs(peer() / np.array(list(record.responses.values())) - 1).max()
    theirs, ours, whole = best_times(
        peer,
        lambda: transfer.responses(record.linear, drive, names, hertz),
        lambda: jounce.frequency(study),
        rounds=200,
    )
    work = f"{len(names)} responses at {len(hertz)} frequencies"
    name = f"python-control {control.__version__} {'with' if control.exception.slycot_check() else 'without'} Slycot"
    report(f"{work}, from the matrices", ours, name, theirs, note=f"they differ by {difference:.1e}")
    note = "Jounce's time includes the linearization, the modes and the unwrapped phase"
    report(f"{work}, all of jounce.frequency", whole, name, theirs, note=note)
    return int(difference > 1e-9)


if __name__ == "__main__":
    sys.exit(main())
