"""The analyses of a data file read `columns` and `units` from text, and name options in their faults, alike."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from jounce.errors import InputError
from jounce.fields import Faults
from jounce.study.document import parse_document

Columns = str | int | Sequence[str | int] | Mapping[str, str | int] | None


def listed(text: Columns) -> Any:
    """Read `x,z` as a list and `time=1,z=4` as a mapping, or either as a study file has it. Only text is changed."""
    if not isinstance(text, str):
        return text
    if text.lstrip().startswith(("[", "{")):
        document = parse_document(text)
        Faults(document.faults).check()
        return document.data
    if not re.match(r"\s*\w+\s*=", text):
        return [part.strip() for part in text.split(",")]
    pairs = (part.partition("=") for part in re.split(r",(?=\s*\w+\s*=)", text))
    return {key.strip(): value.strip() for key, _, value in pairs}


@contextmanager
def keys_as_flags(*keys: str) -> Iterator[None]:
    """Reword the faults that name one of a function's `keys`, so that they name the command's option."""
    flags = {key: f"--{key}".replace("_", "-") for key in keys}
    try:
        yield
    except InputError as error:
        faults = []
        for fault in error.faults:
            remedy = fault.remedy.replace("`replace`", "--set")
            for key, flag in flags.items():
                remedy = re.sub(rf"`{key}: ([^`]*)`", rf'`{flag} "\1"`', remedy)
                remedy = remedy.replace(f"`{key}`", f"`{flag}`")
            address = tuple(flags.get(str(key), key) for key in fault.address[:1] if key != "path")
            faults.append(replace(fault, remedy=remedy, address=address))
        raise InputError(*faults) from None
