"""These warnings give the reasons to doubt a search's result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from jounce import units
from jounce.analyses.optimize.evolution import agree
from jounce.analyses.optimize.reruns import Design
from jounce.analyses.optimize.search import Search
from jounce.errors import ResultWarning
from jounce.study.random_road import seeds_of
from jounce.sweep.designs import design_warnings

# A value this near to an end, as a share of its range, is on it.
_ON_BOUND = 1e-3
# A value is undecided if equally good designs are spread over more of its range than this.
_UNDECIDED = 0.1


def search_warnings(
    search: Search, designs: Sequence[Design], nearest: Design | None
) -> Iterator[ResultWarning]:
    if nearest:
        yield _infeasible(search, nearest)
    elif not designs and search.causes.total() < search.count:
        message = "The best designs all failed when run on their own. Use a shorter step."
        yield ResultWarning("failed_designs", message)
    if search.causes:
        cause, count = search.causes.most_common(1)[0]
        which = "" if count == search.causes.total() else f" for {count:,} of them"
        failed = f"{search.causes.total():,} of the {search.count:,} designs tried failed"
        yield ResultWarning("failed_designs", f"{failed}, and were passed over. The cause{which}: {cause}.")
    if not search.last.has_settled and (designs or nearest):
        message = (
            f"The search had not settled by generation {len(search.history):,}, so better designs may exist."
        )
        yield ResultWarning("not_settled", f"{message} Raise `optimize.generations`.")
    shown = [nearest] if nearest else designs
    yield from _on_bounds(search, shown)
    if designs and search.last.has_settled and len(search.goals.signs) == 1:
        yield from _undecided(search)
    shared = list(design_warnings(search.space.designs))
    yield from shared
    yield from (c for c in _of_the_runs(shown) if all(c.code != other.code for other in shared))


def within_scatter(search: Search, designs: Sequence[Design], own: Design | None) -> Iterator[ResultWarning]:
    """Warn if all that a search on one generated road gains over the study is less than another seed would change."""
    roads = {seeds_of(study.setup) for study in search.space.designs.conditions} - {frozenset()}
    if not (designs and own) or own.excess or len(roads) != 1:
        return
    best = np.min([design.costs for design in designs], axis=0)
    gains = dict(zip(search.goals.signs, own.costs - best, strict=True))
    name = max(gains, key=lambda name: gains[name] / (own.scatter.get(name) or 1e-300))
    if 0 < gains[name] < own.scatter.get(name, 0.0):
        gain, scatter = (
            units.readable(float(f"{v:.2g}"), search.goals.kinds[name])
            for v in (gains[name], own.scatter[name])
        )
        yield ResultWarning(
            "within_scatter",
            f"The search gains {gain} in `{name}`, which varies by about {scatter} from seed to seed, so it may "
            "be tuned to this one road. Use a longer road, several seeds as cases, or an `expected` metric.",
        )


def _infeasible(search: Search, nearest: Design) -> ResultWarning:
    broken = []
    for name, limit in search.goals.limits.items():
        values, kind = nearest.by_case[name], search.goals.kinds[name]
        if (excess := limit.excess(values)).max() > 0:
            case = f" in the case '{search.space.cases[excess.argmax()]}'" if search.space.cases else ""
            value = units.readable(values[excess.argmax()], kind)
            by = units.readable(excess.max() * limit.size, kind)
            broken.append(f"{name} is {value}{case}, and must be {limit.text(kind)} (it misses by {by})")
    return ResultWarning(
        "infeasible",
        f"No design meets the limits. The nearest has {search.space.shown(nearest.place)}: "
        f"{'; '.join(broken)}. Ease a limit, widen a range or vary something more.",
    )


def _on_bounds(search: Search, designs: Sequence[Design]) -> Iterator[ResultWarning]:
    found = []
    for column, varied in enumerate(search.space.varied):
        if not varied.axis.kind or (varied.choices is not None and len(varied.choices) == 2):
            continue  # These have no order, or nothing but ends.
        places = np.array([design.place[column] for design in designs])
        for side, end, value in (("lower", 0, varied.low), ("upper", 1, varied.high)):
            count = np.count_nonzero(np.abs(places - end) <= _ON_BOUND)
            if count and search.space.can_widen(varied, end):
                among = f", in {count} of the {len(designs)} designs" if len(designs) > 1 else ""
                bound = units.readable(value, varied.kind)
                found.append(f"{varied.name} is on its {side} bound, {bound}{among}")
    if found:
        yield ResultWarning("on_bound", f"A wider range may hold a better design: {'; '.join(found)}.")


def _undecided(search: Search) -> Iterator[ResultWarning]:
    """Warn of a value that is spread out among those designs of the last generation that are as good as the best."""
    last, best = search.last.population, search.last.best
    equals = (
        last[np.array([agree(np.append(cost, best.costs)) for cost in last.costs]) & (last.excess == 0)]
        + best
    )
    for varied, places in zip(search.space.varied, equals.places.T, strict=True):
        if np.ptp(places) > _UNDECIDED:
            low, high = map(varied.axis.text, np.sort(varied.values(places))[[0, -1]])
            reason = f"designs from {low} to {high} are as good"
            yield ResultWarning("undecided", f"The objective does not decide {varied.name}: {reason}.")


def _of_the_runs(designs: Sequence[Design]) -> Iterator[ResultWarning]:
    """Yield each warning code once, in the words of the first design that has it."""
    by_code: dict[str, dict[int, str]] = {}
    for number, design in enumerate(designs):
        for warning in design.warnings:
            by_code.setdefault(warning.code, {}).setdefault(number, warning.message)
    for code, messages in by_code.items():
        first, message = next(iter(messages.items()))
        among = f"In {len(messages)} of the {len(designs)} designs. In design {first}: "
        yield ResultWarning(code, message if len(designs) == 1 else among + message)
