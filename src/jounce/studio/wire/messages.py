"""The requests and answers. `Api` lists them by the last part of each address."""

# pydantic copies a mutable default.
# ruff: noqa: RUF012

from __future__ import annotations

from typing import Any, Generic, Literal, TypeVar

from pydantic import Base64Bytes, Field, FiniteFloat

from jounce.report.replay import Motion
from jounce.studio.wire.base import Address, Analysis, Message, StudyData
from jounce.studio.wire.editing import (
    DIGEST,
    Carrying,
    Conversion,
    Entry,
    OfDraft,
    Recent,
    Rewritten,
    Saving,
    WholeDraft,
)
from jounce.studio.wire.form import Choice, Group, Question
from jounce.studio.wire.search import Adoption, Front, OfDesign, Trial
from jounce.studio.wire.shown import Block, Chart, Figure, Plot


class Fault(Message):
    """A fault of the study. `message` is for beside its field, and `located` for anywhere else."""

    address: Address
    message: str
    located: str


class Refusal(Message):
    faults: list[Fault]


class Nothing(Message):
    pass


class OfStudy(Message):
    study: StudyData


class Draft(OfStudy):
    """A study as it was last edited. `edited` is in milliseconds since 1970."""

    edited: FiniteFloat


class Keeping(Message):
    """A draft to store. A plain `Draft` is the one draft of its workspace, which `start` then gives back."""

    workspace: str = Field(pattern=DIGEST)
    draft: WholeDraft | Draft


class Start(OfStudy):
    """What a page starts from. `workspace` names what was opened, and `own_model` is a sample user's model."""

    workspace: str
    file_name: str | None
    draft: Draft | None
    models: list[Choice]
    examples: list[Choice]
    own_model: StudyData


class Preview(Message):
    """The study's inputs before a run, with `plots` by the section that they show."""

    plots: dict[str, list[Plot]]
    notes: list[str]


class Checked(Message):
    """A checked study. A result is current while its key is in `keys`; `sections` start an analysis off.

    `lacks` lists the analyses that do not apply, if that can be told.
    `looks` names the figures that the study asks for, and `names` has each metric's and channel's name by its key.
    `changes` says what has changed in Jounce since the study was saved.
    """

    faults: list[Fault]
    groups: list[Group]
    title: str = ""
    summary: str = ""
    keys: dict[Analysis, str] = {}
    sections: dict[Analysis, StudyData] = {}
    preview: Preview | None = None
    lacks: list[Analysis] | None = None
    names: dict[str, str] = {}
    looks: str = ""
    entries: list[Entry] = []
    changes: list[str] = []


class Named(Message):
    name: str


class Upload(Named):
    content: Base64Bytes


class Reading(Upload):
    """A file for the field at `address`, with the `answers` to its questions.

    A `copy_name` from an earlier answer stands for the content.
    """

    study: StudyData
    address: Address
    answers: dict[str, str] = {}
    copy_name: str | None = Field(default=None, pattern=DIGEST)


class Read(Message):
    """What the study is to hold, and how the file was read. `kept` are the settings there that still apply."""

    value: dict[str, Any]
    notes: list[str]
    warnings: list[str]
    kept: dict[str, Any] = {}
    copy_name: str | None = None


class Dropping(Upload):
    study: StudyData


class Destination(Message):
    """A place that takes a file. `fit` says how it reads there, and what it `replaces` must leave the study."""

    address: Address
    label: str
    questions: list[Question]
    replaces: list[Address] = []
    fit: Literal["refused", "doubtful", "clean"] = "refused"


class Placed(Message):
    is_study: bool
    destinations: list[Destination]


class Parting(OfStudy):
    """A request to split a shared road into one for each wheel, or `by_side`."""

    by_side: bool = False


class Text(Message):
    text: str


class OfAnalysis(OfStudy):
    analysis: Analysis


class Work(OfAnalysis):
    """A request for an analysis. `keep` lists the results on screen, which are the last to be forgotten."""

    keep: list[str] = []


class Progress(Message):
    """How far the work is. `interim` is what it has found so far, if it has anything to show."""

    compiling: bool
    fraction: float | None
    interim: Figure | None = None


class ResultWarning(Message):
    code: str
    message: str


class Shown(Message):
    """A result for the page. `formats` are the endings that it can be exported with; `py` is its script."""

    id: str
    key: str
    figure: Figure
    blocks: list[Block]
    warnings: list[ResultWarning]
    formats: list[str]
    looks: str = ""


class OfResult(Message):
    result: str


class Keep(OfResult):
    keep: list[str] = []


class Redrawing(Keep):
    study: StudyData


class Span(OfResult):
    plot: int = Field(ge=0)
    span: tuple[FiniteFloat, FiniteFloat]


class Export(OfResult):
    """A request for a file. The `study` being edited decides if it is stale; a search marks its `design`."""

    format: Literal["csv", "png", "pdf"]
    study: StudyData
    design: int | None = None


class Ranking(OfResult):
    """A request to rank a sweep's designs. Those in `also` are listed wherever they rank."""

    also: list[int] = Field(default=[], max_length=8)
    metric: str | None = None
    descending: bool = False


class Candidate(Message):
    design: int
    cells: list[str]


class Candidates(Message):
    """The first of `total` designs in the order of `metric`. The `varied` columns come before the metrics."""

    varied: list[str]
    metrics: list[str]
    labels: list[str]
    units: list[str]
    metric: str | None
    total: int
    rows: list[Candidate]
    is_sampled: bool


class Designs(Keep):
    designs: list[int] = Field(max_length=8)


class Promotion(OfResult):
    design: int
    study: StudyData


Asked = TypeVar("Asked")
Answered = TypeVar("Answered")


class Call(Message, Generic[Asked, Answered]):
    request: Asked
    answer: Answered


class Api(Message):
    """Every call. Any answer may be a `Refusal`, and long work sends lines of `Progress` before its answer."""

    start: Call[Nothing, Start]
    draft: Call[Keeping, Nothing]
    recent: Call[Nothing, Recent]
    resume: Call[OfDraft, WholeDraft]
    check: Call[OfStudy, Checked]
    vet: Call[OfAnalysis, Nothing]
    example: Call[Named, OfStudy]
    open: Call[Upload, OfStudy]
    save: Call[Saving, Text]
    script: Call[OfAnalysis, Text]
    independent: Call[Parting, OfStudy]
    carry: Call[Carrying, Rewritten]
    convert: Call[Conversion, Rewritten]
    place: Call[Dropping, Placed]
    read: Call[Reading, Read]
    analyze: Call[Work, Shown | Progress]
    responses: Call[Designs, Shown | Progress]
    bands: Call[Keep, Shown | Progress]
    redraw: Call[Redrawing, Shown]
    detail: Call[Span, Chart]
    candidates: Call[Ranking, Candidates]
    promote: Call[Promotion, OfStudy]
    front: Call[OfDesign, Front]
    trial: Call[Trial, Shown | Progress]
    adopt: Call[Adoption, OfStudy]
    motion: Call[OfResult, Motion]
    export: Call[Export, Refusal]
