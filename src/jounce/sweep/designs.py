"""This module makes a table of designs, each under every case, and the study that each row stands for."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jounce.arrays import Rows
from jounce.errors import Address, Fault, InputError, ResultWarning, refusal
from jounce.fields import Faults, Trait, quoted
from jounce.simulate.control import resampled
from jounce.study import Study
from jounce.study.schema import StudyFile
from jounce.study.sections.explore import MAX_DESIGNS, Spread, Steps
from jounce.sweep.axes import CASE, Axis, CaseAxis, axis_of, is_fixed
from jounce.sweep.branches import Branches, along, restart_warnings
from jounce.sweep.case_warnings import case_warnings
from jounce.sweep.changes import Changes, Settings, changes_of, outermost_first, without_cases
from jounce.sweep.correlation import correlation_of
from jounce.sweep.plans import FullFactorial, Listed, Plan, Samples

_MOST_FORMS = 1000
_MOST_CORNERS = 16


@dataclass(frozen=True, eq=False)
class Designs:
    """The table has a row for each design of the `plan` and each case, the case changing fastest.

    The cases, if any, are the last of the `axes`. `conditions` holds the study under each, or else the study
    itself. `places` says where each changed address was typed. With `continue` the rows lie on `branches`.
    """

    study: Study
    axes: tuple[Axis, ...]
    conditions: tuple[Study, ...]
    places: Sequence[tuple[Address, Address]]
    plan: Plan
    branches: Branches | None = None
    _studies: dict[tuple[int, ...], Study | None] = field(default_factory=dict, repr=False)

    @property
    def varied(self) -> tuple[Axis, ...]:
        return tuple(axis for axis in self.axes if not isinstance(axis, CaseAxis))

    @property
    def case_names(self) -> list[str]:
        return list(self.study.spec.cases)

    @property
    def shape(self) -> tuple[int, ...]:
        """Gives the shape of a full grid: the length of each axis."""
        return tuple(map(len, self.axes))

    @cached_property
    def _bare(self) -> Study:
        return without_cases(self.study)

    @cached_property
    def specimens(self) -> tuple[Study, ...]:
        """Gives the study in each case with each axis's first value, if valid: what is varied may add a part."""
        found = self._in_each_case([0] * len(self.varied))
        return tuple(own or study for own, study in zip(found, self.conditions, strict=True))

    def greatest(self) -> list[Study]:
        """Gives the valid studies with the greatest of each number: the highest speed asks the most of a step."""
        top = [int(axis.values.argmax()) if axis.kind else 0 for axis in self.varied]
        return [study for study in self._in_each_case(top) if study]

    def corners(self) -> list[Study]:
        """Gives the studies at the ends of the numbers that shape the experiment: a slow, long road lasts longest."""
        ends = [
            {int(axis.values.argmin()), int(axis.values.argmax())} if axis.kind and not axis.in_lanes else {0}
            for axis in self.varied
        ]
        mixes = itertools.islice(itertools.product(*ends), _MOST_CORNERS)
        return [study for mix in mixes for study in self._in_each_case(mix) if study]

    def _in_each_case(self, indices: Sequence[int]) -> list[Study | None]:
        return [self._study_at([*indices, case][: len(self.axes)]) for case in range(len(self.conditions))]

    @cached_property
    def forms(self) -> list[tuple[Settings, Study]]:
        """Gives a valid design for each mix of choices and cases, or none if the mixes are too many."""
        shape = [1 if axis.kind else len(axis) for axis in self.axes]
        mixes = np.ndindex(*shape) if math.prod(shape) <= _MOST_FORMS else ()
        return [(self._settings_at(mix), study) for mix in mixes if (study := self._study_at(mix))]

    @property
    def representatives(self) -> list[Study]:
        """Gives a few designs that stand for all, in what can be told without running them."""
        return [*self.greatest(), *self.specimens, *(form for _, form in self.forms)]

    def _settings_at(self, indices: Sequence[int]) -> Settings:
        pairs = zip(self.axes, indices, strict=True)
        return settings_of((axis, axis.at(index) * axis.factors.get(indices[-1], 1)) for axis, index in pairs)

    def _study_at(self, indices: Sequence[int]) -> Study | None:
        if (key := tuple(indices)) not in self._studies:
            try:
                self._studies[key] = self._bare.with_values(self._settings_at(indices))
            except InputError:
                self._studies[key] = None
        return self._studies[key]

    def __len__(self) -> int:
        return len(self.plan) * len(self.conditions)

    def listed(self, columns: Iterable[ArrayLike]) -> Designs:
        """Gives other designs on the same axes, from a column for each: of SI numbers, or indices of choices."""
        pairs = zip(self.varied, columns, strict=True)
        return replace(self, plan=Listed([np.array(c, float if axis.kind else np.intp) for axis, c in pairs]))

    def values(self, rows: Rows) -> list[NDArray[Any]]:
        """Gives, for each axis, the value that the plan gives each row."""
        numbers, cases = np.divmod(rows, len(self.conditions))
        return [*self.plan.values(numbers), cases][: len(self.axes)]

    def under_cases(self, rows: Rows) -> list[tuple[Axis, NDArray[Any]]]:
        """Gives each axis with its `values`, after any relative change that the row's case makes to them."""
        columns, cases = list(zip(self.axes, self.values(rows), strict=True)), rows % len(self.conditions)
        for axis, column in columns:
            for case, factor in axis.factors.items():
                column[cases == case] *= factor
        return columns

    def settings(self, row: int) -> Settings:
        """Gives what a row sets, by address."""
        return self._own_settings(row) | self.start(row)

    def start(self, row: int) -> Settings:
        """Gives what a row takes over from the one before it on its branch, running those before it if need be."""
        if not self.branches:
            return {}
        return self.branches.start(row, lambda own: self._bare.with_values(self._own_settings(own)))

    def _own_settings(self, row: int) -> Settings:
        return settings_of((axis, column[0]) for axis, column in self.under_cases(np.array([row])))

    def study_of(self, row: int) -> Study:
        """Gives the study that a row stands for."""
        return self._bare.with_values(self.settings(row))

    def used(self, row: int) -> list[tuple[Axis, int]]:
        """Gives, for each axis, the axis and index of the value that the row ran with."""
        used = []
        for axis, (value,) in zip(self.axes, self.values(np.array([row])), strict=True):
            own = axis.overruled.get(row % len(self.conditions))
            if own is None and axis.kind:
                own = replace(axis, settings=np.array([value]))
            used.append((axis, int(value)) if own is None else (own, 0))
        return used

    def columns(self, rows: Rows | None = None) -> list[NDArray[Any]]:
        """Gives, for each axis, the number or text that each row ran with."""
        rows = np.arange(len(self)) if rows is None else rows
        pairs = zip(self.axes, self.values(rows), strict=True)
        columns = [values if axis.kind else axis.values[values] for axis, values in pairs]
        for axis, column in zip(self.axes, columns, strict=True):
            for case, own in axis.overruled.items():
                column[rows % len(self.conditions) == case] = own.values[0]
        return columns

    def shown(self, row: int) -> str:
        return ", ".join(f"{axis.name} = {axis.shown(index)}" for axis, index in self.used(row))

    def promoted(self, row: int) -> Study:
        """Gives a row, counted from 0, as a study of its own, with nothing left to sweep."""
        if isinstance(row, bool) or not isinstance(row, int | np.integer) or not 0 <= row < len(self):
            raise refusal(f"there is no row {quoted(row)}", f"Count the rows from 0 to {len(self) - 1:,}")
        notes = f"{self.study.spec.notes}\nRow {row} of a sweep: {self.shown(row)}.".strip()
        dropped: Settings = dict.fromkeys(StudyFile.places(Trait.SWEEP))
        return self.study.with_values(self.settings(row) | dropped | {("notes",): notes})


def settings_of(values: Iterable[tuple[Axis, Any]]) -> Settings:
    """Gives what these values of the axes set. A later axis, such as the cases, overrules an earlier one."""
    return outermost_first({at: item for axis, value in values for at, item in axis.changes(value).items()})


def design_warnings(designs: Designs) -> Iterator[ResultWarning]:
    """Yields the warnings that follow from what is varied, whatever the scores."""
    studies = [*designs.representatives, *designs.corners()]
    told = set[str]()
    for study in studies:  # A warning's wording may differ from one to the next.
        new = [warning for warning in study.setup.warnings if warning.code not in told]
        told.update(warning.code for warning in new)
        yield from new
    yield from resampled(designs.study.setup, [study.setup for study in studies])
    if designs.branches:
        yield from dict.fromkeys(w for study in designs.specimens for w in restart_warnings(study))
    if isinstance(cases := designs.axes[-1], CaseAxis):
        yield from case_warnings(designs.study, designs.varied, cases, designs.conditions)
    varies_speed = any(address == ("road", "speed") for address, _ in designs.places)
    if varies_speed and any(study.setup.context.has_timed_obstacle for study in studies):
        message = "The speed varies over a bump or ramp given in seconds, so its length varies too. Give its `length`."
        yield ResultWarning("timed_bump", message)


def designs_of(study: Study, vary: Mapping[str, Spread] | None = None, section: str = "explore") -> Designs:
    """Gives the designs of the study's `explore` section, or else the grid of `vary`, typed in `section`."""
    try:
        return _explored(study) if vary is None else _grid(study, vary, section)
    except InputError as error:
        raise study.source.located(error) from None


def _explored(study: Study) -> Designs:
    explore, cases = study.spec.explore, max(1, len(study.spec.cases))
    if not (explore.vary or (study.spec.cases and not explore.samples)):
        name = next((parameter.name for parameter in study.setup.model.parameters), "ADDRESS")
        spread = "{std: 5%}" if explore.samples else "[-20%, +20%]"
        remedy = f"Add `explore: {{vary: {{{name}: {spread}}}}}` to the study"
        raise refusal("there is nothing to vary", remedy, "explore")
    if not explore.samples:
        designs = _full_grid(study, explore.vary)
        return _continued(designs, explore.continued == "both") if explore.continued else designs
    if explore.continued:
        raise refusal("`samples` have no order to go along", "Keep one of them", "explore", "continue")
    _check_count(explore.samples * cases, "Use fewer samples", "samples")
    ranges = {
        name: spread.model_copy(update={"points": None}) if isinstance(spread, Steps) else spread
        for name, spread in explore.vary.items()
    }
    designs = _grid(study, ranges, "explore")
    correlation = correlation_of(study, explore.vary)
    return replace(designs, plan=Samples(designs.varied, explore.samples, explore.seed or 0, correlation))


def _continued(designs: Designs, and_back: bool) -> Designs:
    axes, branches = along(designs.axes, and_back=and_back)
    designs = replace(designs, axes=axes, branches=branches)
    return replace(designs, plan=FullFactorial(designs.varied))


def _full_grid(study: Study, vary: Mapping[str, Spread]) -> Designs:
    remedy = "Use fewer points, then refine round the best"
    # Before the axes are made too, since they might not fit in memory.
    _check_count(math.prod(s.points or 1 for s in vary.values() if isinstance(s, Steps)), remedy, "vary")
    designs = _grid(study, vary, "explore")
    Faults(_grid_faults(designs.varied, vary)).check()
    _check_count(math.prod(designs.shape), remedy, "vary")
    return designs


def _grid_faults(axes: Sequence[Axis], vary: Mapping[str, Spread]) -> Iterator[Fault]:
    for axis in axes:
        place, spread = ("explore", "vary", axis.name), vary[axis.name]
        if axis.std:
            yield Fault("a distribution makes no grid", "Add `samples: 1024` to `explore`", place)
        elif axis.is_range and isinstance(spread, Steps) and spread.points is None:
            yield Fault(
                "`points` is missing", "Add it or `step` for a grid, or add `samples` to `explore`", place
            )


def _check_count(count: int, remedy: str, key: str) -> None:
    if count > MAX_DESIGNS:
        raise refusal(f"{count:,} designs are past the limit of {MAX_DESIGNS:,}", remedy, "explore", key)


def _grid(study: Study, vary: Mapping[str, Spread], section: str) -> Designs:
    faults, cases, axes = Faults(), list[tuple[Changes, Study]](), list[Axis]()
    bare = without_cases(study)
    for name, typed in study.spec.cases.items():
        with faults.under():
            cases.append(_case(bare, changes_of(bare, typed, "cases", name)))
    for name in vary:
        try:
            if twin := next((axis for axis in axes if axis.address == study.address(name)), None):
                raise refusal(f"it is the same address as `{twin.name}`", "Keep one of them")
            axes.append(axis_of(study, name, vary, cases))
        except InputError as error:
            place = (section, "vary", name)
            faults += (
                fault if fault.file else Fault(fault.problem, fault.remedy, place) for fault in error.faults
            )
    faults.check()
    places: list[tuple[Address, Address]] = [(axis.address, (section, "vary", axis.name)) for axis in axes]
    places += (item for changes, _ in cases for item in changes.places.items())
    plan = FullFactorial(tuple(axes))
    if cases:
        fixed = [_without_factors(changes, number, axes) for number, (changes, _) in enumerate(cases)]
        axes.append(CaseAxis(CASE, ("cases",), None, list(study.spec.cases), cases=fixed))
    return Designs(study, tuple(axes), tuple(under for _, under in cases) or (study,), places, plan)


def _without_factors(changes: Changes, case: int, axes: Sequence[Axis]) -> Changes:
    """Leaves out a case's relative changes, since the axes apply those to each design."""
    scaled = [axis.address for axis in axes if case in axis.factors]
    return replace(
        changes, settings={at: value for at, value in changes.settings.items() if at not in scaled}
    )


def _case(study: Study, changes: Changes) -> tuple[Changes, Study]:
    remedy = "Set a parameter, the road or the solver"
    if faults := [Fault("a case cannot change this", remedy, at) for at in changes.settings if is_fixed(at)]:
        raise changes.placed(faults)
    under = changes.applied(study)
    if under.setup.accuracy not in (None, study.setup.accuracy):
        raise changes.placed(
            [Fault("a case cannot change this", "Set it for the whole study", ("solver", "accuracy"))]
        )
    return changes, under
