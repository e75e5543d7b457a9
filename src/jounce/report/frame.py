"""The frame of an engineering report: the answer and its warnings, then what was simulated, then the limits."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import metadata

from jounce.display import Block, Figure, Heading, Text, Title
from jounce.engine.methods import SOLVER_VERSION
from jounce.errors import ResultWarning
from jounce.report import common, inputs, names, variables
from jounce.study import Study
from jounce.study.setup import Setup

_LIBRARIES = {"numpy": "NumPy", "sympy": "SymPy", "numba": "Numba"}
_HOW_TO_READ = (
    "T is the kinetic energy, V the potential energy and U the energy stored in elements. The next section lists "
    "the symbols, and the model boundary gives the positive directions. Dots and primes are rates."
)
_NOT_VALIDATED = "The checks here cover the numerical solution, not whether the model matches a real machine."


def engineering(
    study: Study,
    analysis: str,
    results: Sequence[Block],
    accuracy: Sequence[Block],
    warnings: Iterable[ResultWarning],
    *,
    in_time: bool = True,
    solved: Setup | None = None,
) -> list[Block]:
    """Frame results as a report. Without `in_time`, the solver, initial state and inputs are left out.

    `solved` is the study's setup with the step that `solver.accuracy` chose.
    """
    from jounce.derivation.derive import derive
    from jounce.report.derivation import DerivationBlocks

    setup, model = study.setup, study.setup.model
    derivation = DerivationBlocks(derive(study))
    plots = [plot for block in results if isinstance(block, Figure) for plot in block.plots]
    texts = common.warning_texts(replace(w, message=names.in_words(setup, w.message)) for w in warnings)
    mathematics: list[Block] = [
        Heading("Equations and signs"),
        *derivation.compact(),
        Text(_HOW_TO_READ, "note"),
        *derivation.channels(),
        Heading("Parameters and initial state" if in_time else "Parameters"),
        *variables.tables(setup, derivation.equations.symbols, wide=True, initial=in_time),
    ]
    return [
        Title(study.title, analysis if study.title == model.title else f"{analysis} · {model.title}"),
        *[Heading("Warnings")] * bool(texts),
        *texts,
        Heading("Results"),
        *(_fitted(block, study) for block in results),
        Heading("Accuracy"),
        *(_fitted(block, study) for block in accuracy),
        *(() if texts else (Heading("Warnings"), Text("None."))),
        Heading("Definition"),
        *(Text(paragraph) for paragraph in (model.summary, study.spec.notes.strip()) if paragraph),
        *(
            common.experiment(solved or setup)
            if in_time
            else [*map(Text, common.damper_notes(setup)), *common.options(setup)]
        ),
        *(inputs.equipment(study) if model.form else ()),
        *(inputs.section(study, plotted={plot.title for plot in plots}) if in_time else ()),
        Heading("Model boundary"),
        *(Text(line, "item") for line in model.assumptions),
        *([] if any("validation" in line for line in model.assumptions) else [Text(_NOT_VALIDATED, "item")]),
        *mathematics,
        Heading("Versions"),
        versions(study),
    ]


def _fitted(block: Block, study: Study) -> Block:
    """Drop from a block what the frame says already, and give a figure of few plots more room."""
    if isinstance(block, Figure) and block.title == study.title:
        return replace(
            block, title="", subtitle="", height=block.height * (1.4 if len(block.plots) <= 4 else 1)
        )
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
