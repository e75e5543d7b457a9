"""Derivations, against textbook forms and against the code that runs."""

import re
import subprocess
import sys

import numpy as np
import pytest
import sympy
from textbook_car import line_through
from written import evaluated

import jounce
from jounce import derive
from jounce.analyses.derive.view import DeriveView
from jounce.derivation import tidying as derive_tidying
from jounce.derivation.derive import derive as derivation_of
from jounce.mechanics.system import symbols
from jounce.models import CATALOG
from jounce.models.programs import program_of

ARM = {"mass_1": 1.3, "mass_2": 0.7, "length_1": 0.9, "length_2": 1.6}


def links(count):
    """A chain of pendulums, written the long way: from each mass's x and y velocity."""
    numbers = range(1, count + 1)

    def along(term, last):
        return " + ".join(term.format(i) for i in range(1, last + 1))

    speeds = ("l{0}*cos(theta{0})*theta{0}_rate", "l{0}*sin(theta{0})*theta{0}_rate")
    return jounce.Model(
        coordinates={f"theta{i}": "rad" for i in numbers},
        parameters={"g": "9.81 m/s^2"}
        | {f"{n}{i}": f"{1 + i / 10} {u}" for n, u in ("lm", ("m", "kg")) for i in numbers},
        kinetic=" + ".join(f"m{i}*({along(speed, i)})^2/2" for i in numbers for speed in speeds),
        potential=" ".join(f"- m{i}*g*({along('l{0}*cos(theta{0})', i)})" for i in numbers),
    )


@pytest.mark.parametrize(
    ("angles", "expected"), [("absolute", [[2, 1], [1, 1]]), ("relative", [[5, 2], [2, 1]])]
)
def test_the_aligned_arm_has_the_known_mass_matrix(cli, angles, expected):
    settings = (f"options.angles={angles}", "initial.angle_1=0", "initial.angle_2=0")
    outcome = cli("derive", "two_link_arm", "--json", *(part for s in settings for part in ("--set", s)))
    assert (outcome.status, outcome.json["mass_matrix"], outcome.json["bias"]) == (0, expected, [0, 0])
    assert len(outcome.json["equations"]) == 2
    assert r"\ddot{\theta }_{1}" in outcome.json["equations"][0]


def test_the_arm_s_terms_at_any_state_are_the_textbook_s():
    result, (m1, m2, l1, l2) = derive(jounce.Study("two_link_arm", parameters=ARM)), ARM.values()
    for state in np.random.default_rng(0).uniform(-3, 3, (5, 4)):
        a, a_rate, b, b_rate = state
        coupling, swing = m2 * l1 * l2 * np.cos(a - b), m2 * l1 * l2 * np.sin(a - b)
        coriolis = np.array([swing * b_rate**2, -swing * a_rate**2])
        gravity = 9.81 * np.array([(m1 + m2) * l1 * np.sin(a), m2 * l2 * np.sin(b)])
        expected = np.array([[(m1 + m2) * l1**2, coupling], [coupling, m2 * l2**2]])
        assert result.mass_matrix(state) == pytest.approx(expected, rel=1e-12)
        assert result.coriolis(state) == pytest.approx(coriolis, rel=1e-11)
        assert result.gravity(state) == pytest.approx(gravity, rel=1e-12)
        assert result.bias(state) == pytest.approx(coriolis + gravity, rel=1e-11)


@pytest.mark.parametrize("attitude", ["normalized", "exponential", "raw"])
def test_the_rigid_body_has_euler_s_equations(attitude):
    result = derive(jounce.Study("rigid_body", options={"attitude": attitude}))
    spin, inertia = np.array([0.3, 2, 5]), np.diag([2.0, 3, 4])
    assert result.coordinates == ("wx", "wy", "wz")
    assert (result.mass_matrix() == inertia).all()
    assert result.bias({"wz": 5}) == pytest.approx(np.cross(spin, inertia @ spin), rel=1e-13)


def test_a_moving_support_enters_through_the_time():
    model = jounce.Model(
        coordinates={"x": "m"},
        parameters={"m": "2 kg", "a": "3 m/s^3"},
        kinetic="m*(x_rate + a*t^2/2)^2/2",
    )
    assert derive(jounce.Study(model)).bias(time=5) == pytest.approx([2 * 3 * 5])


def test_a_state_may_be_partial_and_carry_units():
    result = derive("pendulum")
    assert result.gravity({"angle": "30 deg"}) == pytest.approx([9.81 / 2])
    assert result.gravity() == pytest.approx([9.81 * np.sin(1)])
    with pytest.raises(jounce.InputError, match="Did you mean 'angle'"):
        result.bias({"angel": 1})
    with pytest.raises(jounce.InputError, match="3 values, and the model has 2"):
        result.bias([1, 2, 3])


def printed_residuals(study, seed):
    """How far each printed equation is from holding, at a random state and the rates that the solver gets."""
    random, setup = np.random.default_rng(seed), study.setup
    program, equations = (
        program_of(setup.model, setup.options, events=False),
        DeriveView(derivation_of(study)).equations,
    )
    layout = program.layout
    values = {name: (value or 1) * random.uniform(0.7, 1.3) for name, value in setup.values.items()}
    values |= {name: curve.handle for name, curve in setup.model.curves.items()}
    x, u = random.uniform(-1, 1, layout.size), np.zeros(layout.external_size)
    u[: layout.first_mode] = random.uniform(-1, 1, layout.first_mode)
    rates = program.evaluate("derivative", x, u, program.constants(values))
    for name, value, rate in zip(layout.states, x, rates, strict=False):
        values |= {name: value, f"{name}.rate": rate}
    values |= zip(("t", *layout.inputs, *(f"{name}_rate" for name in layout.inputs)), u, strict=False)
    known = {symbol.text: values[name] for name, symbol in equations.symbols.items() if name in values}
    for name, curve in setup.model.curves.items():
        known[equations.symbols[name].text] = line_through(curve.x, curve.y)
    terms = {name: term.text.split(" = ") for name, term in equations.terms().items()}
    tensions = [terms.pop(name) for name in list(terms) if "force" in name]
    rates = {name: known.get(f"{name}'", value) for name, value in known.items()}
    for name, value in terms.values():  # Each is linear in what varies.
        known |= {name: evaluated(value, known), f"{name}'": evaluated(value, rates)}
    for law in equations.derivation.laws:
        if law.named:
            name, value = re.sub("  while.*", "", equations.law(law)[0].text).split(" = ")
            known[name] = evaluated(value, known)
    known |= {name: evaluated(value, known) for name, value in tensions}
    printed = [equation.text.split(" = ") for equation in equations.of_motion()]
    for number, (_, applied) in enumerate(printed, 1):
        motion = equations.derivation.motion
        known[f"Q_{number}"] = evaluated(applied, known)
        known[f"c_{number}"] = evaluated(equations.show(motion.bias[number - 1]).text, known)
        for column, entry in enumerate(motion.mass_matrix[number - 1], 1):
            known[f"M_{number}{column}"] = evaluated(equations.show(entry).text, known)
    for left, *_, right in reversed([equation.text.split(" = ") for equation in equations.of_states()]):
        if left == "Δ":
            known[left] = evaluated(right, known)
        elif left in known:
            printed.append([left, right])
    sides = np.array([[evaluated(side, known) for side in pair] for pair in printed])
    return np.abs(sides[:, 0] - sides[:, 1]) / np.maximum(np.abs(sides).max(axis=1), 1)


CARS = ("formula_student", "passenger_car", "loaded_truck")
STUDIES = {
    **{name: lambda name=name: jounce.load(name) for name in (*CATALOG, "cart_pole", "two_mass_landing")},
    **{name: lambda name=name: jounce.load(name) for name in CARS},
    "relative": lambda: jounce.Study("two_link_arm", options={"angles": "relative"}),
    "hunt_crossley": lambda: jounce.Study("drop", options={"contact": "hunt_crossley"}),
    "kelvin_voigt": lambda: jounce.Study("drop", options={"contact": "kelvin_voigt"}),
    "three_links": lambda: jounce.Study(links(3)),
}


@pytest.mark.parametrize("name", STUDIES)
def test_the_printed_equations_are_those_that_run(name):
    study = STUDIES[name]()
    for seed in range(4):
        residuals = printed_residuals(study, seed)
        assert len(residuals) >= len(study.setup.model.states) // 2
        assert residuals.max() < 1e-10


def test_that_comparison_catches_a_wrong_identity(monkeypatch):
    right = derive_tidying._times
    monkeypatch.setattr(derive_tidying, "_times", lambda a, b: right(a, b).replace(sympy.cos, sympy.sin))
    assert printed_residuals(STUDIES["three_links"](), 0).max() > 1e-3


@pytest.mark.parametrize("name", CARS)
def test_a_car_s_equations_name_what_recurs(name):
    equations = [equation.text for equation in DeriveView(derivation_of(jounce.load(name))).motion()]
    assert max(map(len, equations)) < 200
    assert sum("ℓ_f + ℓ_r" in text for text in equations) == 2


def test_a_part_is_listed_at_its_address_and_apart_from_what_follows_from_it(cli):
    rows = [line.split() for line in cli("derive", "formula_student").out.splitlines()]
    assert ["c_bhf", "hardware.front.damper.bump.1", "900", "N·s/m"] in rows
    assert ["ρ_a", "aero.air_density", "1.225", "kg/m³"] in rows
    assert rows.index(["k_f", "stiffness_front", "43818", "N/m"]) > rows.index(["derived", "value", "unit"])
    truck = cli("derive", "loaded_truck").out
    assert "(-0.12, -45000), (-0.05, -10000), (0, 0), (0.05, 10000)" in truck


def test_five_links_come_out_as_a_textbook_has_them():
    view = DeriveView(derivation_of(jounce.Study(links(5))))
    entries = [entry.text for entry in view.equations.array("M", view.derivation.motion.mass_matrix)]
    assert len(entries) == 15
    assert "M_24 = (m_4 + m_5)·l_2·l_4·cos(θ_2 − θ_4)" in entries
    assert max(len(equation.text) for equation in view.motion()) < 500


def test_a_chain_of_thirty_is_written_out():
    names = [f"x{i}" for i in range(30)]
    model = jounce.Model(
        coordinates=dict.fromkeys(names, "m"),
        parameters={"m": "2 kg", "k": "5 N/m"},
        kinetic=" + ".join(f"m*{name}_rate^2/2" for name in names),
        elements=[{"kind": "spring", "along": f"x{i + 1} - x{i}", "stiffness": "k"} for i in range(29)],
    )
    view = DeriveView(derivation_of(jounce.Study(model)))
    assert view.motion()[29].text == "m·x_29'' = −k·(x_29 − x_28)"
    assert view.summary()["mass_matrix"] == (2 * np.eye(30)).tolist()


def test_tidying_gives_up_on_what_would_swell():
    names = symbols("a b c d e f g h x")
    swelling, tidy = sum(names) ** 8 * (sum(names) + 1) ** 8, derive_tidying.Tidier(names[-1:])
    assert tidy(swelling) == swelling
    assert tidy(sympy.sin(names[-1]) ** 2 + sympy.cos(names[-1]) ** 2) == 1


def test_terms_too_long_to_write_are_still_evaluated(monkeypatch):
    monkeypatch.setattr("jounce.derivation.derive._LARGEST_KINETIC", 3)
    view = DeriveView(derivation_of(jounce.load("two_link_arm")))
    assert any("not written out" in getattr(block, "text", "") for block in view.brief())
    assert view.summary()["mass_matrix"][0][0] == 2


def test_a_singular_start_is_a_warning():
    model = jounce.Model(
        coordinates={"r": "m", "a": "rad"}, parameters={"m": "1 kg"}, kinetic="m*(r_rate^2 + r^2*a_rate^2)/2"
    )
    assert [warning.code for warning in derive(jounce.Study(model)).warnings] == ["singular_mass"]
    assert not derive(jounce.Study(model, initial={"r": 1e-9})).warnings


def test_the_command_shows_every_part_and_writes_every_format(cli, tmp_path):
    files = [tmp_path / f"arm{ending}" for ending in (".csv", ".json", ".png")]
    outcome = cli("derive", "two_link_arm", *(part for file in files for part in ("-o", file)))
    assert outcome.status == 0
    for part in ("Assumptions", "angle_1_rate", "rad/s", "T = ", "V = ", "M =", "c =", "State equations"):
        assert part in outcome.out
    assert files[0].read_text().splitlines()[1].startswith("angle_1,2.0,0.87758")
    assert all(file.stat().st_size for file in files)


def test_the_command_line_and_the_package_do_not_import_sympy():
    code = "import sys, jounce.cli; sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_skyhook_s_rates_have_letters():
    study = jounce.Study(
        "quarter_car", hardware={"damper": {"skyhook": {"min": 300, "max": 900, "gain": 500}}}
    )
    symbols = DeriveView(derivation_of(study)).equations.symbols
    assert [symbols[f"skyhook_{end}"].text for end in ("min", "max")] == ["c_min", "c_max"]
