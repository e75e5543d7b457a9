"""Four public records of real machines, fitted from study files, against plain least squares on the same equations."""

import math

import pytest

import jounce

WHEEL = """
model: oscillator
parameters: {mass: 1, stiffness: 222, damping: 0.45, force: 0}
measured:
  decay:
    path: FOLDER/wheel_decay.csv
    channels: {velocity: {column: angular_velocity, offset: fit}}
fit:
  vary: {stiffness: {}, damping: {}, initial.position: {}, initial.velocity: {}}
"""
PENDULUM = """
model:
  coordinates: {angle: rad}
  parameters: {inertia: 1 kg*m^2, w2: 64 1/s^2, b: 0.057 1/s}
  kinetic: inertia*angle_rate^2/2
  potential: -inertia*w2*cos(angle)
  elements:
    - {kind: damper, along: angle, damping: inertia*b}
measured:
  wide:
    path: FOLDER/pendulum_swing_1.csv
    channels: {angle: {column: angle, offset: fit}}
  narrow:
    path: FOLDER/pendulum_swing_2.csv
    use: validate
    channels: {angle: {column: angle, offset: fit}}
fit:
  vary: {w2: {}, b: {}, initial.angle: {}, initial.angle_rate: {}}
"""
SILVERBOX = """
model:
  units: none
  coordinates: [x]
  inputs: [u]
  parameters: {m: 5.4e-6, c: 2.3e-4, k: 1, k3: 3.9}
  kinetic: m*x_rate^2/2
  potential: k*x^2/2 + k3*x^4/4
  elements:
    - {kind: damper, along: x, damping: c}
    - {kind: force, along: x, value: u}
measured:
  multisine:
    path: FOLDER/silverbox.csv
    sample_rate: 610.3515625 Hz
    rows: {from: 40650, to: 48841}
    window: {from: 0.8192 s}
    inputs: {u: {column: V1, offset: fit, interpolation: smooth}}
    channels: {x: {column: V2, offset: fit}}
  arrow:
    path: FOLDER/silverbox.csv
    use: validate
    sample_rate: 610.3515625 Hz
    rows: {from: 100, to: 40574}
    window: {from: 0.8192 s}
    inputs: {u: {column: V1, offset: fit, interpolation: smooth}}
    channels: {x: {column: V2, offset: fit}}
fit:
  vary: {m: {}, c: {}, k: {}, k3: {}}
"""
EMPS = """
model:
  coordinates: {q: m}
  inputs: {drive: N}
  parameters: {M: 95 kg, Fv: 200 N*s/m, Fc: 20 N, offset: 0 N}
  kinetic: M*q_rate^2/2
  elements:
    - {kind: force, along: q, value: drive - Fv*q_rate - Fc*sign(q_rate) - offset}
measured:
  rig:
    path: FOLDER/emps.mat
    time: t
    inputs: {drive: {column: vir, scale: gtau}}
    channels: {q: qm}
fit:
  vary: {M: {}, Fv: {}, Fc: {}, offset: {}}
"""


@pytest.fixture
def fitted(public_data, tmp_path):
    def fit(text, **factors):
        """Return the result and its values, from a start that is off by these factors."""
        path = tmp_path / "study.yaml"
        path.write_text(text.replace("FOLDER", (public_data / "measured").as_posix()), "utf-8")
        study = jounce.load(path)
        result = jounce.fit(study.replace({key: study.parameters[key] * f for key, f in factors.items()}))
        assert not result.warnings
        return result, {name: one.value for name, one in result.values.items()}

    return fit


@pytest.mark.parametrize(("stiffness", "damping"), [(3, 3), (1 / 3, 3), (9, 1 / 3), (1 / 9, 1 / 3)])
def test_a_wheel_on_a_torsion_rod(fitted, stiffness, damping):
    result, values = fitted(WHEEL, stiffness=stiffness, damping=damping)
    omega = math.sqrt(values["stiffness"])
    assert omega / math.tau == pytest.approx(2.37342, abs=1e-5)
    assert values["damping"] / (2 * omega) == pytest.approx(0.015239, abs=2e-6)
    assert result.records["decay"]["velocity"].rms_error == pytest.approx(0.01017, abs=1e-5)


@pytest.mark.parametrize("factor", [3, 1 / 3])
def test_a_pendulum(fitted, factor):
    result, values = fitted(PENDULUM, w2=factor, b=1 / factor)
    assert values["w2"] == pytest.approx(64.072, abs=2e-3)
    assert values["b"] == pytest.approx(0.05721, abs=5e-5)
    errors = [record["angle"].rms_error for record in result.records.values()]
    assert errors == pytest.approx([1.71e-3, 5.92e-3], rel=5e-3)


def test_the_silverbox(fitted):
    result, values = fitted(SILVERBOX, m=3, c=1 / 3, k=1 / 3, k3=3)
    assert [*values.values()][:4] == pytest.approx([5.372e-6, 2.252e-4, 0.9900, 3.909], rel=3e-4)
    assert result.records["multisine"]["x"].rms_error == pytest.approx(0.303e-3, rel=2e-3)
    assert result.records["arrow"]["x"].rms_error == pytest.approx(0.395e-3, rel=0.02)


def test_the_silverbox_with_straight_lines_between_its_inputs(fitted):
    result, _ = fitted(SILVERBOX.replace("smooth", "linear"), m=1 / 3, c=3, k=3, k3=1 / 3)
    errors = [record["x"].rms_error for record in result.records.values()]
    assert errors == pytest.approx([0.89e-3, 0.93e-3], rel=0.02)


def test_a_drive_on_which_one_long_simulation_drifts(fitted):
    """The published values come from a regression on forces, which weights what the model lacks in another way."""
    result, values = fitted(EMPS, M=1 / 3, Fv=3, Fc=1 / 3)
    assert values["M"] == pytest.approx(95.1, rel=0.02)
    assert [*values.values()][1:] == pytest.approx([203, 20.4, -3.2], rel=0.05)
    assert result.record.records[0].restarts
    for one, published in zip(result.values.values(), (95.1, 203, 20.4, -3.2), strict=True):
        assert one.low < published < one.high
    assert result.values["Fv"].high > 224  # Segments a third as long give that.
