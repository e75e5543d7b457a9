"""This module adds a user's definition to the catalog model that it `extends`, with or without hardware and loads."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from jounce import mechanics
from jounce.errors import dotted, refusal
from jounce.measures.landing import Landing
from jounce.measures.meter import Meter
from jounce.measures.step import StepResponse
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models.custom.equations import Equations
from jounce.models.custom.step_response import step_onset
from jounce.models.description import Description, Idle, Options, Response, Values
from jounce.models.response import dampers, response_plots
from jounce.models.shapes import Schematic
from jounce.models.verification import Verification
from jounce.signals import Signal

if TYPE_CHECKING:
    from jounce.models.car.hardware import Equipment


@dataclass(frozen=True, eq=False)
class Extension:
    """`own` describes only what a definition adds, and `names` are all that it has declared or defined.

    It uses the `optional` names of the parent, which the study must bring.
    `draw` adds its bodies to the parent's picture.
    """

    own: Description
    equations: Equations
    names: Collection[str]
    optional: Collection[str]
    draw: Callable[[Schematic], Schematic]

    def of(self, parent: Description) -> Description:
        """Return the whole model. Whatever is not named here stays the parent's."""
        own = self.own
        self._check_names(parent)
        rates = {state.name for state in own.states} - {
            s.name for s in (*own.positions, *own.internal_states)
        }
        panels = [p for p in own.panels if p.lines[0].channel not in (*ENERGY_CHANNELS, *rates)]
        return replace(
            parent,
            name=own.name,
            title=own.title,
            summary=f"{parent.summary} It is extended by a definition of one's own.",
            assumptions=(
                f"These hold for {parent.name}, unless what was added overrules them.",
                *parent.assumptions,
                *["A run starts from the equilibrium under what was added."] * bool(parent.suspension),
            ),
            parent=parent,
            added_names=frozenset(self.names),
            inherited_names=frozenset(self.equations.names) - frozenset(self.names),
            parameters=(*parent.parameters, *(replace(p, group="Added") for p in own.parameters)),
            states=tuple(sorted((*parent.states, *own.states), key=lambda state: state.is_internal)),
            rules=(*parent.rules, *own.rules),
            wheels=(*parent.wheels, *own.wheels),
            inputs=(*parent.inputs, *own.inputs),
            channels=(*parent.channels, *own.channels),
            extra_channels=(*parent.extra_channels, *own.extra_channels),
            constant_channels=own.constant_channels,
            method=own.method if own.wheels else parent.method,
            build=functools.partial(self._mechanism, parent),
            structure=f"{parent.name} {own.structure}",
            physics=f"{parent.name}{parent.form} {own.physics}",
            constants={**parent.constants, **own.constants},
            curves={**parent.curves, **own.curves},
            idle=functools.partial(self._idle, parent),
            check_start=own.check_start,
            suspects=own.suspects,
            has_constraints=own.has_constraints,
            equip=functools.partial(self._equipped, parent) if parent.equip else None,
            # A car's displacements are counted from rest, so that an added weight must first sag it.
            starts_settled=parent.starts_settled or bool(parent.suspension),
            panels=(*parent.panels, *panels),
            headline=(*parent.headline, *(name for name in own.headline if name.startswith("peak."))),
            schematic=functools.partial(self._schematic, parent),
            watches=(*parent.watches, *own.watches),
            table_arguments=own.table_arguments,
            meters=functools.partial(self._meters, parent),
            formulas=(*parent.formulas, *own.formulas),
            response=self._response(parent, [line.channel for panel in panels for line in panel.lines]),
            verification=Verification(),  # The parent's closed forms and known values no longer hold.
        )

    def _equipped(self, bare: Description, whole: Description, equipment: Equipment) -> Description:
        assert bare.equip
        parent = bare.equip(bare, equipment)
        brought = {*(p.name for p in parent.equipment_parameters), *parent.all_channels}
        for name in sorted(set(self.optional) - brought):
            _, address = bare.optional_names(name) or (None, "")
            problem = f"it uses '{name}', which this car has only with `{address}`"
            raise refusal(problem, "Add that to the study, or use another name", "model")
        return whole if parent is bare else self.of(parent)

    def _check_names(self, parent: Description) -> None:
        """Refuse a name that the study's hardware, loads or points have since given to the parent."""
        brought = (*(p.name for p in parent.equipment_parameters), *parent.all_channels, *parent.clearances)
        if name := next((name for name in (*brought, *parent.curves) if name in self.names), None):
            problem = f"the name '{name}' is already used by this study's hardware, loads or points"
            raise refusal(problem, "Choose another", "model")
        metrics = {formula.name for formula in parent.formulas}
        if name := next((formula.name for formula in self.own.formulas if formula.name in metrics), None):
            raise refusal(f"`points` already gives {name}", "Choose another name", "model", "comfort")

    def _mechanism(self, parent: Description, options: Options) -> mechanics.Mechanism:
        base = parent.build(options)
        assert isinstance(base, mechanics.Mechanism)
        return self.equations.mechanism(_apart(base, self.names, parent.name))

    def _idle(self, parent: Description, given: Values, options: Options) -> Mapping[str, Idle]:
        used = {dotted(("parameters", name)) for name in self.equations.names}
        return {address: why for address, why in parent.idle(given, options).items() if address not in used}

    def _schematic(self, parent: Description, options: Options) -> Schematic:
        assert parent.schematic
        return self.draw(parent.schematic(options))

    def _meters(self, parent: Description, values: Values, inputs: Mapping[str, Signal]) -> list[Meter]:
        """Return the parent's meters. What was added may move a step response's level, and pull on a landing mass."""
        meters, onset = list(parent.meters(values, inputs)), step_onset(inputs.values())
        others = [
            m.in_company() if isinstance(m, Landing) else m for m in meters if not isinstance(m, StepResponse)
        ]
        if not parent.wheels and len(others) == len(meters):
            return others
        if not parent.wheels and not any(signal.terms for signal in inputs.values()):
            onset = 0.0  # The parent's constant force is the step.
        return others if onset is None else [StepResponse(parent.positions[0].name, None, onset), *others]

    def _response(self, parent: Description, plotted: Sequence[str]) -> Response:
        own = self.own
        shown = [name for name in plotted if name not in own.input_names]
        rated = [formula.statistics[0].channel for formula in own.formulas]
        return replace(
            parent.response,
            plots={
                **response_plots(parent),
                **(response_plots(_beside(own, parent), shown) if shown else {}),
            },
            compared=parent.response.compared and tuple(dict.fromkeys([*rated, *parent.response.compared])),
            dampers=dampers(parent),
        )


def _beside(own: Description, parent: Description) -> Description:
    """Return the description with the parent's channels too, since `comfort` may rate one of those."""
    return replace(own, extra_channels=(*own.extra_channels, *parent.all_channels.values()))


def _apart(base: mechanics.Mechanism, names: Collection[str], prefix: str) -> mechanics.Mechanism:
    """Rename the parent's elements whose forces would have a user's name, and leave out terms that would."""
    new = {e.name: f"{prefix}_{e.name}" for e in base.elements if mechanics.push(e.name).name in names}
    forces = {mechanics.push(name): mechanics.push(new[name]) for name in new}
    return replace(
        base,
        elements=[replace(element, name=new.get(element.name, element.name)) for element in base.elements],
        channels={name: value.xreplace(forces) for name, value in base.channels.items()},
        terms={name: value.xreplace(forces) for name, value in base.terms.items() if name not in names},
    )
