"""This module suggests which of a model's inputs and channels each column of a log has measured."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from jounce.models.description import Description
from jounce.models.logger_words import MEANINGS
from jounce.readers.tables.headings import Heading
from jounce.readers.tables.roles import measures
from jounce.study.logs import kinds_of

_PLACES = {"front", "rear", "left", "right"}
# A heading may have these words beyond those of a name. Any other, as in "Lateral accel", makes it something else.
_FILLERS = {"position", "z", "vertical", "vert", "measured", "sensor", "input"}


def suggested(columns: Mapping[int, Heading], model: Description) -> dict[int, tuple[str, str]]:
    """Return the role and the name for each column that has one likeliest, by the words and the unit of its heading."""
    kinds = kinds_of(model)
    usual = {channel.name for channel in (*model.states, *model.channels, *model.inputs)}
    likeness: dict[tuple[int, str, str], tuple[float, bool]] = {}
    targets = [(role, *item) for role in kinds for item in kinds[role].items()]
    for role, name, kind in targets:
        if role == "channels" and name in kinds["inputs"]:
            continue
        label = model.all_channels[name].label if name in model.all_channels else name
        names = [_meant(re.findall(r"[^\W\d_]+|\d+", text.lower())) for text in (name, label)]
        for index, heading in columns.items():
            if heading.unit and not measures(heading.unit, kind):
                continue
            share = max(_shared(_meant(heading.words), words) for words in names)
            # A unit alone says enough only where the log holds nothing else.
            if share >= 0.5 or (heading.unit and (share or (name in usual and len(columns) == 1))):
                likeness[index, role, name] = share, name in usual
    found: dict[int, tuple[str, str]] = {}
    for level in sorted(set(likeness.values()), reverse=True):
        pairs = [
            (index, (role, name))
            for (index, role, name), alike in likeness.items()
            if alike == level and index not in found and (role, name) not in found.values()
        ]
        # A wrong guess is worse than none, so a column with two equally likely meanings is left to the user.
        count = Counter(part for pair in pairs for part in pair)
        found |= {index: target for index, target in pairs if count[index] == count[target] == 1}
        likeness = {key: alike for key, alike in likeness.items() if key[0] not in count}
    return found


def _meant(words: Iterable[str]) -> set[str]:
    return {meant for word in words for meant in MEANINGS.get(word, [word])}


def _shared(heading: set[str], name: set[str]) -> float:
    """Return the share of their words that a heading and a name have in common, or 0 if the heading says more."""
    if heading - name - _FILLERS or not (heading & name) - _PLACES:
        return 0.0
    return len(heading & name) / len(heading | name)
