"""This view shows a verification."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from jounce.analyses.verify.against import Comparison
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import Convergence
from jounce.analyses.verify.verification import Evidence, Verified
from jounce.analyses.verify.view import grids, plots, report, words
from jounce.display import Block, Column, Figure, Heading, Plot, Text
from jounce.engine.methods import METHODS
from jounce.report import common


@dataclass(frozen=True)
class VerifyView:
    """The view's report gives `command` as the way to make it again."""

    verified: Verified
    command: str = "jounce verify STUDY -o report.pdf"

    @property
    def title(self) -> str:
        first, count = self.verified.studies[0].study, len(self.verified.studies)
        return first.title if count in (1, 1 + len(first.spec.verify.also)) else f"{count} studies"

    def table(self) -> tuple[Column, ...]:
        """Return the error table, with a row for each method and step."""
        rows = [
            {
                ("study", None): label,
                ("method", None): series.method,
                ("step", "s"): step,
                ("error", "1"): own.errors(series)[i],
                ("final_error", "1"): series.final[i],
                ("largest_error", "1"): series.largest[i],
                ("final_time", "s"): own.final_time,
                ("in_fit", "1"): i in series.fit.points,
                ("observed_order", "1"): series.fit.order,
            }
            for label, evidence in self.verified.labeled.items()
            for own in evidence.convergence[:1]
            for series in own.stepped
            for i, step in enumerate(series.settings)
        ]
        return tuple(
            Column(*key, np.array([row[key] for row in rows], float if key[1] else object)) for key in rows[0]
        )

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints. Of several studies, `orders` holds each method's furthest from theory."""
        each = {label: _summary(evidence) for label, evidence in self.verified.labeled.items()}
        whole = next(iter(each.values()))
        if len(each) > 1:
            orders = [pair for study in each.values() for pair in study["orders"].items()]
            orders.sort(key=lambda pair: -1 if pair[1] is None else abs(pair[1] - METHODS[pair[0]].order))
            passed, checks = self.verified.passed, list(map(_check, self.verified.checks))
            whole = {"passed": passed, "orders": dict(orders), "checks": checks, "studies": each}
        if shown := self.verified.demonstration:
            whole["demonstration"] = _summary(shown)
        notes = (note for evidence in self.verified.studies for note in common.notes(evidence.study.setup))
        return whole | common.remarks(dict.fromkeys(notes), self.verified.warnings)

    def figure(self) -> Figure:
        shown = self.verified.demonstration
        found: list[Plot] = report.fault_plots(shown) if shown else []
        for label, evidence in self.verified.labeled.items():
            own, kept = evidence.convergence[0], evidence.conservation
            if len(self.verified.labeled) > 1:
                found.append(plots.convergence(own, f"{label}: convergence, with orders"))
                found += [plots.drift(evidence, item, f"{label}: ") for item in kept.invariants[-1:]]
                continue
            found += plots.comparison(evidence)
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
        blocks = [block for evidence in self.verified.labeled.values() for block in self._brief(evidence)]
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
        shown = (check for check in evidence.checks if check.topic != "file")
        listed = [check for check in shown if not (check.topic == "convergence" and check.passed)]
        yield from (grids.checks({"": listed}), Text(words.trust(evidence)))
        yield from report.comparison(evidence)

    def report(self) -> list[Block]:
        return list(report.report(self.verified, self.title, self.command))


def _check(check: Check) -> dict[str, Any]:
    return asdict(check) | {"passed": check.passed}


def _summary(evidence: Evidence) -> dict[str, Any]:
    kept, trust, contrast = evidence.conservation, evidence.trust, evidence.contrast
    drifts = {run.label: run.largest for run in (*kept.methods, kept.reference)}
    summary = {
        "model": evidence.study.setup.model.name,
        "fingerprint": evidence.study.fingerprint,
        "passed": evidence.passed,
        "orders": {series.method: series.fit.order for series in evidence.convergence[0].stepped},
        "checks": list(map(_check, evidence.checks)),
        "fault": evidence.mistake and evidence.mistake.name,
        "trusted_until": trust.until,
        "sensitivity": {"growth": trust.growth, "predictable_until": trust.predictable_until},
        "inapplicable": evidence.reference.subject.inapplicable,
        "convergence": [_refinement(refinement) for refinement in evidence.convergence],
        "invariants": {"step": kept.step, "drifts": drifts},
    }
    if contrast and evidence.schemes:
        summary["schemes"] = [
            {"case": s.case, "method": s.method, contrast.option: s.choice, "error": float(s.error.max())}
            | {"drifts": s.drifts.largest}
            for s in evidence.schemes
        ]
    return summary | ({"against": _against(evidence.comparison)} if evidence.comparison else {})


def _refinement(found: Convergence) -> dict[str, Any]:
    methods: dict[str, Any] = {}
    for s in found.stepped:
        methods[s.method] = {"steps": s.settings.tolist(), "errors": found.errors(s).tolist()}
        methods[s.method] |= {"order": s.fit.order, "verdict": s.fit.verdict}
    for s in found.controlled:
        methods[s.method] = {"tolerances": s.settings.tolist(), "errors": s.largest.tolist()}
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
        "channels": {n: {"error": found.largest(n), "departs": found.departs(n)} for n in found.errors},
        "hints": [asdict(hint) for hint in found.hints],
    }
