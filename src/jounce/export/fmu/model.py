"""An exported model holds a study's equations and names its variables, for the C source and an FMU's description."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from jounce.errors import Fault, InputError
from jounce.export.fmu.parameters import Parameters
from jounce.export.fmu.printer import Function, identifier
from jounce.models.programs import program_of
from jounce.simulate.problem import checked_problem, problem_of
from jounce.study import Study

_WHOLE = ("constants", "derivative", "jump", "after_step", "clocks", "deliver", "update")
_UNSUPPORTED = {
    "friction": "friction",
    "plane": "friction",
    "contact": "contact",
    "impact": "impact",
    "constraint": "constraint",
}
_REMEDIES = {
    "friction": "Remove it, or write it as a smooth force, such as -limit*tanh(rate/small_rate)",
    "contact": "Write it as a force or a potential, with min or max",
    "impact": "Write the stop as a stiff spring, with min or max",
    "constraint": "Choose coordinates that need none, or tie them with a stiff spring",
}


class ExportedModel:
    """Creating one raises InputError if exported code could not follow the study's model."""

    def __init__(self, study: Study) -> None:
        setup = replace(study.setup, events=True, method="rk4")
        self.study, self.setup, self.description = study, setup, setup.model
        self.problem = checked_problem(study.with_setup(setup))
        self.program, self.layout = self.problem.program, self.problem.program.layout
        if faults := tuple(self._faults()):
            raise InputError(*faults)
        layout, known = self.layout, self.description.all_channels
        self.identifier = identifier(self.description.name)[:60]
        self.inputs = [known[name] for name in layout.inputs]
        # A driven input's channel is its signal plus what the controllers add.
        driven = {name for controller in self.description.controllers for name in controller.drives}
        taken = {*layout.states, *layout.inputs} - driven
        computed = [name for name in known if name in layout.channels and name not in taken]
        self.outputs = [
            replace(known[name], name=f"{name}.total") if name in driven else known[name]
            for name in (*layout.states, *computed)
        ]
        self.functions = {name: Function(self.program, name) for name in _WHOLE if name in self.program.sizes}
        self.functions["channels"] = Function(self.program, "channels", map(layout.channels.index, computed))
        if layout.switches:
            self.functions["switches"] = Function(
                self.program, "switches", range(0, 4 * len(layout.switches), 4)
            )
        # Controllers are switched on at the start, and have no part in the equilibrium before it.
        is_settled, plant = self.description.starts_settled, self.description.plant or self.description
        self.resting = program_of(plant, setup.options) if is_settled else None
        self.used = [*self.program.parameters, *(self.resting.parameters if self.resting else ())]
        self.parameters = Parameters(setup, (*self.used, *layout.states))

    def _faults(self) -> Iterator[Fault]:
        for kind, name in self.layout.switches:
            if what := _UNSUPPORTED.get(kind):
                yield Fault(f"the {what} '{name}' cannot be exported", _REMEDIES[what])
        for name in self.layout.inertial if not self.layout.constraints else ():
            problem = (
                f"'{name}' is in the kinetic energy, and an exported model is not given its inputs' rates"
            )
            yield Fault(problem, "Let the input move the mass through a spring")

    @property
    def rest(self) -> list[float]:
        """Return the static equilibrium, from which the initial state is counted."""
        at_zero = {**self.setup.values, **dict.fromkeys(self.layout.states, 0.0)}
        return list(problem_of(self.setup, at_zero).initial)

    @property
    def moving(self) -> list[int]:
        """Return the indices of the inputs whose rates the equations use, as those of roads are."""
        used = set[int]().union(*(function.reads("u") for function in self.functions.values()))
        return [index for index in range(len(self.inputs)) if 1 + len(self.inputs) + index in used]
