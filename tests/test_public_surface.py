"""What other programs rely on is what `public_surface.toml` lists.

A new name is added there by hand. Changing or removing one breaks those programs.
"""

import ast
import inspect
import re
import tomllib
from pathlib import Path

import click
import numpy as np
import pytest

import jounce
from jounce.cli.commands import cli as commands
from jounce.models import CATALOG

PINNED = tomllib.loads(Path(__file__).with_name("public_surface.toml").read_text("utf-8"))
SHORT_SEARCH = {"optimize.population": 8, "optimize.generations": 2, "optimize.limits": None}
# Their keys are a model's or a study's own names.
NAMED_BY_THE_STUDY = {
    *("metrics", "deltas", "percent", "errors", "changes", "values", "equilibrium", "shape", "cases"),
    *(
        "first_order",
        "total_order",
        "drifts",
        "inapplicable",
        "channels",
        "studies",
        "records",
        "correlation",
    ),
}
# Objects that stand in several places, and are pinned once.
SHARED = {"dampers", "modes", "convergence", "checks"}


def pinned(section):
    return {name: set(words.split()) for name, words in PINNED[section].items()}


def signature(function):
    whole = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in whole.parameters.values() if p.name != "self"]
    return str(inspect.Signature(bare))


def fit_study():
    run = jounce.run("oscillator")
    log = {"time": run.time[::20].tolist(), "channels": {"position": run["position"][::20].tolist()}}
    return run.study.replace({"measured": {"rig": log}, "fit.vary": {"damping": {}}})


def race_study():
    time = np.arange(200) / 200
    log = np.column_stack([time, 20 * np.sin(7 * time), 200 * np.cos(7 * time)])
    np.savetxt("dyno.csv", log, header="time [s],displacement [mm],force [N]", delimiter=",")
    damper = {
        "settings": {0: {"path": str(Path("dyno.csv").resolve())}, 9: {"rate": 900}},
        "bump_clicks": 1,
        "rebound_clicks": 1,
    }
    corner = {"damper": damper | {"series_stiffness": 1e6}, "heave": {"spring": {"rate": 4e4}}}
    return jounce.load("race_lap").replace({"hardware": {"front": corner, "rear": corner}})


def specimens():
    """One of each kind of object that the library hands out."""
    frequency, compare = jounce.frequency("half_car"), jounce.compare("half_car")
    run, verify = jounce.run("drop"), jounce.verify("pendulum")
    optimize = jounce.optimize(jounce.load("damper_search").replace(SHORT_SEARCH))
    with pytest.raises(jounce.InputError) as refusal:
        jounce.Study("no_such_model")
    return {
        "Study": run.study,
        "Model": jounce.Model(coordinates={"x": "1"}, kinetic="m*x_rate^2", parameters={"m": "1 kg*m^2"}),
        "InputError": refusal.value,
        "RunResult": run,
        "RunResult.accuracy": run.accuracy,
        "RunResult.events": run.events[0],
        "FrequencyResult": frequency,
        "FrequencyResult.modes": frequency.modes[0],
        "StateSpace": jounce.linearize("half_car"),
        "CompareResult": compare,
        "CompareResult.variants": compare.variants["A"],
        "ExploreResult": (explore := jounce.explore("loading_cases")),
        "ExploreResult.accuracy": explore.accuracy,
        "OptimizeResult": optimize,
        "OptimizeResult.designs": optimize.designs[0],
        "OptimizeResult.warnings": optimize.warnings[0],
        "FitResult": (fit := jounce.fit(fit_study())),
        "FitResult.values": fit.values["damping"],
        "FitResult.records": fit.records["rig"]["position"],
        "VerifyResult": verify,
        "VerifyResult.checks": verify.checks[0],
        "DeriveResult": jounce.derive("pendulum"),
        "SetupResult": jounce.setup("half_car"),
        "ConflictResult": jounce.conflict("conflict_diagram"),
        "Simulation": jounce.start("drop"),
    }


def test_the_exported_names():
    assert set(jounce.__all__) == set(PINNED["exports"].split())
    assert all(hasattr(jounce, name) for name in jounce.__all__)
    assert issubclass(jounce.InputError, ValueError)
    for_editors = Path(jounce.__file__).with_suffix(".pyi").read_text("utf-8")
    assert sorted(re.findall(r" as (\w+)", for_editors)) == sorted(jounce.__all__)


def test_the_signatures():
    found = {name: signature(getattr(jounce, name)) for name in ("Study", "Model")}
    for name in jounce.__all__:
        if inspect.isfunction(exported := getattr(jounce, name)):
            found[name] = signature(exported)
            continue
        for method, function in vars(exported).items():
            is_internal = method.startswith("_") or method in pinned("internal").get(name, ())
            if inspect.isfunction(function) and not is_internal:
                found[f"{name}.{method}"] = signature(function)
    found["VerifyResult.save"] = signature(jounce.VerifyResult.save)
    assert found == PINNED["signatures"]


def test_the_attributes():
    found, shared = {}, set(PINNED["every_result"].split())
    for name, specimen in specimens().items():
        names = {each for each in dir(specimen) if not each.startswith("_")} - set(dir(ValueError))
        if isinstance(specimen, jounce.Result):
            assert names >= shared
            names -= shared | pinned("internal")["Result"]
        found[name] = names - pinned("internal").get(name, set())
    assert found == pinned("attributes")


def test_the_commands_and_their_flags():
    def words(parameter):
        return parameter.opts if isinstance(parameter, click.Option) else [parameter.name.upper()]

    found = {
        name: {word for parameter in commands.commands[name].params for word in words(parameter)}
        for name in commands.list_commands(click.Context(commands))
    }
    assert found == pinned("commands")


def test_the_names_of_each_model():
    for section in ("parameters", "states", "channels", "extra_channels", "options"):
        found = {name: [item.name for item in getattr(model, section)] for name, model in CATALOG.items()}
        assert found == {name: PINNED["models"][name].get(section, "").split() for name in PINNED["models"]}


def outline(value, path, found):
    """Gathers the keys of each object in `value`, under its dotted path. A list stands for its items."""
    if isinstance(value, list):
        for item in value:
            outline(item, path, found)
    elif isinstance(value, dict):
        found.setdefault(path, set()).update(value)
        for key, item in value.items():
            if key not in NAMED_BY_THE_STUDY:
                outline(item, key if key in SHARED else f"{path}.{key}", found)


def test_the_keys_of_each_commands_json(cli):
    wave = np.column_stack([np.arange(900) / 200, np.sin(np.arange(900) / 7)])
    np.savetxt("log.csv", wave, header="time [s],az [m/s^2]", delimiter=",")
    np.savetxt("road.csv", wave * [50, 5], header="distance [m],height [mm]", delimiter=",")
    cli("run", "pendulum", "-o", "mine.csv")
    fit_study().save("fit.yaml")
    race_study().save("race.yaml")
    short_search = " ".join(f"--set {key}={value or 'null'}" for key, value in SHORT_SEARCH.items())
    found = {}
    for line in (
        "run half_car",
        "run drop",
        "frequency half_car",
        "compare half_car",
        "compare half_car --frequency",
        "explore build_tolerances --set explore.samples=64",
        f"optimize damper_search {short_search}",
        "verify pendulum --against mine.csv",
        "verify pendulum two_link_arm --set duration=1",
        "fit fit.yaml",
        "derive pendulum",
        "setup half_car",
        "conflict conflict_diagram",
        "setup race.yaml",
        "road road.csv",
        "comfort log.csv",
    ):
        printed = cli(*line.split(), "--json").json
        assert all(set(warning) == {"code", "message"} for warning in printed.pop("warnings"))
        outline(printed, line.split()[0], found)
    assert found == pinned("json")


def codes_in(source):
    """A code is the first argument of `ResultWarning` or `warn`, or the second of `Watch`."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            called = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            place = {"ResultWarning": 0, "warn": 0, "Watch": 1}.get(called)
            if place is not None and call.args and isinstance(code := call.args[place], ast.Constant):
                yield code.value


def test_the_warning_codes_are_those_of_the_manual():
    sources = Path(jounce.__file__).parent.rglob("*.py")
    found = {code for path in sources for code in codes_in(path.read_text("utf-8"))}
    table = (Path(__file__).parent.parent / "docs" / "warnings.md").read_text("utf-8")
    assert sorted(found) == sorted(re.findall(r"^\| `(\w+)` \|", table, re.M))
