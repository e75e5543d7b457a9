"""A run and a measured log are judged for comfort in these same words."""

from __future__ import annotations

from jounce import units
from jounce.measures.vibration import HIGH_CREST, reactions

METHOD = (
    "Accelerations are weighted as in ISO 2631-1 for a seated person: Wk vertically, Wd fore-aft and sideways, "
    "and We in pitch and roll. The total value is the root of the sum of the squared RMS values, with pitch "
    "times 0.4 m/rad and roll times 0.63 m/rad. The comfort bands overlap, and are indications, not limits."
)
NOT_SUSTAINED = (
    "Go by VDV: without sustained roughness, RMS depends on the duration and no comfort band applies."
)


def judgment(total: float, crest: float | None, whose: str = "") -> str:
    """Say how people are likely to react to sustained vibration of this size."""
    value = f"Total value{whose and f' ({whose})'} {units.show(total, units.ACCELERATION, 3)}"
    shocks = f" With a crest factor above {HIGH_CREST:g}, RMS understates the shocks: see VDV and MTVV."
    return f"{value}: {' to '.join(reactions(total))}." + shocks * ((crest or 0) > HIGH_CREST)
