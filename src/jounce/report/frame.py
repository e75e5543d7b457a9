"""An engineering report gives the answer and its warnings, then what was simulated, and then the limits."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import metadata

from jounce.display import Block, Chart, Figure, Grid, Heading, Text, Title
from jounce.engine.methods import SOLVER_VERSION
from jounce.errors import ResultWarning
from jounce.report import changes, common, inputs, names, variables
from jounce.study import Study
from jounce.study.setup import Setup

_LIBRARIES = {"numpy": "NumPy", "sympy": "SymPy", "llvmlite": "llvmlite"}
_HOW_TO_READ = (
    "T is the kinetic energy, V the potential energy and U the energy stored in elements. The next section lists "
    "the symbols, and the model boundary gives the positive directions. Dots and primes are rates."
)
_HOW_EXACT = (
    "The slopes are exact to roundoff, by the complex step, and each response is solved directly: "
    "there is no time step. Any expected figures integrate these responses. "
    "The linearization holds for small motions about the equilibrium."
)
_NOT_VALIDATED = "The checks here cover the numerical solution, not whether the model matches a real machine."
_CAR_NOT_VALIDATED = " Numerical verification is not validation against a real car."


def engineering(
    study: Study,
    analysis: str,
    results: Sequence[Block],
    warnings: Iterable[ResultWarning],
    solved: Setup | None = None,
    accuracy: Sequence[Block] = (),
    validation: str = "",
) -> list[Block]:
    """Frame results as a report.

    An analysis in time gives the setup that it `solved`, with the step that `solver.accuracy` chose, and its
    `accuracy`. Any other is exact, and its report leaves out the solver, the initial state and the inputs.
    One that is compared with measurements says how far that `validation` goes, in place of saying that there is none.
    """
    from jounce.derivation.derive import derive
    from jounce.report.equations import Equations

    setup, model, equations = study.setup, study.setup.model, Equations(derive(study))
    titles = {plot.title for block in results if isinstance(block, Figure) for plot in block.plots}
    texts = common.warning_texts(replace(w, message=names.in_words(setup, w.message)) for w in warnings)
    equipment = changes.equipment(study) if model.form else []
    return [
        Title(study.title, analysis if study.title == model.title else f"{analysis} · {model.title}"),
        *section("Warnings", texts),
        *section("Results", [_fitted(block, study) for block in results]),
        *section("Accuracy", [_fitted(block, study) for block in accuracy] if solved else [Text(_HOW_EXACT)]),
        *section("Warnings", [] if texts else [Text("None.")]),
        Heading("Definition"),
        *(Text(paragraph) for paragraph in (model.summary, study.spec.notes.strip()) if paragraph),
        *(
            common.experiment(solved)
            if solved
            else map(Text, common.damper_notes(setup) + common.options(setup))
        ),
        *section("Hardware and loads", [Grid.of(("part", "as given"), equipment)] if equipment else []),
        *(inputs.section(study, plotted=titles) if solved else ()),
        *section("Model boundary", [Text(line, "item") for line in _boundary(model.assumptions, validation)]),
        *section(
            "Equations and signs", [*equations.compact(), Text(_HOW_TO_READ, "note"), *equations.channels()]
        ),
        Heading("Parameters and initial state" if solved else "Parameters"),
        *variables.tables(setup, equations.symbols, wide=True, initial=bool(solved)),
        *section("Versions", [versions(study)]),
    ]


def _boundary(assumptions: Sequence[str], validation: str) -> list[str]:
    """Return a model's assumptions, and last whether it was validated. A car says of itself that it was not."""
    if validation:
        return [*(line.removesuffix(_CAR_NOT_VALIDATED) for line in assumptions), validation]
    return [*assumptions, *([] if any("validation" in line for line in assumptions) else [_NOT_VALIDATED])]


def section(title: str, blocks: Sequence[Block]) -> list[Block]:
    """Put a heading over blocks, if there are any."""
    return [Heading(title), *blocks] if blocks else []


def paged(plots: Sequence[Chart], columns: int = 2, height: float = 1.0) -> list[Figure]:
    """Split plots into figures of three rows, which fit on a page."""
    starts = range(0, len(plots), 3 * columns)
    return [Figure("", tuple(plots[start : start + 3 * columns]), "", columns, height) for start in starts]


def _fitted(block: Block, study: Study) -> Block:
    """Drop from a block what the frame says already, and give a figure of few plots more room."""
    if isinstance(block, Figure) and block.title == study.title:
        height = block.height * (1.4 if len(block.plots) <= 4 else 1)
        return replace(block, title="", subtitle="", height=height)
    if isinstance(block, Text) and block.text.startswith("Accuracy: "):
        rest = block.text.removeprefix("Accuracy: ")
        return replace(block, text=rest[:1].upper() + rest[1:])
    return block


def versions(study: Study) -> Text:
    model = study.setup.model
    libraries = ", ".join(f"{name} {metadata.version(package)}" for package, name in _LIBRARIES.items())
    return Text(
        f"Jounce {metadata.version('jounce')} · model {model.name}, version {model.version} · "
        f"solver version {SOLVER_VERSION} · fingerprint {study.fingerprint} · {libraries}",
        "note",
    )
