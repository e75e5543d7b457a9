"""This module says what a fit still needs, and puts a finished one's values or intervals into the study."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from jounce.analyses.fit.outcome import Fit
from jounce.analyses.fit.tolerances import has_intervals, omissions, tolerance_study
from jounce.errors import Address, refusal
from jounce.studio.designs import with_design
from jounce.studio.wire import messages as wire
from jounce.studio.wire.base import ANALYSES
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.study.addresses import typed_at
from jounce.study.sections.measured import is_fit

_FIRST_SAMPLES = 256


def check_ready(study: Study) -> None:
    """Refuse a fit that lacks records or values in the form's words, since the library's are a study file's."""
    records = study.spec.measured.values()
    if not records:
        raise refusal("there is no record to fit to", "Drop a log on the page", "measured")
    if not (fitted := [record for record in records if record.use == "fit"]):
        raise refusal("every record only validates", "Choose “Fit to it” for one", "measured")
    columns = (column for record in fitted for column in record.columns.values())
    if not (study.spec.fit.vary or any(is_fit(column.offset) or is_fit(column.delay) for column in columns)):
        raise refusal("there is nothing to fit", "Tick the values that are not known", "fit", "vary")


def promote(workspace: Workspace, request: wire.FitPromotion) -> wire.FitPromoted:
    """Return the study as it now is, with the changes that `jounce fit --promote` would make."""
    cached = workspace.results[request.result]
    if not isinstance(fit := cached.result.record, Fit):
        raise refusal("this result is not of a fit", "Run Fit")
    study = workspace.study(request.study)
    changes = dict(_changes(fit.study.data, fit.fitted.data, ()))
    settings = {
        address: value
        for address, value in changes.items()
        # A record or a column may have been taken out since.
        if address[0] != "measured" or typed_at(study.data, address[: 2 if address[2] == "set" else 4])
    }
    lost = ", ".join(dict.fromkeys(str(address[1]) for address in changes if address not in settings))
    warnings = (
        [f"Not all values of record {lost} are taken: it, or a column of it, is gone or renamed."]
        if lost
        else []
    )
    promoted = workspace.study(with_design(study, settings | {("fit", "vary"): None}))
    if request.as_tolerances:
        if not has_intervals(fit):
            raise refusal("no value of the machine has an interval to draw from", "See the fit's warnings")
        promoted = tolerance_study(replace(fit, fitted=promoted), study.spec.fit.samples or _FIRST_SAMPLES)
        warnings += omissions(fit)
    key_of, key = ANALYSES[cached.analysis].key, None
    if cached.holds_for(key_of(study)):
        cached.promoted.add(key := key_of(promoted))
    return wire.FitPromoted(study=promoted.data, warnings=warnings, key=key)


def _changes(before: Any, after: Mapping[str, Any], address: Address) -> Iterator[tuple[Address, Any]]:
    for key, value in after.items():
        old = before.get(key) if isinstance(before, dict) else None
        if isinstance(value, dict):
            yield from _changes(old, value, (*address, key))
        elif value != old:
            yield (*address, key), value
