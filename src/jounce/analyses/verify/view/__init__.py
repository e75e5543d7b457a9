"""A verification, shown."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from jounce.analyses.verify.against import Comparison
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import Convergence
from jounce.analyses.verify.evidence import Evidence, Verified
from jounce.analyses.verify.view import grids, plots, report, words
from jounce.display import Block, Column, Figure, Heading, Plot, Text
from jounce.engine.methods import METHODS
from jounce.report import common

_COLUMNS = {
    "study": None,
    "method": None,
    "step": "s",
    "error": "1",
    "final_error": "1",
    "largest_error": "1",
    "final_time": "s",
    "in_fit": "1",
    "observed_order": "1",
}


@dataclass(frozen=True)
class VerifyView:
    """A verification, shown. A report gives `command` as the way to make it again."""

    verified: Verified
    command: str = "jounce verify STUDY -o report.pdf"

    @cached_property
    def studies(self) -> dict[str, Evidence]:
        return dict(zip(self.verified.labels, self.verified.studies, strict=True))

    @property
    def title(self) -> str:
        first = self.verified.studies[0].study
        is_whole = len(self.studies) in (1, 1 + len(first.spec.verify.also))
        return first.title if is_whole else f"{len(self.studies)} studies"

    def table(self) -> tuple[Column, ...]:
        """Return the error table, with a row for each method and step."""
        rows = [
            (
                *(label, series.method, step, own.errors(series)[i], series.final[i], series.largest[i]),
                *(own.final_time, i in series.fit.points, series.fit.order),
            )
            for label, evidence in self.studies.items()
            for own in evidence.convergence[:1]
            for series in own.stepped
            for i, step in enumerate(series.settings)
        ]
        return tuple(
            Column(name, unit, np.array(values, dtype=float if unit else object))
            for (name, unit), values in zip(_COLUMNS.items(), zip(*rows, strict=True), strict=True)
        )

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints. Of several studies, `orders` holds each method's furthest from theory."""
        each = {label: _summary(evidence) for label, evidence in self.studies.items()}
        whole = next(iter(each.values()))
        if len(each) > 1:
            orders = [pair for study in each.values() for pair in study["orders"].items()]
            orders.sort(key=lambda pair: -1 if pair[1] is None else abs(pair[1] - METHODS[pair[0]].order))
            checks = list(map(_check, self.verified.checks))
            whole = {
                "passed": self.verified.passed,
                "orders": dict(orders),
                "checks": checks,
                "studies": each,
            }
        if shown := self.verified.demonstration:
            whole["demonstration"] = _summary(shown)
        notes = (note for evidence in self.verified.studies for note in common.notes(evidence.study.setup))
        return whole | {
            "notes": list(dict.fromkeys(notes)),
            "warnings": common.warnings(self.verified.warnings),
        }

    def figure(self) -> Figure:
        shown = self.verified.demonstration
        found: list[Plot] = report.fault_plots(shown) if shown else []
        for label, evidence in self.studies.items():
            own, kept = evidence.convergence[0], evidence.conservation
            if len(self.studies) > 1:
                found.append(plots.convergence(own, f"{label}: convergence, with orders"))
                found.append(plots.drift(evidence, kept.invariants[-1], f"{label}: "))
                continue
            found += plots.comparison(evidence, evidence.comparison) if evidence.comparison else []
            found.append(plots.convergence(own, "Convergence, with observed orders"))
            found += [plots.drift(evidence, item) for item in kept.invariants]
            found += [*plots.schemes(evidence), plots.trust(evidence)]
        planted = [f"with {e.mistake.name} planted" for e in self.verified.studies if e.mistake]
        bands = common.bands(*(evidence.study.setup for evidence in self.verified.studies))
        return Figure(self.title, tuple(found), " · ".join([*planted[:1], self._verdict(), *bands]))

    def _verdict(self) -> str:
        verdict, shown = words.verdict(self.verified.checks), self.verified.demonstration
        return f"{words.catch(shown)} Without it: {verdict[:1].lower()}{verdict[1:]}" if shown else verdict

    def brief(self) -> list[Block]:
        blocks = [block for evidence in self.studies.values() for block in self._brief(evidence)]
        if shown := self.verified.demonstration:
            heading = Heading(f"Demonstration on {shown.study.setup.model.name}, which does not count")
            blocks = [heading, *report.caught(shown), *blocks]
        return [*blocks, Heading(self._verdict())]

    def _brief(self, evidence: Evidence) -> Iterator[Block]:
        yield from (Heading(evidence.study.title), *common.experiment(evidence.study.setup))
        yield grids.orders({"": evidence}, wide=False)
        yield from map(Text, words.convergence_notes(evidence))
        if evidence.mistake:
            yield Heading("A planted fault")
            yield from report.caught(evidence)
            return
        # The table of orders stands for the convergence checks that passed.
        listed = [
            c for c in evidence.checks if c.topic != "file" and not (c.topic == "convergence" and c.passed)
        ]
        yield from (grids.checks({"": listed}), Text(words.trust(evidence)))
        if evidence.comparison:
            yield from report.comparison(evidence)

    def report(self) -> list[Block]:
        return report.report(self.verified, self.studies, self.title, self.command)


def _check(check: Check) -> dict[str, Any]:
    return asdict(check) | {"passed": check.passed}


def _summary(evidence: Evidence) -> dict[str, Any]:
    kept, trust, contrast = evidence.conservation, evidence.trust, evidence.reference.subject.offers.contrast
    names = [item.name for item in kept.invariants]
    summary = {
        "model": evidence.study.setup.model.name,
        "fingerprint": evidence.study.fingerprint,
        "passed": evidence.passed,
        "orders": {series.method: series.fit.order for series in evidence.convergence[0].stepped},
        "checks": list(map(_check, evidence.checks)),
        "fault": evidence.mistake and evidence.mistake.name,
        "trusted_until": trust.until,
        "sensitivity": {"growth": trust.growth, "predictable_until": trust.predictable_until},
        "inapplicable": evidence.inapplicable,
        "convergence": [_refinement(refinement) for refinement in evidence.convergence],
        "invariants": {
            "step": kept.step,
            "drifts": {
                run.label: {n: run.largest(n) for n in names} for run in (*kept.methods, kept.reference)
            },
        },
    }
    if contrast and evidence.schemes:
        summary["schemes"] = [
            {"case": s.case, "method": s.method, contrast.option: s.choice, "error": float(s.error.max())}
            | {"drifts": {name: s.drifts.largest(name) for name in names}}
            for s in evidence.schemes
        ]
    return summary | ({"against": _against(evidence.comparison)} if evidence.comparison else {})


def _refinement(found: Convergence) -> dict[str, Any]:
    methods: dict[str, Any] = {
        s.method: {
            "steps": s.settings.tolist(),
            "errors": found.errors(s).tolist(),
            "order": s.fit.order,
            "verdict": s.fit.verdict,
        }
        for s in found.stepped
    }
    methods |= {
        s.method: {"tolerances": s.settings.tolist(), "errors": s.largest.tolist()} for s in found.controlled
    }
    return {
        "case": found.case or None,
        "reference": "analytic" if found.is_analytic else "tight run",
        "final_time": found.final_time,
        "error": "largest" if found.uses_largest else "final",
        "methods": methods,
    }


def _against(found: Comparison) -> dict[str, Any]:
    first = found.first_departure
    return {
        "rows": len(found.trajectory.time),
        "judged_until": found.judged_until,
        "departs": first and {"time": first[0], "channel": first[1]},
        "channels": {
            name: {"error": found.largest(name), "departs": found.departs(name)} for name in found.errors
        },
        "hints": [asdict(hint) for hint in found.hints],
    }
