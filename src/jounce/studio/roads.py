"""Writing out the road that each wheel, or each side, now meets."""

from __future__ import annotations

from jounce.studio.forms.signals import DEFAULT_ROAD, FLAT
from jounce.studio.wire.base import StudyData
from jounce.study import Study


def split_road(study: Study, *, by_side: bool) -> StudyData:
    """Return the study with a road for each wheel, or for each side. A side's is that of its front wheel."""
    road, wheels = study.setup.road, study.setup.model.wheels
    if road is None or road.chosen_mode == "independent":
        return study.data
    typed, own = study.data.get("road", {}), {}
    for wheel in wheels:
        shared, key = road.key_of(wheel), wheel.side if by_side else wheel.key
        signal = typed.get(shared)
        if signal is None:
            signal = DEFAULT_ROAD if shared == "profile" else FLAT
        if key and key not in own:
            own[key] = road.written_out(signal, wheel, wheels, study.setup.values)
    kept = {key: value for key, value in typed.items() if key not in map(road.key_of, wheels)}
    mode = {} if by_side else {"mode": "independent"}
    return study.with_values({("road",): kept | mode | own}).data if own else study.data
