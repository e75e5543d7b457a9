"""What lies above `models/` learns a model's names from its description, and never spells them."""

import ast
import re
from pathlib import Path

import pytest

import jounce
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models import CATALOG

ROOT = Path(jounce.__file__).parent
ABOVE = (
    "study",
    "simulate",
    "linear",
    "sweep",
    "derivation",
    "report",
    "export",
    "analyses",
    "studio",
    "cli",
)
# Keys of the study file, of the engine or of a result, which some model also uses as a name.
ALSO_KEYS = {
    "road",
    "gravity",
    "mass",
    "contact",
    "friction",
    "length",
    "height",
    "position",
    "velocity",
    "force",
}
# Words that mean something else there: a result's key, a heading, a control, an element's key or a log's column.
ALSO_HERE = {
    "analyses/setup_sheet/view.py": {"sprung_mass"},
    "report/ride.py": {"wheel"},
    "studio/forms/targets.py": {"slider"},
    "studio/workspace.py": {"damping"},
    "analyses/comfort/analysis.py": {"acceleration"},
}
NAMES = {
    *CATALOG,
    *(name for model in CATALOG.values() for name in model.all_channels),
    *(item.name for model in CATALOG.values() for item in (*model.parameters, *model.options)),
} - {*ENERGY_CHANNELS, *ALSO_KEYS}


def names_in(source):
    """In imports, and in texts that are names or addresses. Prose may give an example."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and re.fullmatch(r"[\w.]+", node.value)
        ):
            found |= NAMES.intersection(node.value.split("."))
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("jounce.models"):
            found |= CATALOG.keys() & {*node.module.split("."), *(alias.name for alias in node.names)}
    return found


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("model.name == 'half_car'", "half_car"),
        ("metrics['peak.heave']", "heave"),
        ("options.get('lift_off')", "lift_off"),
        ("from jounce.models import slider", "slider"),
    ],
)
def test_a_name_is_noticed(source, name):
    assert names_in(source) == {name}


def test_no_module_above_the_models_spells_a_name_of_one():
    sources = {
        p.relative_to(ROOT).as_posix(): p.read_text("utf-8") for d in ABOVE for p in (ROOT / d).rglob("*.py")
    }
    assert all((ROOT / folder).is_dir() for folder in ABOVE)
    found = {file: names for file, source in sources.items() if (names := names_in(source))}
    assert found == ALSO_HERE
