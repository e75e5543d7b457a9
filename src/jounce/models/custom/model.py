"""`Model` lets users write a model of their own in Python."""

from __future__ import annotations

import copy
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from jounce.models.custom.definition import Definition
from jounce.models.custom.describe import describe
from jounce.models.custom.table_files import with_tables_read


class Model:
    """A model is a system's energies and force elements, to give to `Study(model=...)`.

    An expression is text or a SymPy expression, whose symbols are matched by name. The rate of `x` is `x_rate`, or
    `x.diff()` if `x` is one of SymPy's `dynamicsymbols`. A `Piecewise` is a `where`, and `Function(NAME)` a table.

    Args:
        name: What results call the model.
        coordinates: Each coordinate's unit; or a list of names, which have none.
        kinetic: The kinetic energy.
        potential: The potential energy.
        parameters: Each parameter's default, whose unit gives its dimension.
        inputs: Each input's unit. The study gives their signals.
        elements: Springs, dampers, forces, friction, contacts and impacts, as a study file gives them.
        states: First-order states, each with its `unit` and its `rate`.
        define: Named expressions, in any order. Each is a channel too.
        channels: Further results, as expressions.
        shapes: How the model is drawn.
        extends: A catalog model to add to. All of its names may be used.
        roads: Inputs that follow the study's `road`, each with how far it is `behind`, and its `side`.
        comfort: A name for each vertical acceleration to be rated by ISO 2631-1.
        tables: Curves and surfaces, each with `x`, `value` and for a surface `y`; or with a `path`.
        units: "none" takes the equations as they stand, with no check of dimensions.

    Raises:
        InputError: A name is unknown, an expression cannot be read, or units do not agree.

    Example:
        >>> import jounce
        >>> values = {"m": "2 kg", "k": "5 N/mm"}
        >>> model = jounce.Model(coordinates={"x": "m"}, parameters=values, kinetic="m*x_rate^2/2", potential="k*x^2/2")
        >>> jounce.Study(model).parameters
        {'m': 2.0, 'k': 5000.0}
    """

    def __init__(
        self,
        name: str = "model",
        *,
        coordinates: Mapping[Any, str] | Sequence[Any] | None = None,
        kinetic: Any = 0,
        potential: Any = 0,
        parameters: Mapping[Any, float | str] | None = None,
        inputs: Mapping[Any, str] | Sequence[Any] | None = None,
        elements: Sequence[Mapping[str, Any]] = (),
        channels: Mapping[str, Any] | None = None,
        shapes: Sequence[Mapping[str, Any]] = (),
        define: Mapping[Any, Any] | None = None,
        extends: str | None = None,
        roads: Mapping[Any, Mapping[str, Any]] | None = None,
        comfort: Mapping[str, Any] | None = None,
        states: Mapping[Any, Mapping[str, Any]] | None = None,
        tables: Mapping[Any, Mapping[str, Any]] | None = None,
        units: str | None = None,
    ) -> None:
        self._definition = _as_text(
            {
                **({"extends": extends} if extends else {}),
                "name": name,
                **({"units": units} if units else {}),
                **({"tables": tables} if tables else {}),
                "coordinates": coordinates or {},
                **({"states": states} if states else {}),
                "parameters": parameters or {},
                "inputs": inputs or {},
                "kinetic": kinetic,
                "potential": potential,
                "elements": elements,
                "channels": channels or {},
                **({"define": define} if define else {}),
                **({"roads": roads} if roads else {}),
                **({"comfort": comfort} if comfort else {}),
                **({"shapes": shapes} if shapes else {}),
            },
            [str(table) for table in tables or ()],
        )
        describe(Definition.parse(with_tables_read(self._definition)))

    def to_dict(self) -> dict[str, Any]:
        """Return the model as a study file holds it."""
        return dict(copy.deepcopy(self._definition))

    def __repr__(self) -> str:
        return f"<jounce.Model {self._definition['name']!r}>"


def _as_text(value: Any, tables: Sequence[str]) -> Any:
    if isinstance(value, Mapping):
        return {str(_as_text(key, tables)): _as_text(item, tables) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item, tables) for item in value]
    if isinstance(value, np.ndarray | np.generic):
        return _as_text(value.tolist(), tables)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "free_symbols") and not isinstance(value, type):  # A table's Function is a class.
        from jounce.mechanics.symbolic import to_text

        return to_text(value, tables)
    return value
