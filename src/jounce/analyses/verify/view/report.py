"""The verification report goes topic by topic, with the studies side by side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from jounce.analyses.verify.convergence import ORDER_SLACK
from jounce.analyses.verify.equations import POINTS
from jounce.analyses.verify.invariants import DRIFT_LIMIT
from jounce.analyses.verify.verification import Evidence, Verified
from jounce.analyses.verify.view import grids, plots, words
from jounce.display import Block, Equation, Figure, Heading, Plot, Text, Title
from jounce.report import common, controllers, frame, variables

# More than this would not leave the rest of one study's report within six pages.
_MOST_COORDINATES, _MOST_VALUES, _MOST_LINES, _MOST_CHARACTERS = 7, 60, 30, 2500

_SCOPE = "They test how the equations are derived and solved, not whether they describe a real machine."
_CONVERGENCE = (
    "Each method solves the study to one final time, with shorter and shorter steps. The error is that of the "
    "worst state, over its peak, against the analytic solution or else a tight adaptive run. Where the motion has died "
    "by the end, or errors cancel there, it is the largest over the run. The order is the slope through the finest "
    f"steps above roundoff. It fails if it is more than {ORDER_SLACK} below theory [1]."
)
_INVARIANTS = (
    "The ledger is kinetic plus potential plus dissipated energy, less the work put in. Dissipation and work are "
    "integrated from the elements' power, so the sum can drift. The plots show the largest drift so far. A fixed step "
    f"has a drift of its own [2], so the check is on the tight run, where it must stay below {DRIFT_LIMIT:g}."
)
_EQUATIONS = (
    f"At {POINTS} random states, finite differences of the energies give M = ∂²T/∂v², the bias terms c of Lagrange's "
    "equations, and the rate of each invariant along the state equations. They use no symbolic derivative. The values "
    "are the largest differences from what the solver runs, relative to the size of the terms."
)
_REFERENCES = (
    "[1] E. Hairer, S. P. Nørsett and G. Wanner, Solving Ordinary Differential Equations I: Nonstiff Problems, "
    "2nd edition, Springer, 1993.",
    "[2] E. Hairer, C. Lubich and G. Wanner, Geometric numerical integration illustrated by the Störmer–Verlet "
    "method, Acta Numerica, 2003, pp. 399–450.",
    "[3] J. Solà, Quaternion kinematics for the error-state Kalman filter, arXiv:1711.02508, 2017.",
)


def report(verified: Verified, title: str, command: str) -> Iterator[Block]:
    shown, has_schemes = verified.demonstration, any(evidence.schemes for evidence in verified.studies)
    yield Title(title, "Verification")
    yield Text(f"{words.verdict(verified.checks)} {_SCOPE}", "prose" if verified.passed else "warning")
    yield from [Text(words.catch(shown))] if shown else []
    yield from (Text(warning.message.replace("`", ""), "warning") for warning in verified.warnings)
    for section in (_findings, _models, _convergence, _invariants, _equations, _trust):
        yield from section(verified)
    if shown:
        what = f"This extra run of {shown.study.setup.model.name} is wrong on purpose"
        yield Heading("Demonstration: a broken convention")
        yield Text(f"{what}, and does not count toward the result.", "warning")
        yield from (*caught(shown), _figure(fault_plots(shown)))
    yield from (Heading("How to reproduce this"), Text(command, "code"))
    yield from (frame.versions(evidence.study) for evidence in verified.studies)
    yield from frame.section("References", [Text(line, "note") for line in _REFERENCES[: 2 + has_schemes]])


def _figure(found: Iterable[Plot], height: float = 1.5) -> Figure:
    return Figure("", tuple(found), height=height)


def _findings(verified: Verified) -> Iterator[Block]:
    """Yield what was asked for in particular, or went wrong."""
    for prefix, evidence in verified.prefixed():
        if evidence.mistake:
            yield from (
                Heading(f"{prefix}A planted fault"),
                *caught(evidence),
                _figure(fault_plots(evidence)),
            )
        elif failed := [check for check in evidence.checks if not check.passed and check.topic != "file"]:
            yield from (Heading(f"{prefix}Failed checks"), grids.checks({"": failed}))
        if evidence.comparison:
            yield from (*comparison(evidence), _figure(plots.comparison(evidence)))


def comparison(evidence: Evidence) -> Iterator[Block]:
    if found := evidence.comparison:
        yield Heading(f"Against {found.trajectory.path.name}")
        yield from map(Text, words.departure(found))
        yield grids.channels(evidence, found)
        if invariants := found.checks[len(found.errors) :]:
            yield grids.checks({"": invariants})


def caught(evidence: Evidence) -> list[Block]:
    checks = sorted(evidence.checks, key=lambda check: check.passed)
    return [*map(Text, words.diagnosis(evidence)), grids.checks({"": checks}, "CAUGHT IT", "still passed")]


def fault_plots(evidence: Evidence) -> list[Plot]:
    kept = evidence.conservation
    what = kept.invariants[0].label if len(kept.invariants) == 1 else "Invariants"
    broken = plots.invariants(f"{what} of the tight run, with the fault", kept.invariants, kept.reference)
    last = evidence.convergence[-1]
    return [broken, plots.convergence(last, f"Convergence with the fault{last.case and f', {last.case}'}")]


def _models(verified: Verified) -> Iterator[Block]:
    yield Heading("Equations and units")
    for prefix, evidence in verified.prefixed():
        setup = evidence.study.setup
        if prefix:
            yield Heading(prefix + setup.model.summary, minor=True)
        line = common.subtitle(setup, *(f"{name} {choice}" for name, choice in setup.options.items()))
        yield Text(" ".join([f"{line}.", *setup.model.assumptions]), "note")
        yield from _derivation(evidence)
        if evidence.mistake:
            yield Text("These are the right equations. The checks below ran on the broken ones.", "note")


def _derivation(evidence: Evidence) -> list[Block]:
    from jounce.derivation.derive import derive
    from jounce.report.equations import Equations

    study, count = evidence.study, evidence.reference.subject.own.program.layout.coordinates
    if count <= _MOST_COORDINATES and len(study.setup.values) <= _MOST_VALUES:
        equations = Equations(derive(study))
        blocks = [
            variables.folded(study.setup, equations.symbols),
            *equations.compact(),
            *controllers.laws(study.setup),
        ]
        if (motion := equations.derivation.motion) and 1 < count <= 3:
            blocks += [*equations.array("M", motion.mass_matrix), *equations.column("c", motion.bias)]
        lines = [block.text for block in blocks if isinstance(block, Equation)]
        if len(lines) <= _MOST_LINES and sum(map(len, lines)) <= _MOST_CHARACTERS:
            return blocks
    return [Text("The equations are too long for this report. `jounce derive` writes them out.")]


def _convergence(verified: Verified) -> Iterator[Block]:
    studies = verified.labeled
    shown = [
        plots.convergence(refinement, f"{label}, {refinement.case}" if refinement.case else label)
        for label, evidence in studies.items()
        for refinement in evidence.convergence
        # Among several studies, a case is drawn only if it brings the analytic solution that its study lacks.
        if len(studies) == 1 or not refinement.case or not evidence.convergence[0].is_analytic
    ]
    yield from (Heading("Convergence"), Text(_CONVERGENCE), _figure(shown, 1.7))
    yield grids.orders(studies, wide=True)
    for prefix, evidence in verified.prefixed():
        yield from (Text(prefix + note, "note") for note in words.convergence_notes(evidence))
    if len(studies) == 1:
        yield grids.errors_by_step(verified.studies[0].convergence[0])
        yield Text("The errors of this study. Those marked * are in the fit.", "note")
    yield from grids.errors_by_tolerance(studies)


def _invariants(verified: Verified) -> Iterator[Block]:
    studies = verified.prefixed()
    if not any(evidence.conservation.invariants for _, evidence in studies):
        return
    yield from (Heading("Invariants"), Text(_INVARIANTS), grids.drifts(verified.labeled))
    yield _figure(plots.drift(e, item, prefix) for prefix, e in studies for item in e.conservation.invariants)
    for prefix, evidence in studies:
        if evidence.schemes and (contrast := evidence.contrast):
            yield Heading(f"{prefix}The {contrast.option} updates compared", minor=True)
            yield Text(f"{contrast.remark} The table gives the largest error and drifts [3].")
            yield from (_figure(plots.schemes(evidence)), grids.schemes(evidence, contrast))


def _equations(verified: Verified) -> Iterator[Block]:
    yield from (Heading("A check that does not share the derivation"), Text(_EQUATIONS))
    yield grids.checks({label: evidence.equations.checks for label, evidence in verified.labeled.items()})
    yield from (grids.pose(pose) for evidence in verified.studies for pose in evidence.equations.poses)


def _trust(verified: Verified) -> Iterator[Block]:
    is_alone = len(verified.studies) == 1
    yield Heading(f"How long {'the' if is_alone else 'each'} run can be trusted")
    yield from (Text(prefix + words.trust(evidence)) for prefix, evidence in verified.prefixed())
    if shown := {label: e for label, e in verified.labeled.items() if is_alone or e.trust.is_sensitive}:
        yield _figure(plots.trust(e, f"{label}: error and sensitivity") for label, e in shown.items())
