"""An analysis declares here what the command line and the Studio must know of it."""

from __future__ import annotations

import importlib
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from jounce.analyses import PACKAGES
from jounce.analyses.result import Result
from jounce.display import Figure
from jounce.engine.cache import digest
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.study.fingerprint import fingerprint, machine_fingerprint
from jounce.study.setup import Setup


@runtime_checkable
class Previewing(Protocol):
    """A progress callback of this type can also show a figure of what has been found so far."""

    def preview(self, draw: Callable[[], Figure]) -> None: ...


_NAMING = ("name", "channels", "define", "comfort")


@dataclass(frozen=True)
class Analysis:
    """An analysis is one way to analyze a study. Each folder's `analysis.py` lists its own in `ANALYSES`.

    Attributes:
        function: The public function. The Studio runs one that takes no `progress` unasked, after each edit.
        help: The help of the standard command. A folder with a `command.py` has its own commands instead.
        tab: The title of its tab in the Studio. Two analyses that share one are its time and frequency domains.
        purpose: What the tab says until it has a result.
        keywords: Fixed arguments of the function, where one function serves two analyses.
        sections: The sections of the study in which it changes values, such as `variants`.
        depends_on: Gives what the result depends on beside the study's fingerprint. If that changes, it is stale.
        needs_experiment: Whether the road, the duration and the solver count in that fingerprint.
        as_run: Gives the setup for that fingerprint, without the values that the analysis replaces.
        validate: Raises InputError for what the Studio should not start, without running anything.
        applies_to: Says whether the Studio shows the tab for a study.
        has_plots: Whether the Studio shows the result's figure.
    """

    function: Callable[..., Result]
    help: str = ""
    tab: str = ""
    purpose: str = ""
    keywords: Mapping[str, object] = field(default_factory=dict)
    sections: tuple[str, ...] = ()
    depends_on: Callable[[Study], object] = lambda study: study.data
    needs_experiment: bool = True
    as_run: Callable[[Study], Setup] = lambda study: study.setup
    validate: Callable[[Study], object] = lambda study: None
    applies_to: Callable[[Study], bool] = lambda study: True
    has_plots: bool = True

    @property
    def name(self) -> str:
        return "_".join([self.function.__name__, *self.keywords])

    @property
    def is_instant(self) -> bool:
        return "progress" not in inspect.signature(self.function).parameters

    def perform(self, study: Study, progress: Progress) -> Result:
        return self.function(study, **self.keywords, **({} if self.is_instant else {"progress": progress}))

    def key(self, study: Study) -> str:
        """Return a digest that is the same for two studies if they give the same result."""
        physics = (fingerprint if self.needs_experiment else machine_fingerprint)(self.as_run(study))
        # The name and the further channels of a user's model leave its motion alone, but not its results.
        model = study.data["model"]
        naming = [model.get(key) or None for key in _NAMING] if isinstance(model, dict) else None
        return digest(physics, "".join(repr((naming, self.depends_on(study))).split()))


def declared(name: str) -> tuple[Analysis, ...]:
    """Import the registered analysis of this name, and return what it declares."""
    return tuple(importlib.import_module(f"{PACKAGES[name]}.analysis").ANALYSES)


def with_tabs() -> dict[str, Analysis]:
    """Import every analysis, and return those that the Studio shows, by name."""
    return {analysis.name: analysis for name in PACKAGES for analysis in declared(name) if analysis.tab}
