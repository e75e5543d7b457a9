"""This module lays out the record that Python and a kernel share. Arrays of no fixed size are held by address."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

import numpy as np

from jounce.engine.native import has_feature
from jounce.mechanics.layout import Layout

MAX_COORDINATES = 100
MAX_STATES = 2 * MAX_COORDINATES + 4
MAX_INPUTS = 32
MAX_CLOCKS = 16
MAX_SWITCHES = 64
GUARDS_PER_SWITCH = 3

# Designs side by side in a group. With AVX-512's 32 registers, a second vector can run while the first waits;
# with fewer, it would only push the first out into memory.
WIDTH = 16 if has_feature("avx512f") else 4
# The floats of the fast path's queue, and those of each entry that come before its inputs.
QUEUE_ROOM = 4096
ENTRY_HEAD = 5
# A good step for the size of a batch, on any processor.
LANES = 64
# Rows of a trace that are worked on side by side.
ROWS_AT_ONCE = 8
# The row length of a trace. Being fixed, it lets loops along time vectorize; not a power of two, for the caches.
TRACE_ROWS = 8280
MAX_BLOCK = 8000
# A piece is a stretch of a step on which the motion is smooth. A row of a table of pieces is as long as a
# trace's, and holds the values at their starts, then at their middles, then at their ends: each NODE_STRIDE on.
NODE_STRIDE = TRACE_ROWS // 3
MAX_PIECES = NODE_STRIDE - 2 * ROWS_AT_ONCE
# The most pieces that one adaptive step makes.
MAX_PARTS = 1000
EVENT_ROOM = 1024
# A running RMS is taken this many times a second.
MARKS = 1000

EULER, SEMI_IMPLICIT_EULER, RK4, VERLET, ADAPTIVE, STIFF = range(6)
FRICTION, CONTACT, IMPACT, LIMIT, CONSTRAINT, PLANE, ACROSS, CONDITION = range(8)
SWITCH_KINDS = ("friction", "contact", "impact", "limit", "constraint", "plane", "across", "condition")
REVERSE, STICK, SLIP, TOUCHDOWN, RELEASE, BOUNCE = range(6)
EVENT_KINDS = ("reverse", "stick", "slip", "touchdown", "release", "impact")


class Status(IntEnum):
    RUNNING = 0
    OVERFLOW = 1
    STALLED = 2
    NOT_CONVERGED = 3
    PAST_LIMIT = 4
    BAD_FRICTION = 5
    NO_CONSISTENT_MODES = 6
    DEAD_CENTER = 7


def has_step_matrix(layout: Layout, kept: int) -> bool:
    """Tells whether a step of the first `kept` states is one matrix, small enough to beat the equations."""
    return layout.linear and not layout.timed and not layout.hidden and kept == len(layout.states) <= 16


def entry_room(layout: Layout) -> int:
    """Count the floats of an entry in the fast path's queue, before any coefficients of filters."""
    return ENTRY_HEAD + 3 * layout.external_size


def step_matrix_room(size: int, sources: int = 0) -> int:
    """Counts the floats that the short cuts need for each design of `size` states, beside its own."""
    return 4 * (size + 1) * (size + 2) + 3 * sources * (size + 6) + 1


def _fields(kind: str, names: str, *shape: int) -> list[tuple[str, str, tuple[int, ...]]]:
    return [(name, kind, shape) for name in names.split()]


# A wave is a term of two points, its start and end, and no values. Only a spline has curvatures.
TERM = np.dtype(
    _fields("i8", "input points times values curvatures passed even_velocity")
    + _fields("f8", "start amplitude omega chirp phase offset final")
)

_GUARDS = GUARDS_PER_SWITCH * MAX_SWITCHES
MODEL_FUNCTIONS = (
    "derivative",
    "jump",
    "deliver",
    "update",
    "after_step",
    "switches",
    "constraints",
    "momenta",
    "velocities",
    "momentum_rates",
)

WORK = np.dtype(
    # The system.
    _fields(
        "i8",
        "size coordinates inputs switch_count recorded first_acceleration constants "
        + " ".join(MODEL_FUNCTIONS),
    )
    # The inputs: straight lines since the last corner, and how many waves and splines are under way.
    + _fields("i8", "terms term_count waves")
    + _fields("f8", "corner since last_corner")
    + _fields("f8", "level incline", MAX_INPUTS)
    + _fields("f8", "u", 1 + 5 * MAX_INPUTS + 2 * MAX_SWITCHES + MAX_CLOCKS)
    # The clocks: when each first ticks, its period, how often it has ticked, and the next tick of any.
    # The last `discrete` states before the ledger change only then. The last `delayed` of them are not recorded.
    + _fields("i8", "clock_count discrete delayed")
    + _fields("f8", "clock_start clock_period ticks", MAX_CLOCKS)
    + _fields("f8", "next_tick")
    # The times to reach, and where the results go. Times closer than `instant` are the same time.
    + _fields(
        "i8",
        "times time_count reached rows row_count pieces piece_count batch groups perform queue queued entry_room"
        " may_skip states_only status culprit steps started",
    )
    + _fields("f8", "t instant window_start window_end")
    # One step.
    + _fields(
        "i8",
        "method substeps pieces_left forced has_start matrices proven_stable skipped_steps newton_iterations",
    )
    + _fields("f8", "tolerance longest_step longest_piece proposal h factored_h")
    + _fields("f8", "x start end stage rate trial peak scale spare momentum", MAX_STATES)
    # What the rates do between the rows of an adaptive run.
    + _fields("i8", "has_recorded")
    + _fields("f8", "first_rate last_rate least_rate greatest_rate peak_rate unseen", MAX_STATES)
    + _fields("f8", "stages", 7, MAX_STATES)
    + _fields("f8", "dense", 4, MAX_STATES)
    # Inputs that are held in place of their signals: the rows of `Holds`, and the values that are in force.
    + _fields("i8", "holds hold_count holds_passed")
    + _fields("f8", "next_hold")
    + _fields("i8", "is_held", MAX_INPUTS)
    + _fields("f8", "held before_hold", MAX_INPUTS)
    # Switches.
    + _fields("i8", "holding crossed crossings careful_steps event_count")
    + _fields("f8", "before after")
    # The first time at which the outcome of simultaneous impacts hung on their order.
    + _fields("f8", "ambiguous_time")
    + _fields("i8", "is_ambiguous")
    + _fields("i8", "kinds candidate free dependent side", MAX_SWITCHES)
    + _fields("f8", "anchor old_mode lower upper load force residual in_turn", MAX_SWITCHES)
    + _fields("f8", "readings", MAX_SWITCHES, 4)
    + _fields("f8", "guards_start guards_end guards_left guards_middle guards_right slack pace", _GUARDS)
    # How many constraints there are, which come first among the switches, and how near a dead center they are.
    + _fields("i8", "loops weakest")
    + _fields("f8", "least_pivot")
    + _fields("f8", "pivot_peak", MAX_SWITCHES)
    # Friction in a plane.
    + _fields("i8", "planes")
    + _fields("f8", "turning_time")
    + _fields("f8", "heading course shortfall radius compliance", MAX_SWITCHES)
    # Only as much of this is zeroed as a model uses.
    + _fields("f8", "geometry", MAX_SWITCHES * (2 * MAX_COORDINATES + 1))
    # These are written before they are read.
    + _fields("f8", "coupling factors", MAX_SWITCHES, MAX_SWITCHES)
    + _fields("f8", "earlier", MAX_SWITCHES * MAX_COORDINATES)
    + _fields("f8", "events", EVENT_ROOM, 3)
)
# A step of a program's own loop. Python writes `dt` and the `given` inputs. `splits` tells that the last step ended
# where a run's would not have; it was the last of `count` steps of `last_dt` since the time `origin`.
STEP = np.dtype(
    _fields("f8", "is_done dt")
    + _fields("f8", "given", MAX_INPUTS)
    + _fields("f8", "end duration last_dt origin")
    + _fields("i8", "run channels allowance time_count hold_room splits count")
)
_FIELDS: Any = WORK.fields
# What the fast path must rewind, for its next designs, lies before the fields of a step.
CLOCK_BYTES = _FIELDS["method"][1]
ZEROED_BYTES = _FIELDS["geometry"][1]
