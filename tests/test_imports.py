"""What imports what. The layers themselves are import-linter's contracts, in pyproject.toml."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from jounce.analyses import PACKAGES


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("jounce", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) - {name} for name in graph.modules}
    TopologicalSorter(imports).prepare()  # It raises, and names the circle.


def test_a_command_imports_no_other_analysis():
    program = (
        "import sys, jounce.cli\ntry: jounce.cli.main(['run', 'half_car'])\nfinally: print(*sys.modules)"
    )
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.split()
    assert [name for name, package in PACKAGES.items() if package.encode() in imported] == ["run"]
