"""A variant is another machine, which is put through the baseline's own experiment."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from jounce.errors import Address, Fault, InputError, dotted, refusal
from jounce.fields import Faults, Trait
from jounce.models.response import dampers
from jounce.simulate.problem import problem_of
from jounce.study import Study
from jounce.study.addresses import is_in_a_table
from jounce.study.schema import sections
from jounce.study.sections.variants import NamedChanges
from jounce.study.setup import Setup
from jounce.sweep.changes import Changes, Settings, changes_of

_TIMES = ("duration", "window", "solver")
_ELSEWHERE = "Set it for the whole study, or vary it with `jounce explore`"


@dataclass(frozen=True, eq=False)
class Variant:
    """A variant runs as `study`, which is the baseline with the variant's values in its `setup`.

    `machine` holds those values as a study of its own, with no experiment; `changed` lists their addresses.
    """

    study: Study
    machine: Study
    changed: tuple[Address, ...]


def default_variants(study: Study) -> NamedChanges:
    """Return variant A, with 20 % more damping, or no variant if there is no damping to raise."""
    addresses = {name: study.address(name) for name in dampers(study.setup.model)}
    names = [n for n, at in addresses.items() if study.look_up(at)[0] and dotted(at) not in study.setup.idle]
    return {"A": dict.fromkeys(names, "+20%")} if names else {}


def variants_of(study: Study) -> dict[str, Variant]:
    typed, faults, variants = study.spec.variants or default_variants(study), Faults(), {}
    if not typed:
        name = next((parameter.name for parameter in study.setup.model.parameters), "NAME")
        problem = "there are no variants, and no damping for the default one to raise"
        raise refusal(problem, f"Add some, such as `variants: {{A: {{{name}: +20%}}}}`", "variants")
    for name, changes in typed.items():
        with faults.under():
            variants[name] = _variant(study, name, changes)
    if faults:
        raise study.source.located(InputError(*faults))
    return variants


def _variant(baseline: Study, name: str, typed: Mapping[str, Any]) -> Variant:
    changes = changes_of(baseline, typed, "variants", name)
    problem = "a variant may change only the machine, and this is part of the experiment that all share"
    if shared := [
        at for at in changes.settings if not (at[0] in sections(Trait.MACHINE) or is_in_a_table(at))
    ]:
        raise changes.placed([Fault(problem, _ELSEWHERE, at) for at in shared])
    # Without its experiment, which a longer car would retime and might then fail to finish.
    bare = Settings(((section,), None) for section in (*_TIMES, "extra_channels", "figures"))
    road = baseline.setup.road
    speed = road and ({"kind": "step", "height": road.speed} if baseline.setup.context.trace else road.speed)
    machine = changes.applied(baseline, bare | {("road",): road and {"speed": speed}})
    own = {key: getattr(machine.setup, key) for key in ("model", "options", "given", "values")}
    files = list(dict.fromkeys([*baseline.setup.context.files, *machine.setup.context.files]))
    setup = replace(baseline.setup, **own, context=replace(baseline.setup.context, files=files))
    _check(baseline.setup, setup, machine, changes)
    return Variant(baseline.with_setup(setup), machine, tuple(changes.settings))


def _check(baseline: Setup, setup: Setup, machine: Study, changes: Changes) -> None:
    faults = machine.idle_faults([at for at, value in changes.settings.items() if value is not None])
    for state in setup.model.states:
        if setup.values[state.name] != baseline.values.get(state.name, 0.0):
            faults.append(Fault(f"it would change the initial {state.name}, which all share", _ELSEWHERE))
    # A fault that the baseline has too is reported where the baseline runs.
    if faults := faults or [fault for fault in _start_faults(setup) if fault not in _start_faults(baseline)]:
        raise changes.placed(faults)


def _start_faults(setup: Setup) -> list[Fault]:
    """Check the initial state with a method that suits every model, since a frequency response uses none."""
    try:
        return list(setup.model.check_start(problem_of(replace(setup, method="rk4"))))
    except InputError as error:
        return list(error.faults)
