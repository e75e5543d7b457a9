"""This module writes the commented study file that `jounce new` starts from."""

from __future__ import annotations

from collections.abc import Iterator

from jounce.models.description import Description, Parameter
from jounce.study.schema import FORMAT

_ROAD = """
road:
  speed: 32.4 km/h
  profile: {kind: bump, height: 50 mm, start: 0.5 s, length: 2.25 m}
  # Other kinds: flat, step, ramp, sine, sweep, table, and a measured road:
  # profile: {kind: file, path: road.csv}"""
_MODES = "  # mode: same                        # default: front_then_rear; or independent, with a road for each wheel"


_PARTS = """\
motion_ratio: 0.9
spring: {ride_frequency: 1.3 Hz}
damper: {bump: [1500, 800], rebound: [3000, 1500], knee: 50 mm/s}
bump_stop: {gap: 60 mm, stiffness: 200 N/mm}"""


def _hardware(model: Description) -> list[str]:
    axle = model.suspension[0].key
    return [
        "\n# Real parts, for one corner. A spring or damper takes the place of its wheel rate above: remove that line.",
        "# hardware:",
        *([f"#   {axle}:"] if axle else []),
        *(f"#   {'  ' * bool(axle)}{line}" for line in _PARTS.splitlines()),
        "# payload: [{mass: 80 kg, x: 0.3 m}]",
    ]


def starter(model: Description) -> str:
    options = {option.name: option.choices[0] for option in model.options}
    values = model.completed({}, options)
    varied = model.first_to_vary or model.parameters[0].name
    lines = [
        f"# {model.summary}",
        "# Run it with: jounce run THIS_FILE -o result.csv -o result.png",
        "# A bare number is in SI. Any other unit can follow a value: 350 lbf/in, 5 deg.",
        f"format: {FORMAT}",
        f"title: My {model.name.replace('_', ' ')} study",
        f"model: {model.name}",
        *(["\noptions:"] if options else []),
        *(_line(f"{o.name}: {o.choices[0]}", f"{o.label}: {', '.join(o.choices)}") for o in model.options),
        "\nparameters:",
        *_variables(model.parameters, values),
        *(_hardware(model) if model.suspension else []),
        "\ninitial:",
        *_variables(model.states, values),
        *([_ROAD] if model.wheels else []),
        *([_MODES] if len(model.wheels) > 1 else []),
        f"\n# duration: {model.duration:g} s",
        "solver:",
        _line(f"method: {model.method}", "euler, semi_implicit_euler, verlet, rk4; adaptive, stiff"),
        _line(
            "step: 1 ms" if model.method == "rk4" else "tolerance: 1e-9",
            "The last two take a tolerance, the others a step",
        ),
        "\n# For `jounce explore`: every combination of the values under `vary`.",
        "explore:",
        "  vary:",
        f"    {varied}: {{from: -20%, to: +20%, points: 21}}",
        f"  metrics: [{', '.join(model.headline[:4])}]",
    ]
    return "\n".join(lines) + "\n"


def _line(setting: str, comment: str) -> str:
    return f"  {setting:<35} # {comment}".replace("–", "-")


def _variables(variables: tuple[Parameter, ...], values: dict[str, float]) -> Iterator[str]:
    for variable in variables:
        kind, value = variable.kind, values[variable.name]
        # ASCII, so that the file survives any editor and any shell's redirection.
        exact = kind.display.isascii() and float(f"{value * kind.scale:.6g}") == value * kind.scale
        typed = f"{value * kind.scale:g} {kind.display}" if exact else f"{value:g} {kind.si}"
        follows = callable(variable.default)
        setting = f"{'# ' * follows}{variable.name}: {typed}".strip()
        yield _line(setting, variable.label + ": follows the others unless given" * follows)
