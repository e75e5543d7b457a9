"""The verification report: topic by topic, with the studies side by side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from jounce.analyses.verify.convergence import ORDER_SLACK
from jounce.analyses.verify.equations import POINTS
from jounce.analyses.verify.evidence import Evidence, Verified
from jounce.analyses.verify.invariants import DRIFT_LIMIT
from jounce.analyses.verify.view import grids, plots, words
from jounce.analyses.verify.view.grids import Studies
from jounce.display import Block, Equation, Figure, Heading, Plot, Text, Title
from jounce.report import common, variables
from jounce.report.frame import versions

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


def report(verified: Verified, studies: Studies, title: str, command: str) -> list[Block]:
    has_schemes = any(evidence.schemes for evidence in studies.values())
    return [
        Title(title, "Verification"),
        Text(f"{words.verdict(verified.checks)} {_SCOPE}", "prose" if verified.passed else "warning"),
        *([Text(words.catch(verified.demonstration))] if verified.demonstration else []),
        *(Text(warning.message.replace("`", ""), "warning") for warning in verified.warnings),
        *(block for label, evidence in studies.items() for block in _findings(studies, label, evidence)),
        *_models(studies),
        *_convergence(studies),
        *_invariants(studies),
        *_equations(studies),
        *_trust(studies),
        *(
            _fault(verified.demonstration, "Demonstration: a broken convention")
            if verified.demonstration
            else ()
        ),
        Heading("How to reproduce this"),
        Text(command, "code"),
        *(versions(evidence.study) for evidence in studies.values()),
        Heading("References"),
        *(Text(line, "note") for line in _REFERENCES[: 2 + has_schemes]),
    ]


def _figure(found: Sequence[Plot], height: float = 1.5) -> Figure:
    return Figure("", tuple(found), height=height)


def _name(studies: Studies, label: str) -> str:
    return f"{label}: " if len(studies) > 1 else ""


def _findings(studies: Studies, label: str, evidence: Evidence) -> Iterator[Block]:
    """Yield the findings, starting with what was asked for in particular, or went wrong."""
    if evidence.mistake:
        yield from _fault(evidence, f"{_name(studies, label)}A planted fault")
    elif failed := [check for check in evidence.checks if not check.passed and check.topic != "file"]:
        yield from (Heading(f"{_name(studies, label)}Failed checks"), grids.checks({label: failed}))
    if found := evidence.comparison:
        yield from comparison(evidence)
        yield _figure(plots.comparison(evidence, found))


def comparison(evidence: Evidence) -> Iterator[Block]:
    found = evidence.comparison
    assert found
    yield Heading(f"Against {found.trajectory.path.name}")
    yield from map(Text, words.departure(found))
    yield grids.channels(evidence, found)
    if invariants := found.checks[len(found.errors) :]:
        yield grids.checks({"": invariants})


def caught(evidence: Evidence) -> Iterator[Block]:
    yield from map(Text, words.diagnosis(evidence))
    yield grids.checks(
        {"": sorted(evidence.checks, key=lambda check: check.passed)}, "CAUGHT IT", "still passed"
    )


def _fault(evidence: Evidence, heading: str) -> Iterator[Block]:
    yield Heading(heading)
    if heading.startswith("Demonstration"):
        model = evidence.study.setup.model.name
        yield Text(
            f"This extra run of {model} is wrong on purpose, and does not count toward the result.", "warning"
        )
    yield from caught(evidence)
    yield _figure(fault_plots(evidence))


def fault_plots(evidence: Evidence) -> list[Plot]:
    kept = evidence.conservation
    what = kept.invariants[0].label if len(kept.invariants) == 1 else "Invariants"
    broken = plots.invariants(f"{what} of the tight run, with the fault", kept.invariants, kept.reference)
    last = evidence.convergence[-1]
    return [
        broken,
        plots.convergence(last, f"Convergence with the fault{f', {last.case}' * bool(last.case)}"),
    ]


def _models(studies: Studies) -> Iterator[Block]:
    yield Heading("Equations and units")
    for label, evidence in studies.items():
        setup = evidence.study.setup
        if len(studies) > 1:
            yield Heading(f"{label}: {setup.model.summary}", minor=True)
        options = [f"{name} {choice}" for name, choice in setup.options.items()]
        yield Text(
            " ".join([" · ".join([common.subtitle(setup), *options]) + ".", *setup.model.assumptions]),
            "note",
        )
        yield from _derivation(evidence)
        if evidence.mistake:
            yield Text("These are the right equations. The checks below ran on the broken ones.", "note")


def _derivation(evidence: Evidence) -> list[Block]:
    from jounce.derivation.derive import derive
    from jounce.report.derivation import DerivationBlocks

    study, count = evidence.study, evidence.reference.subject.own.program.layout.coordinates
    if count <= _MOST_COORDINATES and len(study.setup.values) <= _MOST_VALUES:
        view = DerivationBlocks(derive(study))
        blocks = [variables.folded(study.setup, view.equations.symbols), *view.compact()]
        if (motion := view.derivation.motion) and 1 < count <= 3:
            blocks += [
                *view.equations.array("M", motion.mass_matrix),
                *view.equations.column("c", motion.bias),
            ]
        lines = [block.text for block in blocks if isinstance(block, Equation)]
        if len(lines) <= _MOST_LINES and sum(map(len, lines)) <= _MOST_CHARACTERS:
            return blocks
    return [Text("The equations are too long for this report. `jounce derive` writes them out.")]


def _convergence(studies: Studies) -> Iterator[Block]:
    yield from (Heading("Convergence"), Text(_CONVERGENCE))
    first = next(iter(studies.values()))
    shown = [
        plots.convergence(refinement, f"{label}, {refinement.case}" if refinement.case else label)
        for label, evidence in studies.items()
        for refinement in evidence.convergence
        # Among several studies, a case is drawn only if it brings the analytic solution that its study lacks.
        if len(studies) == 1 or not refinement.case or not evidence.convergence[0].is_analytic
    ]
    yield _figure(shown, 1.7)
    yield grids.orders(studies, wide=True)
    for label, evidence in studies.items():
        yield from (Text(_name(studies, label) + note, "note") for note in words.convergence_notes(evidence))
    if len(studies) == 1:
        yield grids.errors_by_step(first.convergence[0])
        yield Text("The errors of this study. Those marked * are in the fit.", "note")
    yield from grids.errors_by_tolerance(studies)


def _invariants(studies: Studies) -> Iterator[Block]:
    yield from (Heading("Invariants"), Text(_INVARIANTS), grids.drifts(studies))
    yield _figure(
        [
            plots.drift(evidence, item, _name(studies, label))
            for label, evidence in studies.items()
            for item in evidence.conservation.invariants
        ]
    )
    for label, evidence in studies.items():
        if evidence.schemes and (contrast := evidence.reference.subject.offers.contrast):
            yield Heading(f"{_name(studies, label)}The {contrast.option} updates compared", minor=True)
            yield Text(f"{contrast.remark} The table gives the largest error and drifts [3].")
            yield from (_figure(plots.schemes(evidence)), grids.schemes(evidence))


def _equations(studies: Studies) -> Iterator[Block]:
    yield from (Heading("A check that does not share the derivation"), Text(_EQUATIONS))
    yield grids.checks({label: evidence.equations.checks for label, evidence in studies.items()})
    yield from (grids.pose(pose) for evidence in studies.values() for pose in evidence.equations.poses)


def _trust(studies: Studies) -> Iterator[Block]:
    yield Heading(
        "How long each run can be trusted" if len(studies) > 1 else "How long the run can be trusted"
    )
    yield from (Text(_name(studies, label) + words.trust(evidence)) for label, evidence in studies.items())
    shown = {label: e for label, e in studies.items() if len(studies) == 1 or e.trust.is_sensitive}
    if shown:
        yield _figure(
            [plots.trust(evidence, f"{label}: error and sensitivity") for label, evidence in shown.items()]
        )
