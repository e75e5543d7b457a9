"""These messages describe a study's form. The page draws the fields, and knows nothing of what they mean."""

# pydantic copies a mutable default.
# ruff: noqa: RUF012

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from jounce.studio.wire.base import Address, Analysis, Message
from jounce.studio.wire.output import Plot


class Labelled(Message):
    """Every field has an address and a label. A menu lists it under `section`."""

    address: Address
    label: str
    section: str = ""


class Choice(Message):
    value: str
    label: str


# Each value with its label, or values that are their own labels.
Labels = Mapping[str, str] | Sequence[str]


def choices(labels: Labels) -> list[Choice]:
    return [Choice(value=v, label=labels[v] if isinstance(labels, Mapping) else v) for v in labels]


class Slider(Message):
    """A slider is in its field's display unit. For a value typed in another `unit`, `as_typed` is the one in that."""

    low: float
    high: float
    step: float
    value: float
    unit: str = ""
    as_typed: Slider | None = None


class QuantityField(Labelled):
    """This field takes a number. An SI value times `scale` is in `unit`.

    Where the study gives no value, `default` holds. Failing that the value follows others, as `hint` says.
    `idle` says why it has no effect, if it has none. A value that `is_zero` cannot change by a percentage.
    One that `is_required` keeps its key when it is emptied. `per` says what it is given for, such as one wheel.
    """

    type: Literal["quantity", "quantities"] = "quantity"
    unit: str = ""
    si: str = ""
    scale: float = 1.0
    default: float | None = None
    hint: str = ""
    slider: Slider | None = None
    idle: str = ""
    is_zero: bool = False
    is_required: bool = False
    per: str = ""


class ChoiceField(Labelled):
    type: Literal["choice"] = "choice"
    choices: list[Choice]
    default: str
    idle: str = ""


class SeveralField(Labelled):
    type: Literal["several"] = "several"
    choices: list[Choice]
    default: list[str] = []
    hint: str = ""


class FlagField(Labelled):
    type: Literal["flag"] = "flag"
    default: bool


class TextField(Labelled):
    type: Literal["text", "notes"] = "text"
    hint: str = ""


PlainField = QuantityField | ChoiceField | SeveralField | FlagField | TextField


class Edit(Message):
    """An edit gives an address a new value. None removes what is there."""

    address: Address
    value: Any = None


class Action(Message):
    """An action's edits are made, and undone, together. The first one's place is brought into view.

    `warning` is for when they rest on a default, because the user's own value is at fault.
    `note` says what they discard.
    """

    label: str
    section: str = ""
    edits: list[Edit]
    warning: str = ""
    note: str = ""


class MenuField(Labelled):
    type: Literal["menu"] = "menu"
    actions: list[Action]


class TableField(Labelled):
    """This field is a table to type in. Each column's address holds a list, all of one length."""

    type: Literal["table"] = "table"
    columns: list[QuantityField]


class Question(Message):
    """A question asks for what a file may fail to say about itself."""

    key: str
    label: str
    hint: str = ""
    choices: list[Choice] = []


class CardField(Labelled):
    """A card shows a part of the study, in the one of its `forms` that is labelled `form`.

    It takes a file if it has `questions`. One that `is_named` goes by the last key of its address.
    """

    type: Literal["card"] = "card"
    fields: list[PlainField | TableField]
    removal: list[Edit]
    removal_warning: str = ""
    forms: list[Action] = []
    form: str = ""
    is_named: bool = False
    plot: Plot | None = None
    notes: list[str] = []
    warnings: list[str] = []
    questions: list[Question] = []


class ShapeForm(Message):
    """This form is for one kind of signal. Addresses are within it, and only one field of each row may be given."""

    kind: str
    label: str
    starter: dict[str, Any]
    rows: list[list[PlainField]]


class SignalField(Labelled):
    """This field holds a signal, and takes a file if it has `questions`."""

    type: Literal["signal"] = "signal"
    shapes: list[ShapeForm]
    default: dict[str, Any]
    questions: list[Question] = []
    is_optional: bool = False


class RoadModeField(Labelled):
    """This field says how the wheels share the road. `own` has the key of each wheel's road, `sides` each side's."""

    type: Literal["road_mode"] = "road_mode"
    choices: list[Choice]
    value: str
    own: list[str]
    sides: list[str]


class VariantsField(Labelled):
    """This field holds named sets of changes, each of them a `noun`. New ones take the first free of `names`.

    `targets` are the values that may differ, by the name that a study file gives them.
    """

    type: Literal["variants"] = "variants"
    noun: str
    names: list[str]
    targets: dict[str, QuantityField | ChoiceField]


class VaryField(Labelled):
    type: Literal["vary"] = "vary"
    targets: dict[str, QuantityField | ChoiceField]


class SearchField(Labelled):
    """A search may vary `targets`, and seek or limit `metrics`. `limits` has the limited ones' units."""

    type: Literal["search"] = "search"
    targets: dict[str, QuantityField]
    metrics: list[str]
    limits: dict[str, QuantityField]


class RecordsField(Labelled):
    """This field holds measured records. A column may be any of `quantities`, and a record may set `targets`."""

    type: Literal["records"] = "records"
    quantities: list[QuantityField]
    targets: dict[str, QuantityField]


class FittedField(Labelled):
    type: Literal["fitted"] = "fitted"
    targets: dict[str, QuantityField]


class DefinitionField(Labelled):
    """This field edits a user's own model. `elements` are the kinds of force element.

    `inherited` lists, by what they are, the names of the model that it extends.
    """

    type: Literal["definition"] = "definition"
    elements: list[ShapeForm]
    inherited: dict[str, list[str]] = {}


Field = (
    PlainField
    | MenuField
    | CardField
    | SignalField
    | RoadModeField
    | VariantsField
    | VaryField
    | SearchField
    | RecordsField
    | FittedField
    | DefinitionField
)


class Group(Message):
    """A group shows only beside `analyses`, if any are named. With `beside_result` it is there, and not in the form."""

    title: str
    note: str = ""
    warning: str = ""
    beside_result: bool = False
    fields: list[Field]
    advanced: bool = False
    previews_inputs: bool = False
    analyses: list[Analysis] = []
