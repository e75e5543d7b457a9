"""A translated function gives what Python gives when it runs the same source."""

import ctypes
import math

import numpy as np
import pytest

from jounce.engine import native
from jounce.engine.compiler.translation import assembly, inline, jit
from jounce.engine.compiler.values import Memory

TABLE = np.array([[1.0, 2.0, 3.0], [5.0, 7.0, 11.0]])
INPUTS = [0.0, -0.0, 1.0, -2.5, 3.0, 7.25, math.inf, math.nan]


def arithmetic(x, out):
    a, b = x[0], x[1]
    out[0], out[1], out[2] = a - b, -a * 2, abs(b) / 4
    out[3], out[4] = min(a, b), max(1, b)
    out[5] = (a != b) + 2 * (a == b) + 4 * (a <= 1.0 < b) + 8 * (not a)
    out[6] = 1 if a > b else 0.5
    out[7] = math.sin(b) if abs(b) < 100 else a**2


def loops(x, out):
    count, total = int(x[0]) if 0 <= x[0] < 100 else 5, 0.0
    for i in range(count + 3, 0, -2):
        if i == 4:
            continue
        total += TABLE[i % 2, i // 2 % 3]
        if total > 20 and x[1] > 0:
            break
    left, right = 1, 2
    while left < 10 or (right < 40 and x[1] < 0):
        left, right = right, left + right
    out[0], out[1] = total, left
    for edge in (x[0], x[1]):
        if edge > 2:
            out[2] = edge
            return
    out[2] = -1


def only_if_needed(x, out):
    out[0] = x[0] > 1 and noted(out)
    out[1] = x[1] > 1 or noted(out)


def noted(out):
    out[2] += 1
    return out[2] < 2


def compiled(function):
    code = assembly({"entry": (function, [Memory("")] * 2)})
    library = native.Library(native.compiled(code, native.host(), thorough=False))
    return ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(library.address("entry"))


@pytest.mark.parametrize("mark", [inline, jit])
@pytest.mark.parametrize("function", [arithmetic, loops, only_if_needed])
def test_a_kernel_does_what_python_does(function, mark):
    kernel = compiled(mark(function))
    for x in np.array(np.meshgrid(INPUTS, INPUTS)).reshape(2, -1).T.copy():
        expected, found = np.zeros(8), np.zeros(8)
        function(x.tolist(), expected)
        kernel(x.ctypes.data, found.ctypes.data)
        assert np.array_equal(found, expected, equal_nan=True), x


def narrowing(x, out):
    total = 0
    total += x[0]


def unknown(x, out):
    out[0] = [x[0]]


@pytest.mark.parametrize(
    ("function", "cause"),
    [(inline(narrowing), "lose"), (inline(unknown), "cannot hold"), (loops, "can branch")],
)
def test_what_cannot_be_translated_is_refused(function, cause):
    with pytest.raises(TypeError, match=cause):
        compiled(function)
