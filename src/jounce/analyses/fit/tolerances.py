"""This module turns a fit's intervals into a tolerance study, which shows what they mean for each metric."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jounce.analyses.fit.outcome import Fit, FittedValue
from jounce.study import Study

# 95 % of a normal distribution lies within this many standard deviations of its mean.
_DEVIATIONS = 1.959964
# No draw reaches a bound that is this many away.
_REACH = 6


def tolerance_study(fit: Fit, samples: int) -> Study:
    """Return the fitted study with an `explore` section that draws the values jointly, from within their intervals.

    A record's own values, such as its offsets, are not the machine's. Those without an interval stay as they are.
    """
    drawn = {index: value for index, value in enumerate(fit.values) if value.record is None and _std(value)}
    vary: dict[str, dict[str, Any]] = {}
    for index, value in drawn.items():
        others = {drawn[i].name: round(float(fit.correlation[index, i]), 8) for i in drawn if i < index}
        vary[value.name] = own = dict[str, Any](mean=value.value, std=_std(value))
        ends = zip(("min", "max"), value.bounds, strict=True)
        own |= {key: end for key, end in ends if abs(end - value.value) < _REACH * _std(value)}
        own |= {"correlation": others} if others else {}
    kept = {
        key: item
        for key, item in (fit.fitted.data.get("explore") or {}).items()
        if key in ("metrics", "seed")
    }
    notes = "\n".join([fit.fitted.spec.notes, *omissions(fit)]).strip()
    noted = fit.fitted.with_values({("notes",): notes or None})
    return noted.with_values({("explore",): {"samples": samples, "vary": vary, **kept}}) if vary else noted


def _std(value: FittedValue) -> float:
    """Return the deviation that gives a value's interval, or 0 if it has none or sits on a bound."""
    if value.low is None or value.high is None or value.on_bound:
        return 0.0
    return max(value.high - value.value, value.value - value.low) / _DEVIATIONS


def has_intervals(fit: Fit) -> bool:
    """Tell whether any value of the machine itself can be drawn from its interval."""
    return any(_std(value) for value in fit.values if value.record is None)


def omissions(fit: Fit) -> Iterator[str]:
    """Say which fitted values the tolerance study leaves out."""
    shared = [value for value in fit.values if value.record is None]
    if not has_intervals(fit):
        yield "There is no tolerance study, because no value of the machine itself has an interval clear of its bounds."
    elif held := ", ".join(f"`{value.name}`" for value in shared if not _std(value)):
        yield (
            f"The tolerance study does not draw {held}, which the fit left undetermined or on a bound. So the "
            "spread of a metric may be too small."
        )
