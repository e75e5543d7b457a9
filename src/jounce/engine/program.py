"""A program holds a system's generated functions, ready to evaluate with NumPy or to compile."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from jounce.arrays import Floats
from jounce.engine import cache, curve, table
from jounce.mechanics.layout import Layout, Switch


def _atan2(y: Any, x: Any) -> Any:
    angle = np.arctan2(np.real(y), np.real(x))
    if not (np.iscomplexobj(x) or np.iscomplexobj(y)):
        return angle
    return angle + 1j * (np.real(x) * np.imag(y) - np.real(y) * np.imag(x)) / np.real(x * x + y * y)


_NAMES = "sin cos tan asin acos atan sinh cosh tanh exp log sqrt where inf nan"
ON_ARRAYS = {name: getattr(np, name) for name in _NAMES.split()} | {"atan2": _atan2}
ON_ARRAYS |= {"lookup": curve.lookup, "area": curve.area, "interpolated": table.interpolated}
_COMPLEX_STEP = 2.0**-200


def _simplest(rows: Floats) -> list[Any]:
    if rows.shape[1] == 1:
        return list(rows[:, 0])
    is_shared = (rows == rows[:, :1]).all(axis=1).tolist()
    return [row[0] if shared else row for row, shared in zip(rows, is_shared, strict=True)]


class Program:
    def __init__(self, source: str) -> None:
        self.source = source
        self.key = cache.digest(source)
        self._module = self.bound_to(ON_ARRAYS)
        fields = self._module["LAYOUT"]
        self.layout = Layout(**fields | {"switches": tuple(Switch(*item) for item in fields["switches"])})
        self.parameters: tuple[str, ...] = self._module["PARAMETERS"]
        self.sizes: dict[str, int] = self._module["SIZES"]
        self.affine: tuple[int, ...] = self._module["AFFINE"]

    def __repr__(self) -> str:
        return f"Program({self.key})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Program, (self.source,)

    def bound_to(self, mathematics: Mapping[str, Any]) -> dict[str, Any]:
        """Gives the generated module, with these as its elementary functions."""
        module = dict(mathematics, __name__="jounce_generated")
        exec(compile(self.source, "<generated>", "exec"), module)
        return module

    def constants(self, values: Mapping[str, ArrayLike]) -> Floats:
        """Gives the constants p that the other functions take. Arrays of values give a column per design."""
        return self._call("constants", [np.float64(values[name]) for name in self.parameters])  # type: ignore[arg-type]

    def evaluate(self, function: str, x: ArrayLike, u: ArrayLike, p: Floats) -> Floats:
        """Evaluates one generated function with NumPy. Axes after the first broadcast."""
        return self._call(function, x, u, p)

    def slopes(
        self, function: str, x: Floats, u: Floats, p: Floats, *, count: int, of: str = "x", side: int = 1
    ) -> Floats:
        """Gives a function's slopes in the first `count` entries of x or u, exact to roundoff by the complex step.

        The arguments have a column per point, or one for all; the result is (points, outputs, count).
        At a kink it is the slope on the positive or negative `side` of each variable.
        """
        points = max(x.shape[1], u.shape[1], p.shape[1])
        # Plain numbers, where all points share them, are quicker than arrays.
        arguments: dict[str, Any] = {"x": _simplest(x), "u": _simplest(u), "p": _simplest(p)}
        step, varied = side * _COMPLEX_STEP, x if of == "x" else u
        nudges = 1j * step * np.eye(count)
        rows = arguments[of]
        rows[:count] = map(np.add, rows, nudges[..., None]) if points > 1 else varied[:count] + nudges
        out = self._outputs(function, *arguments.values())
        slopes = np.empty((len(out), count, points))
        for row, value in zip(slopes if points > 1 else slopes[..., 0], out, strict=True):
            row[:] = value.imag
        return np.multiply(slopes.transpose(2, 0, 1), 1 / step, order="C")

    def _outputs(self, function: str, *arguments: ArrayLike | Sequence[ArrayLike]) -> list[Any]:
        out: list[Any] = [0.0] * self.sizes[function]
        with np.errstate(all="ignore"):
            self._module[function](*arguments, out)
        return out

    def _call(self, function: str, *arguments: ArrayLike | Sequence[ArrayLike]) -> Floats:
        out = self._outputs(function, *arguments)
        try:
            return np.array(out)
        except ValueError:  # some outputs vary and some do not
            return np.array(np.broadcast_arrays(*out))
