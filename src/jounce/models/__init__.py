"""This package holds the catalog and reads users' own models. Nothing outside it knows a model by name."""

from importlib import import_module

from jounce.models.description import Description

# Each is a module here with a `DESCRIPTION`. The Studio opens on the first.
_NAMES = (
    "half_car",
    "quarter_car",
    "full_car",
    "oscillator",
    "slider",
    "drop",
    "pendulum",
    "two_link_arm",
    "rigid_body",
)
CATALOG: dict[str, Description] = {
    name: import_module(f"jounce.models.{name}").DESCRIPTION for name in _NAMES
}
