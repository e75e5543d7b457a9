"""One least-squares problem, solved with SciPy, with CasADi and with JAX. Each function returns work to be timed.

All three get the same equations, the logarithms of the positive values as their unknowns, and the channels' weights.
CasADi and JAX take RK4 steps on an input that is sampled beforehand, and compile before the clock starts.
"""

import bisect
import functools
import os
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass

import casadi
import jax
import jax.numpy as jnp
import numpy as np
from scipy.integrate import solve_ivp
from scipy.interpolate import CubicSpline
from scipy.optimize import approx_fprime, least_squares

jax.config.update("jax_enable_x64", True)
# Without this, XLA dispatches each small operation of a loop by itself, and takes many times as long.
os.environ["XLA_FLAGS"] = "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=1000000000"
# A search ends once the cost changes by less than this share, which is as early as still reaches the optimum.
ENOUGH = 1e-3


@dataclass(frozen=True)
class Problem:
    """`rates(x, u, p, larger)` and `outputs(x, rates, p)` are of plain sequences; `larger` is the library's maximum.

    `inputs` and `measured` are by [time, channel], and `weights` too. A value that starts at zero is an offset.
    """

    rates: Callable
    outputs: Callable
    states: int
    time: np.ndarray
    inputs: np.ndarray
    start: np.ndarray
    measured: np.ndarray = None
    weights: np.ndarray = None

    def values(self, z, exp=np.exp):
        return [start * exp(z[i]) if start else 0.01 * z[i] for i, start in enumerate(self.start.tolist())]

    def stages(self, steps):
        """The inputs at each half step, by [interval, half step, input]."""
        within = np.linspace(0, self.time[1], 2 * steps + 1)
        return CubicSpline(self.time, self.inputs)(self.time[:, None] + within)

    def interval(self, x, stages, p, steps, larger, vector):
        """The state one sample later, and the outputs now."""
        h = self.time[1] / steps

        def f(x, half):
            u = [stages[half, i] for i in range(self.inputs.shape[1])]
            return vector(self.rates([x[i] for i in range(self.states)], u, p, larger))

        outputs = vector(self.outputs(x, f(x, 0), p))
        for step in range(steps):
            k1 = f(x, 2 * step)
            k2 = f(x + h / 2 * k1, 2 * step + 1)
            k3 = f(x + h / 2 * k2, 2 * step + 1)
            x = x + h / 6 * (k1 + 2 * k2 + 2 * k3 + f(x + h * k3, 2 * step + 2))
        return x, outputs


def with_scipy(problem, deadline, method="LSODA", tolerance=1e-6):
    """The spline is evaluated in plain floats, which is several times faster than calling it.

    Past the `deadline` it raises TimeoutError.
    """
    times = problem.time.tolist()
    pieces = CubicSpline(problem.time, problem.inputs).c.transpose(1, 2, 0).tolist()

    def rates(t, x, p):
        piece = min(bisect.bisect_right(times, t), len(pieces)) - 1
        s = t - times[piece]
        return problem.rates(
            x.tolist(), [((a * s + b) * s + c) * s + d for a, b, c, d in pieces[piece]], p, max
        )

    @functools.lru_cache(1)  # The differences start from the point that was just tried.
    def residuals(*z):
        if time.perf_counter() > deadline:
            raise TimeoutError
        p, span = [float(value) for value in problem.values(z)], problem.time[[0, -1]]
        options = {"args": (p,), "rtol": tolerance, "atol": 1e-3 * tolerance}
        x = solve_ivp(rates, span, np.zeros(problem.states), method, problem.time, **options).y
        outputs = problem.outputs(x, problem.rates(x, problem.inputs.T, p, np.maximum), p)
        return ((np.transpose(outputs) - problem.measured) * problem.weights).ravel()

    # A difference must be well above the solver's error.
    steps = np.where(problem.start, 1, 100) * tolerance**0.5
    return _search(
        problem, lambda z: residuals(*z), lambda z: approx_fprime(z, lambda z: residuals(*z), steps)
    )


def _search(problem, residuals, jacobian):
    start = np.zeros(len(problem.start))
    return lambda: problem.values(least_squares(residuals, start, jacobian, ftol=ENOUGH).x)


def _casadi_residuals(problem, steps):
    stages = problem.stages(steps)
    x = casadi.SX.sym("x", problem.states)
    u, p = casadi.SX.sym("u", *stages.shape[1:]), casadi.SX.sym("p", len(problem.start))
    after = problem.interval(x, u, casadi.vertsplit(p), steps, casadi.fmax, casadi.vcat)
    whole = casadi.Function("interval", [x, u, p], after, {"cse": True}).mapaccum(len(stages))
    z = casadi.MX.sym("z", len(problem.start))
    values = casadi.vcat(problem.values(z, casadi.exp))
    _, outputs = whole(np.zeros(problem.states), np.hstack(stages), values)
    return z, casadi.vec((outputs - problem.measured.T) * problem.weights.T)


def with_casadi(problem, steps):
    """Single shooting by `mapaccum`, with exact Jacobians, compiled to C where there is a compiler.

    CasADi's example of system identification hands these to Ipopt, as a Gauss-Newton Hessian. Here they go to
    `least_squares`, which needs no separate gradient.
    """
    z, residuals = _casadi_residuals(problem, steps)
    compiled = (
        {"jit": True, "compiler": "shell", "jit_options": {"flags": ["-O2"]}} if shutil.which("gcc") else {}
    )
    f = casadi.Function("residuals", [z], [residuals], compiled)
    forward = casadi.jtimes(residuals, z, casadi.DM.eye(z.numel()).full())
    jacobian = casadi.Function("derivatives", [z], [casadi.densify(forward)], compiled)

    def called(function):
        """Its buffer spares the conversion of a large result, which would take longer than the work."""
        buffer, evaluate = function.buffer()

        def call(z):
            z, result = np.ascontiguousarray(z), np.empty(function.size_out(0)[::-1])
            buffer.set_arg(0, memoryview(z))
            buffer.set_res(0, memoryview(result))
            evaluate()
            return result.T.squeeze()

        return call

    return _search(problem, called(f), called(jacobian))


def simulated(problem, stages, p, steps):
    def advance(x, stages):
        return problem.interval(x, stages, p, steps, jnp.maximum, jnp.stack)

    return jax.lax.scan(advance, jnp.zeros(problem.states), stages)[1]


def with_jax(problem, steps):
    """`lax.scan` and its forward derivatives, each under `jit`, for `least_squares`."""
    stages = jnp.asarray(problem.stages(steps))

    def residuals(z, stages):
        outputs = simulated(problem, stages, problem.values(z, jnp.exp), steps)
        return ((outputs - problem.measured) * problem.weights).ravel()

    f, jacobian = jax.jit(residuals), jax.jit(jax.jacfwd(residuals))
    return _search(problem, lambda z: np.asarray(f(z, stages)), lambda z: np.asarray(jacobian(z, stages)))
