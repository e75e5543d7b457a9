"""`Model` lets users write a model of their own in Python."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from jounce.models.custom.definition import Definition
from jounce.models.custom.describe import describe


class Model:
    """A model is a system's energies and force elements, to give to `Study(model=...)`.

    An expression is text or a SymPy expression, whose symbols are matched by name. The rate of `x` is `x_rate`.

    Args:
        name: What results call the model.
        coordinates: Each coordinate's unit.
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
        coordinates: Mapping[Any, str] | None = None,
        kinetic: Any = 0,
        potential: Any = 0,
        parameters: Mapping[Any, float | str] | None = None,
        inputs: Mapping[Any, str] | None = None,
        elements: Sequence[Mapping[str, Any]] = (),
        channels: Mapping[str, Any] | None = None,
        shapes: Sequence[Mapping[str, Any]] = (),
        define: Mapping[Any, Any] | None = None,
        extends: str | None = None,
        roads: Mapping[Any, Mapping[str, Any]] | None = None,
        comfort: Mapping[str, Any] | None = None,
        states: Mapping[Any, Mapping[str, Any]] | None = None,
    ) -> None:
        self._definition = _as_text(
            {
                **({"extends": extends} if extends else {}),
                "name": name,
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
            }
        )
        describe(Definition.parse(self._definition))

    def to_dict(self) -> dict[str, Any]:
        """Return the model as a study file holds it."""
        return dict(copy.deepcopy(self._definition))

    def __repr__(self) -> str:
        return f"<jounce.Model {self._definition['name']!r}>"


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    if hasattr(value, "free_symbols"):
        from jounce.mechanics.symbolic import to_text

        return to_text(value)
    return value
