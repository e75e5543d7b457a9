"""These are the requests and answers of the page's calls."""

# pydantic copies a mutable default.
# ruff: noqa: RUF012

from __future__ import annotations

from typing import Any, Literal, Self

from pydantic import Base64Bytes, Field, FiniteFloat

from jounce import errors
from jounce.studio.wire.base import Address, Analysis, Message, StudyData
from jounce.studio.wire.form import Choice, Group, Question
from jounce.studio.wire.output import Block, Figure, Plot

DIGEST = "^[0-9a-f]{32}$"
Fit = Literal["refused", "doubtful", "clean"]


class Fault(Message):
    """This is a fault of the study. `message` is for beside its field, and `located` for anywhere else."""

    address: Address
    message: str
    located: str

    @classmethod
    def of(cls, fault: errors.Fault) -> Self:
        text = str(errors.Fault(fault.problem, fault.remedy))
        return cls(address=fault.address, message=text[:1].upper() + text[1:], located=str(fault))


class Refusal(Message):
    faults: list[Fault]


class Nothing(Message):
    pass


class OfStudy(Message):
    study: StudyData


class Fmu(Message):
    """An FMU's `content` is in base64."""

    content: str
    warnings: list[str]


class Entry(Message):
    """An entry says how the value at an address was read."""

    address: Address
    text: str


class Rewritten(OfStudy):
    """The server has changed this study, and the notes and warnings tell the user how."""

    notes: list[str] = []
    warnings: list[str] = []


class Conversion(OfStudy):
    """This asks to give the signal at `address` by `key`, in place of that key's alternative."""

    address: Address
    key: str


class ModelChange(OfStudy):
    model: str


class Save(OfStudy):
    """This asks to save. `as_typed` keeps the typed units, and saves a study that is at fault as unfinished."""

    as_typed: bool = False


class OfDraft(Message):
    id: str = Field(pattern=DIGEST)


class DraftHead(OfDraft):
    """The head holds what a list of drafts needs. `edited` is in milliseconds since 1970.

    The draft was made in a Studio opened on `workspace`, and `is_first` if of the study that it was opened on.
    It goes on from the draft `parent`, as that was when `parent_edited`.
    """

    edited: FiniteFloat
    workspace: str = Field(pattern=DIGEST)
    is_first: bool = True
    is_edited: bool = True
    file_name: str | None = None
    parent: str | None = None
    parent_edited: FiniteFloat = 0


class WholeDraft(DraftHead):
    """This is a whole draft. Reset goes back to `opened`, and `supplied` has the sections as the page added them."""

    study: StudyData
    opened: StudyData | None = None
    supplied: StudyData = {}


class Listed(DraftHead):
    """This is a draft in a list. One that names files holds only in their `folder`."""

    title: str
    folder: str | None = None


class Recent(Message):
    """The user can choose from these drafts, and a new page starts from the `last`."""

    drafts: list[Listed]
    last: str | None


class Draft(OfStudy):
    """This is a study as it was last edited. `edited` is in milliseconds since 1970."""

    edited: FiniteFloat


class DraftToStore(Message):
    """This asks to store a draft. A plain `Draft` is the one draft of its workspace, which `start` gives back."""

    workspace: str = Field(pattern=DIGEST)
    draft: WholeDraft | Draft


class Start(OfStudy):
    """A page starts from this. `workspace` names what was opened, and `own_model` is a sample user's model."""

    workspace: str
    file_name: str | None
    draft: Draft | None
    models: list[Choice]
    examples: list[Choice]
    own_model: StudyData


class Preview(Message):
    """The preview shows the study's inputs before a run, with `plots` by the section that they show."""

    plots: dict[str, list[Plot]]
    notes: list[str]


class Checked(Message):
    """This answers a check. A result is current while its key is in `keys`; `sections` start an analysis off.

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
    can_be_extended: bool = False


class Named(Message):
    name: str


class Upload(Named):
    content: Base64Bytes


class Reading(Upload):
    """This asks to read a file for the field at `address`, with the `answers` to its questions.

    A `copy_name` from an earlier answer stands for the content.
    """

    study: StudyData
    address: Address
    answers: dict[str, str] = {}
    copy_name: str | None = Field(default=None, pattern=DIGEST)


class Read(Message):
    """The study is to hold `value`, which was read from a file. `kept` are the settings there that still apply."""

    value: dict[str, Any]
    notes: list[str]
    warnings: list[str]
    kept: dict[str, Any] = {}
    copy_name: str | None = None


class LogColumn(Message):
    """A column has its heading's `unit`, and may be `suggested` as `time`, `inputs.NAME` or `channels.NAME`."""

    number: int
    label: str
    unit: str
    suggested: str


class LogColumns(Message):
    """These are a log's columns of numbers, with the `sample_rate` in Hz if the file states one."""

    columns: list[LogColumn]
    sample_rate: float | None
    note: str


class DroppedFile(Upload):
    study: StudyData


class Destination(Message):
    """A destination takes a file. `fit` says how it reads there, and what it `replaces` must leave the study."""

    address: Address
    label: str
    questions: list[Question]
    replaces: list[Address] = []
    fit: Fit = "refused"


class Destinations(Message):
    is_study: bool
    destinations: list[Destination]


class RoadSplit(OfStudy):
    """This asks to split a shared road into one for each wheel, or `by_side`."""

    by_side: bool = False


class Text(Message):
    text: str


class OfAnalysis(OfStudy):
    """This names an analysis, and for a run the measured `record` to follow, if not the first."""

    analysis: Analysis
    record: str | None = None


class Work(OfAnalysis):
    """This asks for an analysis. `keep` lists the results on screen, which are the last to be forgotten."""

    keep: list[str] = []


class Progress(Message):
    """This says how far the work is. `interim` is what it has found so far, if it has anything to show."""

    compiling: bool
    fraction: float | None
    interim: Figure | None = None


class Shown(Message):
    """The page shows this result. `formats` are the endings that it can be exported with; `py` is its script."""

    id: str
    key: str
    figure: Figure
    blocks: list[Block]
    warnings: list[errors.ResultWarning]
    formats: list[str]
    looks: str = ""


class OfResult(Message):
    result: str


class FollowUp(OfResult):
    keep: list[str] = []


class Redraw(FollowUp):
    study: StudyData


class Span(OfResult):
    plot: int = Field(ge=0)
    span: tuple[FiniteFloat, FiniteFloat]


class Export(OfResult):
    """This asks for a file. The `study` being edited decides if it is stale; a search marks its `design`."""

    format: Literal["csv", "png", "pdf"]
    study: StudyData
    design: int | None = None


class Ranking(OfResult):
    """This asks to rank a sweep's designs. Those in `also` are listed wherever they rank."""

    also: list[int] = Field(default=[], max_length=8)
    metric: str | None = None
    descending: bool = False


class Candidate(Message):
    design: int
    cells: list[str]


class Candidates(Message):
    """These are the first of `total` designs in the order of `metric`. The `varied` columns precede the metrics."""

    varied: list[str]
    metrics: list[str]
    labels: list[str]
    units: list[str]
    metric: str | None
    total: int
    rows: list[Candidate]
    is_sampled: bool


class Designs(FollowUp):
    designs: list[int] = Field(max_length=8)


class Promotion(OfResult):
    design: int
    study: StudyData


class FitPromotion(OfResult):
    study: StudyData
    as_tolerances: bool = False


class FitPromoted(Rewritten):
    """The fit stays current for the promoted study, whose `key` this is. A fit that was stale has none."""

    key: str | None


class OfDesign(OfResult):
    """This asks about one `design` of a search, by default the balanced one."""

    design: int | None = None


class Front(Message):
    """Each row is a design, whose first `varied` cells are its values. The rest is about the chosen `design`.

    In each plot of the `figure`, the curve of the color `leading` has a point for each design.
    """

    names: list[str]
    labels: list[str]
    units: list[str]
    varied: int
    rows: list[list[str]]
    cases: list[str]
    design: int | None
    figure: Figure
    leading: int
    blocks: list[Block]


class Trial(OfDesign):
    case: str | None = None
    keep: list[str] = []


class Adoption(OfDesign):
    study: StudyData
    as_variant: bool = False
