"""Each function here returns the LLVM code of one object file that `engine/entries.py` loads."""

from __future__ import annotations

from typing import Any

from jounce.engine.compiler.translation import assembly
from jounce.engine.compiler.values import Memory, Record
from jounce.engine.kernels import lanes, sampling, single_run
from jounce.engine.kernels.equations import Equations
from jounce.engine.kernels.matrix_powers import trace_skipper
from jounce.engine.kernels.statistics import statistics_kernel
from jounce.engine.kernels.step_matrix import StepMatrices
from jounce.engine.program import Program
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import MODEL_FUNCTIONS, STEP, WORK, has_step_matrix

# These stand for the types of the arguments.
_RUN, _FLOATS, _COUNT = Record("", WORK), Memory(""), 0


def solvers() -> str:
    from jounce.engine.kernels.channel_statistics import channel_statistics, histogram
    from jounce.engine.kernels.driver import drive
    from jounce.engine.kernels.fixed_step import take_fixed_steps
    from jounce.engine.kernels.stepping import take_step

    entries: dict[str, Any] = {"drive": (drive, [_RUN]), "take_fixed_steps": (take_fixed_steps, [_RUN])}
    entries["take_step"] = take_step, [Record("", STEP)]
    counted = {"channel_statistics": channel_statistics, "histogram": histogram}
    return assembly(entries | {name: (function, [_COUNT] * 6) for name, function in counted.items()})


def model_functions(program: Program) -> str:
    functions = Equations(program).functions
    return assembly({name: (functions[name], [_FLOATS] * 4) for name in MODEL_FUNCTIONS if name in functions})


def trace(program: Program, method: str) -> str:
    equations, layout = Equations(program, method), program.layout
    matrices = StepMatrices(equations, 1) if has_step_matrix(layout, len(layout.states)) else None
    return _fast_path(
        single_run.performer(equations, trace_skipper(matrices) if matrices else None), matrices
    )


def batch(program: Program, method: str, kept: int, plan: StatisticsPlan, width: int, skips: bool) -> str:
    equations = Equations(program, method, kept)
    matrices = StepMatrices(equations, width) if has_step_matrix(program.layout, kept) else None
    return _fast_path(lanes.performer(equations, plan, width, matrices if skips else None), matrices)


def samples(program: Program, method: str, kept: int, rows: tuple[int, ...], width: int) -> str:
    return _fast_path(sampling.performer(Equations(program, method, kept), rows, width), None)


def _fast_path(perform: Any, matrices: StepMatrices | None) -> str:
    proof = {"prove_stable": (matrices.stability_proof(), [_RUN, _COUNT])} if matrices else {}
    return assembly({"perform": (perform, [_RUN]), **proof})


def statistics(plan: StatisticsPlan) -> str:
    return assembly({"statistics": (statistics_kernel(plan), [_COUNT] * 4)})


def channels(program: Program) -> str:
    return assembly({"channels": (single_run.channel_writer(Equations(program)), [_COUNT] * 3)})
