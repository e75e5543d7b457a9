"""This module writes plain data as YAML or JSON that reads back as it was, every float bit for bit."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Callable
from typing import Any

_HEADER = "# A saved Jounce study. A bare number is in SI; any value may be retyped with its unit.\n"
# Text that no YAML reader takes for anything else.
_PLAIN = re.compile(r"(?!(?:true|false|null|yes|no|on|off|y|n)\Z)[a-z_][\w.]*\Z", re.IGNORECASE | re.ASCII)
# Characters that JSON lets stand in a string, but the YAML reader, which also reads JSON, does not.
_UNSAFE_IN_JSON = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NUMBER_LIST = re.compile(r"\[\n[-+.,\de\s]+\]")


def as_json(data: Any) -> str:
    text = _UNSAFE_IN_JSON.sub(
        lambda c: f"\\u{ord(c[0]):04x}", json.dumps(data, indent=2, ensure_ascii=False)
    )
    return _NUMBER_LIST.sub(lambda numbers: f"[{' '.join(numbers[0][1:-1].split())}]", text) + "\n"


def as_yaml(data: Any) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

    def node(value: Any) -> Node:
        if isinstance(value, dict):
            return MappingNode(_tag("map"), [(node(k), node(v)) for k, v in value.items()], flow_style=False)
        if isinstance(value, list):
            is_flat = not any(isinstance(item, dict | list) for item in value)
            return SequenceNode(_tag("seq"), list(map(node, value)), flow_style=is_flat)
        if isinstance(value, str):
            return ScalarNode(_tag("str"), value, style=None if _PLAIN.match(value) else '"')
        return ScalarNode(_tag("null" if value is None else type(value).__name__), _scalar(value))

    writer, text = YAML(typ="safe", pure=True), io.StringIO()
    # Never folded: the writer can change the spaces of a text where it breaks a line.
    writer.width = 2**30
    writer.serialize(node(data), text)
    return _HEADER + text.getvalue()


def _tag(name: str) -> str:
    return f"tag:yaml.org,2002:{name}"


def _scalar(value: float | None) -> str:
    """Write a value, with a point before any exponent, without which older YAML readers see text."""
    return re.sub(r"^(-?\d+)e", r"\1.0e", json.dumps(value))


WRITERS: dict[str, Callable[[Any], str]] = {".yaml": as_yaml, ".yml": as_yaml, ".json": as_json}
