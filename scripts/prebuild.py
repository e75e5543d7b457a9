"""Writes `src/jounce/engine/prebuilt/`: the shared solvers for each platform, and the catalog's generated source.

With `--check` it writes nothing, and fails if they are stale or if a model's own kernels do not build for a platform.
"""

import os
import sys
import tempfile
from pathlib import Path

import lief

import jounce
from jounce.engine import cache, entries, native
from jounce.engine.statistics import StatisticsPlan
from jounce.models import CATALOG, programs
from jounce.simulate.metrics import FormulaSet, formulas
from jounce.simulate.problem import problem_of
from jounce.study.examples import examples

PREBUILT = cache.PREBUILT


def compiled(assembly, target, *, thorough):
    """A symbol that the loader does not bind would end the user's process, and so it ends this one."""
    code = native.compiled(assembly, native.TARGETS[target], thorough=thorough)
    binary = lief.parse(code)
    if target.startswith("macos"):
        needed = {symbol.name[1:] for symbol in binary.symbols if not symbol.numberof_sections}
    else:
        needed = {symbol.name for symbol in binary.symbols if symbol.name and not symbol.shndx}
    bound = {native.SYMBOL_PREFIX + name for name in native.MATH_LIBRARY}
    if unbound := needed - bound - ({native.STACK_PROBE} if target.startswith("windows") else set()):
        sys.exit(f"Code for {target} needs {', '.join(sorted(unbound))}, which the loader does not bind.")
    return code


def solvers():
    assembly = entries.builder(entries.SOLVERS)()
    for target in native.TARGETS:
        yield f"{entries.SOLVERS}-{target}.o", compiled(assembly, target, thorough=True)


def try_own_kernels():
    """Builds for each platform what users' machines compile, for a linear car, one with tables, and an arm."""
    for name in ("quarter_car", "formula_student", "two_link_arm"):
        setup = jounce.load(name).setup
        program = problem_of(setup).program
        plan = StatisticsPlan.of(FormulaSet(list(formulas(setup.model).values())[:12]).needs, program.layout)
        kernels = [("model_functions", program), ("channels", program), ("statistics", plan)]
        kernels += [("trace", program, "rk4"), ("batch", program, "rk4", program.layout.size, plan, 4, False)]
        for assembly in (entries.builder(*kernel)() for kernel in kernels):
            for target in native.TARGETS:
                compiled(assembly, target, thorough=False)


def catalog():
    """Derives each model as it comes, and as the examples fit it out."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JOUNCE_CACHE_DIR"], cache.PREBUILT = folder, Path(folder)
        for study in (*map(jounce.Study, CATALOG), *map(jounce.load, examples().values())):
            if study.setup.model.name in CATALOG:
                problem_of(study.setup)
    for name, program in list(programs.loaded.items()):
        yield name, program.source.encode()


def main():
    stamp = "".join(f"{cache.source_digest(*sources)}\n" for sources in (native.SOURCES, programs.SOURCES))
    built = {cache.STAMP: stamp.encode(), **dict(solvers()), **dict(catalog())}
    present = {path.name: path.read_bytes() for path in PREBUILT.glob("*")}
    stale = sorted(name for name in built | present if built.get(name) != present.get(name))
    if "--check" in sys.argv:
        try_own_kernels()
        sys.exit(f"Run `python scripts/prebuild.py`. These are stale: {', '.join(stale)}" if stale else 0)
    PREBUILT.mkdir(exist_ok=True)
    for name in stale:
        if name in built:
            (PREBUILT / name).write_bytes(built[name])
        else:
            (PREBUILT / name).unlink()


if __name__ == "__main__":
    main()
