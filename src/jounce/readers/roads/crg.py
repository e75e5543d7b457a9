"""An OpenCRG road has its heights on a grid, with u along a reference line and v to its left.

The line's course on the map is not read, because the cars drive straight ahead.
"""

import math
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from jounce.readers.roads.crg_file import SETTINGS, Grid, Header, parse
from jounce.readers.tables.blocks import Array
from jounce.readers.text import file_fault
from jounce.units import quoted

_ROAD, _OPTIONS, _MODIFIERS = SETTINGS
_LONG_SECTION = re.compile(
    r"LONG SECTION ?(?:AT V ?= ?([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:E[-+]?\d\d?\d?)?)|(\d{1,9}))"
)
_KEEP_MISSING, _ZERO_MISSING, _COPY_INWARD = range(3)
_NO_BORDER, _ZERO_BORDER, _HOLD_BORDER, _REPEAT, _MIRROR = range(5)
_ROUNDOFF = 1e-6  # m
_TALLEST = 1e7  # m


@dataclass(frozen=True, eq=False)
class Surface:
    """A surface has the height `grid[i, j]` at `along[i]` and `across[j]`, above a line's `level` and `banking`."""

    path: Path
    description: str
    along: Array
    across: Array
    grid: Grid
    level: Array
    banking: Array
    border: int
    border_offset: float
    fades: tuple[float, float]  # the lengths over which the grid fades in and out

    def covers(self, lateral: float) -> bool:
        """Tell whether the surface reaches this far sideways. A single long section stands for any width."""
        right, left = self.across[[0, -1]]
        return bool(right == left or right - _ROUNDOFF <= lateral <= left + _ROUNDOFF)

    @property
    def extent(self) -> str:
        return f"{self.across[0]:g} to {self.across[-1]:g} m"

    def track(self, lateral: float) -> Array:
        """Return the heights along the line that is `lateral` meters to the left of the reference line."""
        if self.border == _NO_BORDER and not self.covers(lateral):
            problem = f"The track at {lateral:g} m is off the surface, which reaches from {self.extent}"
            raise file_fault(self.path, problem, "Change `offset`")
        heights = self.heights(lateral)
        if (missing := ~(np.abs(heights) < _TALLEST)).any():
            problem = f"The surface has no usable height at u = {self.along[missing.argmax()]:g} m, v = {lateral:g} m"
            raise file_fault(self.path, problem, "Move the track with `offset`, or fill the hole")
        return heights

    @np.errstate(all="ignore")
    def heights(self, lateral: float) -> Array:
        """Return the same heights as `track`, with NaN where there is none."""
        is_inside, (right, left) = self.covers(lateral), self.across[[0, -1]]
        if not is_inside and self.border == _ZERO_BORDER:
            return np.full(len(self.along), self.border_offset)
        if not is_inside and self.border in (_REPEAT, _MIRROR):
            laps, rest = divmod(lateral - right, left - right)
            lateral, is_inside = left - rest if self.border == _MIRROR and laps % 2 else right + rest, True
        place = float(np.interp(lateral, self.across, np.arange(len(self.across))))
        column = math.floor(place + 1e-9)
        heights = self.grid[:, column].astype(float)
        if (share := place - column) > 1e-9:
            heights += share * (self.grid[:, column + 1] - heights)
        heights += self.level + self.banking * np.clip(lateral, right, left)
        for length, end in zip(self.fades, (0, -1), strict=True):
            if length > 0:
                rest = self.level[end]
                heights = rest + (heights - rest) * np.minimum(abs(self.along - self.along[end]) / length, 1)
        return heights if is_inside else heights + self.border_offset


@np.errstate(all="ignore")
def read_crg(path: Path, data: bytes) -> Surface:
    """Read a surface and apply the file's modifiers, or the default ones if it has no such section."""
    header, stored = parse(path, data)
    first, step = _rows(header, len(stored))
    places, across = _long_sections(header)

    def scale(name: str, *, positive: bool = False) -> float:
        return header.number(_MODIFIERS, f"SCALE_{name}", 1.0, positive=positive)

    along = first + np.arange(len(stored)) * (step * scale("LENGTH", positive=True))
    if not (np.diff(along) > 0).all():
        raise file_fault(path, "The rows are too close together to tell apart", "Correct the increment")
    grid = stored[:, places] * stored.dtype.type(scale("Z_GRID"))
    _fill(header, grid)
    banking = np.nan_to_num(_column(header, stored, "BANKING", "B"), nan=0.0) * scale("BANKING")
    surface = Surface(
        path,
        f"Read {len(along)} by {len(across)} heights from {path.name} (OpenCRG, {header.encoding}).",
        along,
        across * scale("WIDTH", positive=True),
        grid,
        _level(header, stored, step, scale("SLOPE") * scale("LENGTH")),
        banking,
        header.mode(_OPTIONS, "BORDER_MODE_V", _HOLD_BORDER, _MIRROR),
        header.number(_OPTIONS, "BORDER_OFFSET_V"),
        (header.number(_OPTIONS, "BORDER_SMOOTH_UBEG"), header.number(_OPTIONS, "BORDER_SMOOTH_UEND")),
    )
    return replace(surface, level=surface.level + _lift(header, surface))


def _rows(header: Header, count: int) -> tuple[float, float]:
    """Return the first row's u and the step between rows."""
    if not (step := header.number(_ROAD, "REFERENCE_LINE_INCREMENT", positive=True)):
        raise file_fault(header.path, "$ROAD_CRG has no REFERENCE_LINE_INCREMENT", "Add the rows' spacing")
    first = header.number(_ROAD, "REFERENCE_LINE_START_U")
    last = header.number(_ROAD, "REFERENCE_LINE_END_U", first + (count - 1) * step)
    stated = round((last - first) / step) + 1
    if count != stated or count < 2:
        problem = f"The file holds {count} rows of heights, where its header calls for {max(stated, 2)}"
        remedy = "It has more rows than it says: correct REFERENCE_LINE_END_U or the increment"
        raise file_fault(header.path, problem, remedy if count > stated else "It may be cut short")
    return first, step


def _long_sections(header: Header) -> tuple[list[int], Array]:
    """Return the columns that hold heights, from right to left, and the v of each."""
    found = {}
    for index, (name, unit, line) in enumerate(header.columns):
        match = _LONG_SECTION.fullmatch(name)
        if name.startswith("LONG SECTION") and not (match and unit in ("M", "")):
            problem = f"The column {quoted(f'{name},{unit}'.lower())} is not understood"
            remedy = "Write `long section 1,m` or `long section at v = -1.5,m`, with heights in meters"
            raise file_fault(header.path, problem, remedy, line)
        if match:
            found[index] = match
    if not found:
        raise file_fault(header.path, "The file has no long sections", "Export the surface's heights too")
    gaps = len(found) - 1
    right, left = (header.number(_ROAD, f"LONG_SECTION_V_{side}", math.nan) for side in ("RIGHT", "LEFT"))
    step = header.number(_ROAD, "LONG_SECTION_V_INCREMENT", (left - right) / gaps if gaps else 0.0)
    if math.isnan(right):
        right = -gaps * step / 2 if math.isnan(left) else left - gaps * step
    across = np.array([float(m[1]) if m[1] else right + (int(m[2]) - 1) * step for m in found.values()])
    order = np.argsort(across)
    if not ((np.abs(across) < _TALLEST).all() and (np.diff(across[order]) > 0).all()):
        remedy = "Give LONG_SECTION_V_RIGHT and LONG_SECTION_V_INCREMENT, or each column its own v"
        raise file_fault(header.path, "The long sections do not each have a place across the road", remedy)
    return np.array(list(found))[order].tolist(), across[order]


def _column(header: Header, stored: Grid, name: str, letter: str) -> Array:
    """Return the reference line's slope or banking. Without a column, it is the header's first value throughout."""
    for index, column in enumerate(header.columns):
        if column[0] == f"REFERENCE LINE {name}":
            return stored[:, index].astype(float)
    return np.full(len(stored), header.number(_ROAD, f"REFERENCE_LINE_START_{letter}"))


def _level(header: Header, stored: Grid, step: float, scale: float) -> Array:
    start = header.number(_ROAD, "REFERENCE_LINE_START_Z")
    rise = np.concatenate([[0.0], np.cumsum(_column(header, stored, "SLOPE", "S")[1:]) * step])
    has_slope = any(name == "REFERENCE LINE SLOPE" for name, _, _ in header.columns)
    if has_slope:
        end = header.number(_ROAD, "REFERENCE_LINE_END_Z", start + rise[-1])
        rise += np.linspace(0, end - start - rise[-1], len(rise))
    return np.asarray(start + scale * rise)


def _fill(header: Header, grid: Grid) -> None:
    """Fill the ragged edges. A hole inside a row stays."""
    default = _KEEP_MISSING if _MODIFIERS in header.sections else _COPY_INWARD
    mode = header.mode(_MODIFIERS, "GRID_NAN_MODE", default, _COPY_INWARD)
    offset = header.number(_MODIFIERS, "GRID_NAN_OFFSET")
    for side in (grid, grid[:, ::-1]) if mode != _KEEP_MISSING and np.isnan(grid[:, [0, -1]]).any() else ():
        outside = np.logical_and.accumulate(np.isnan(side), axis=1)
        edge = side[np.arange(len(side)), outside.argmin(axis=1), None] if mode == _COPY_INWARD else 0.0
        np.copyto(side, edge + offset, where=outside)


def _lift(header: Header, surface: Surface) -> float:
    """Return what the modifiers add to every height."""
    modifiers = header.sections.get(_MODIFIERS)
    if modifiers is not None and not any(key.startswith("REFPOINT_") for key in modifiers):
        return header.number(_MODIFIERS, "REFLINE_OFFSET_Z")

    def place(name: str, axis: Array, default: float) -> float:
        key = f"REFPOINT_{name}"
        if f"{key}_FRACTION" not in (modifiers or ()):
            return header.number(_MODIFIERS, key, default)
        share, offset = (header.number(_MODIFIERS, f"{key}_{part}") for part in ("FRACTION", "OFFSET"))
        return float(axis[0] + share * (axis[-1] - axis[0]) + offset)

    u, v = place("U", surface.along, surface.along[0]), place("V", surface.across, 0.0)
    height = float(np.interp(u, surface.along, surface.heights(v)))
    return header.number(_MODIFIERS, "REFPOINT_Z") - (height if math.isfinite(height) else 0.0)
