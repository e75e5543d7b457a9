"""Jounce: a workbench for mechanical dynamics. Only the names in `__all__` are public."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from jounce.analyses.compare.result import CompareResult, compare
    from jounce.analyses.derive.result import DeriveResult, derive
    from jounce.analyses.explore.result import ExploreResult, explore
    from jounce.analyses.frequency.result import FrequencyResult, StateSpace, frequency, linearize
    from jounce.analyses.optimize.result import OptimizeResult, optimize
    from jounce.analyses.result import Result
    from jounce.analyses.run.result import RunResult, run
    from jounce.analyses.verify.result import VerifyResult, verify
    from jounce.errors import InputError, SimulationError
    from jounce.models.custom import Model
    from jounce.models.suspension_step import suspension_step
    from jounce.study import Study, load

__version__ = "0.1.0"

__all__ = [
    "CompareResult",
    "DeriveResult",
    "ExploreResult",
    "FrequencyResult",
    "InputError",
    "Model",
    "OptimizeResult",
    "Result",
    "RunResult",
    "SimulationError",
    "StateSpace",
    "Study",
    "VerifyResult",
    "compare",
    "derive",
    "explore",
    "frequency",
    "linearize",
    "load",
    "optimize",
    "run",
    "suspension_step",
    "verify",
]

# Each name is imported on first use, so that the command can handle Ctrl-C before the slow imports begin.
_HOMES = {
    "errors": ["InputError", "SimulationError"],
    "models.custom": ["Model"],
    "models.suspension_step": ["suspension_step"],
    "analyses.result": ["Result"],
    "analyses.compare.result": ["CompareResult", "compare"],
    "analyses.derive.result": ["DeriveResult", "derive"],
    "analyses.explore.result": ["ExploreResult", "explore"],
    "analyses.frequency.result": ["FrequencyResult", "StateSpace", "frequency", "linearize"],
    "analyses.optimize.result": ["OptimizeResult", "optimize"],
    "analyses.run.result": ["RunResult", "run"],
    "analyses.verify.result": ["VerifyResult", "verify"],
    "study": ["Study", "load"],
}

if not _typing.TYPE_CHECKING:  # Type checkers would take any misspelt name for one of these.

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(_importlib.import_module(f"jounce.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'jounce' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
