"""4,096 linear half cars on the bump, on two threads, against heyoka, JAX and Diffrax. Compiling is not timed."""

import os

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"

import diffrax
import jax
import jax.numpy as jnp
import numpy as np
import peers
import taylor
from scipy.interpolate import make_interp_spline
from timing import best_times, report

import jounce

jax.config.update("jax_enable_x64", True)

DAMPING = np.linspace(1000, 6000, 64)
FRONT, REAR = (grid.ravel() for grid in np.meshgrid(DAMPING, DAMPING, indexing="ij"))
METRICS = ["rms.heave_acceleration", "peak.travel_front"]
STEP = 0.001


def roads(t):
    return [
        jnp.where(
            (start < t) & (t < start + 0.25), 0.025 * (1 - jnp.cos(2 * jnp.pi * (t - start) / 0.25)), 0.0
        )
        for start in (0.5, 0.8)
    ]


def watched(x, *damping):
    return peers.half_car_rates(x, 0.0, 0.0, *damping)[1], x[0] + 1.2 * x[2] - x[4]


def metrics(acceleration, travel, xp):
    return xp.sqrt(xp.trapezoid(acceleration**2, dx=STEP) / 5), xp.abs(travel).max()


def by_scan(*damping):
    """RK4, with the metrics carried along so that no trajectory is stored."""

    def slope(x, t):
        return jnp.stack(peers.half_car_rates(x, *roads(t), *damping))

    def step(carry, t):
        x, squares, last, peak = carry
        k1 = slope(x, t)
        k2 = slope(x + STEP / 2 * k1, t + STEP / 2)
        k3 = slope(x + STEP / 2 * k2, t + STEP / 2)
        x = x + STEP / 6 * (k1 + 2 * k2 + 2 * k3 + slope(x + STEP * k3, t + STEP))
        acceleration, travel = watched(x, *damping)
        squares += STEP / 2 * (last**2 + acceleration**2)
        return (x, squares, acceleration, jnp.maximum(peak, abs(travel))), None

    zero = jnp.zeros_like(damping[0])
    (_, squares, _, peak), _ = jax.lax.scan(
        step, (jnp.zeros((8, *zero.shape)), zero, zero, zero), peers.TIMES[:-1]
    )
    return jnp.sqrt(squares / 5), peak


def by_diffrax(*damping):
    solution = diffrax.diffeqsolve(
        diffrax.ODETerm(lambda t, x, _: jnp.stack(peers.half_car_rates(x, *roads(t), *damping))),
        diffrax.Tsit5(),
        t0=0.0,
        t1=5.0,
        dt0=None,
        y0=jnp.zeros(8),
        saveat=diffrax.SaveAt(ts=peers.TIMES, fn=lambda t, x, _: watched(x, *damping)),
        stepsize_controller=diffrax.PIDController(rtol=1e-6, atol=1e-8, step_ts=peers.CORNERS),
    )
    return metrics(*solution.ys, jnp)


def on_both_cores(batched):
    function = jax.pmap(batched)
    return lambda: np.reshape(function(FRONT.reshape(2, -1), REAR.reshape(2, -1)), (2, -1))


def against_heyoka(probes, truth):
    """The RMS alone, which heyoka can integrate along with the states."""
    vary = {"damping_front": DAMPING, "damping_rear": DAMPING}
    study = jounce.Study("half_car", explore={"vary": vary, "metrics": METRICS[:1]})

    def by_jounce():
        return jounce.explore(study, threads=2)[METRICS[0]]

    def error(work):
        return np.abs(work()[probes] / truth - 1).max()

    def by_heyoka(tolerance, width=16):
        return taylor.batch(tolerance, width, FRONT, REAR, threads=2)

    tolerance = next(t for t in 10.0 ** -np.arange(3, 12) if error(by_heyoka(t)) <= 1e-6)
    forms = [by_heyoka(tolerance, width) for width in (8, 16, 32)]
    ours, *theirs = best_times(by_jounce, *forms, rounds=5, repeats=[4] * 4)
    note = f"errors {error(by_jounce):.1e} and {error(forms[0]):.1e}"
    report("4,096 half cars against heyoka", ours, "heyoka's batch mode", min(theirs), note=note)


def main():
    vary = {"damping_front": DAMPING, "damping_rear": DAMPING}
    study = jounce.Study("half_car", explore={"vary": vary, "metrics": METRICS})

    def by_jounce():
        result = jounce.explore(study, threads=2)
        return np.array([result[name] for name in METRICS])

    probes = [0, 63, 2080, 4032, 4095]
    designs = [(FRONT[i], REAR[i]) for i in probes]
    truth = np.transpose([metrics(*watched(peers.half_car("DOP853", 1e-12, d), *d), np) for d in designs])
    against_heyoka(probes, truth[0])
    works = [by_jounce, on_both_cores(by_scan), on_both_cores(jax.vmap(by_diffrax))]
    # The peers' peak is that of their samples, and Jounce's lies between them.
    travels = [watched(peers.half_car("DOP853", 1e-12, d), *d)[1] for d in designs]
    peaks = [abs(make_interp_spline(peers.TIMES, y, 5)(np.linspace(0, 5, 500_001))).max() for y in travels]
    truths = [np.array([truth[0], peaks]), truth, truth]
    errors = [np.abs(work()[:, probes] / own - 1).max() for work, own in zip(works, truths, strict=True)]
    assert max(errors) <= 1e-6, errors
    ours, *theirs = best_times(*works, rounds=2, repeats=[6, 2, 1])
    for name, time, error in zip(("JAX scan", "Diffrax"), theirs, errors[1:], strict=True):
        note = f"errors {errors[0]:.1e} and {error:.1e}"
        report(f"4,096 half cars against {name}", ours, name, time, note=note)


if __name__ == "__main__":
    main()
