"""This module puts a model's named expressions into its scope, each after those that it uses."""

from __future__ import annotations

import graphlib
from collections.abc import Collection, Mapping

from jounce.errors import Address, refusal
from jounce.fields import Faults
from jounce.models.custom.scope import ANYTHING, Scope, is_quantity


class NamedExpressions:
    """This holds the entries of `define` and `channels`, which are given by the key that they stand under."""

    def __init__(self, scope: Scope, groups: Mapping[str, Mapping[str, str]]) -> None:
        self._scope, faults = scope, Faults()
        self._entries: dict[str, tuple[Address, str]] = {}
        self._uses: dict[str, set[str]] = {}
        for key, texts in groups.items():
            for name, text in texts.items():
                with faults.under(key, name):
                    scope.claim(name, "a channel" if key == "channels" else "a defined name")
                    self._entries[name], self._uses[name] = ((key, name), text), _names(text, scope)
        faults.check()
        needs = {name: sorted(filter(None, map(self._owner, used))) for name, used in self._uses.items()}
        try:
            self._pending = list(graphlib.TopologicalSorter(needs).static_order())
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            problem = f"'{circle[0]}' is defined in a circle: {' uses '.join(circle)}"
            raise refusal(
                problem, "Write one of them without the others", *self._entries[circle[0]][0]
            ) from None

    def _owner(self, name: str) -> str | None:
        """Return the entry that a name stands for, or whose rate it is."""
        if name in self._scope.roles:
            return None
        return next((entry for entry in (name, name.removesuffix("_rate")) if entry in self._entries), None)

    def resolve(self, forces: Collection[str] = ()) -> None:
        """Define all that do not need these elements' `forces`, which are not yet declared. The others wait."""
        scope, faults, waiting, failed = self._scope, Faults(), list[str](), set[str]()
        for name in self._pending:
            (address, text), owners = self._entries[name], set(map(self._owner, self._uses[name]))
            if self._uses[name].intersection(forces) or owners.intersection(waiting):
                waiting.append(name)
                scope.refuse(name, "it depends on an element's force")
                continue
            if not owners & failed:
                with faults.under(*address):
                    node, dimension = scope.measured(text, ANYTHING)
                    scope.define(name, node, scope.kind_for(node, dimension))
            if name not in scope.defined:
                failed.add(name)
        self._pending = waiting
        faults.check()


def _names(text: str, scope: Scope) -> set[str]:
    if is_quantity(text) and text.strip()[-1:].isalpha() and " " in text.strip():
        raise refusal(f"'{text[:60]}' is a quantity, and not an expression", "Put it under `parameters`")
    return scope.parse(text).names()
