"""This module checks the metrics that a sweep asks for, and that all that it changes can move one of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from jounce.errors import Address, Fault, InputError, suggestion
from jounce.fields import Faults, Trait, quoted
from jounce.linear import metrics as frequency
from jounce.linear.excitation import excitation_of
from jounce.linear.expected.ride import expected_kinds
from jounce.linear.linearize import static_problem
from jounce.linear.metrics import GAIN
from jounce.measures.residual import ERROR
from jounce.measures.ride import EXPECTED
from jounce.simulate.metrics import STATISTICS, headline, metric_kinds
from jounce.simulate.problem import problem_of, unsettled
from jounce.study import Study
from jounce.study.schema import sections
from jounce.sweep.designs import Designs
from jounce.units import Kind


def in_time(metrics: Iterable[str]) -> bool:
    """Tells whether any of the metrics needs a run in time."""
    return not all(map(frequency.is_metric, metrics))


def sweep_metrics(designs: Designs, asked: Mapping[str, Address] | None = None) -> dict[str, Kind]:
    """Checks the metrics, and gives their kinds.

    `asked` says where each name was typed. By default they are those of `explore`, or of a run's summary.
    """
    if asked is None:
        names = designs.study.spec.explore.metrics or [
            n for s in designs.specimens for n in headline(s.setup)
        ]
        asked = {name: ("explore", "metrics", names.index(name)) for name in names}
    try:
        kinds = _kinds([*designs.specimens, *(form for _, form in designs.forms)], asked)
        Faults(_idle_faults(designs, list(kinds))).check()
        # Derived here, once, so that a model that cannot be swept at all is bad input.
        if in_time(kinds):
            problem_of(unsettled(designs.specimens[0].setup))
        if any(map(frequency.is_metric, kinds)):
            static_problem(unsettled(designs.specimens[0].setup))
    except InputError as error:
        raise designs.study.source.located(error) from None
    return kinds


def _kinds(studies: Sequence[Study], asked: Mapping[str, Address]) -> dict[str, Kind]:
    faults = Faults()
    known = {name: kind for study in studies for name, kind in metric_kinds(study.setup).items()}
    known |= {name: kind for study in studies for name, kind in expected_kinds(study.setup).items()}
    if any(name not in known for name in asked):
        for study in {tuple(study.setup.model.all_channels): study for study in studies}.values():
            known |= _frequency_kinds(study)
    example = headline(studies[0].setup)[-1]
    general = f"Write {', '.join(STATISTICS)} or gain and a channel, such as {example}; or mode_1.frequency"
    for name, place in asked.items():
        if name in ERROR:
            remedy = "Use `jounce fit` to make it least, or `jounce run --set` to see it for one design"
            faults.append(Fault(f"{quoted(name)} needs a record, and a sweep runs none", remedy, place))
        elif name in EXPECTED and not any(other in EXPECTED for other in known):
            remedy = "Give the study a generated one, such as `road: {profile: {kind: iso8608, class: C}}`"
            faults.append(Fault(f"{quoted(name)} needs a road's spectrum", remedy, place))
        elif name in EXPECTED and name not in known and EXPECTED.subject(name) in known:
            remedy = "Only an RMS of a motion or a force, and a load variation, follow from a spectrum"
            faults.append(Fault(f"{quoted(EXPECTED.subject(name))} has no expected value", remedy, place))
        elif name not in known:
            remedy = near if (near := suggestion(name, known)).endswith("?") else general
            faults.append(Fault(f"{quoted(name)} is not a metric", remedy, place))
    faults.check()
    return {name: known[name] for name in asked}


def _frequency_kinds(study: Study) -> dict[str, Kind]:
    model = study.setup.model
    return frequency.metric_kinds(model, excitation_of(study).input, list(model.all_channels))


def _idle_faults(designs: Designs, metrics: Sequence[str]) -> Iterator[Fault]:
    """Yields a fault for each address that has no effect in any design."""
    has_gains, has_expected = (any(name in family for name in metrics) for family in (GAIN, EXPECTED))
    # Each case may set the same address, and the verdict on it is the same.
    firsts: dict[Address, Address] = {}
    for address, place in designs.places:
        firsts.setdefault(address, place)
    for address, place in firsts.items():
        if address[0] == "frequency" and not has_gains:
            yield Fault("it has no effect, because no metric is a gain", "Leave it out, or add one", place)
        elif not (
            in_time(metrics)
            or (has_expected and _shapes_the_spectrum(address))
            or any(_shapes_the_response(address, study, has_gains) for study in designs.specimens)
        ):
            yield Fault(
                "it has no effect on these frequency metrics", "Leave it out, or add a metric in time", place
            )
        else:
            idle = [study.idle_faults([address]) for settings, study in designs.forms if address in settings]
            if idle and all(idle):
                yield Fault(idle[0][0].problem, idle[0][0].remedy, place)


def _shapes_the_spectrum(address: Address) -> bool:
    """Tells whether it is a part of the road that is more than a choice among the roads of one spectrum."""
    return address[0] == "road" and address[1:] not in (("profile", "seed"), ("profile", "length"))


def _shapes_the_response(address: Address, study: Study, has_gains: bool) -> bool:
    if address[0] == "initial":
        return not static_problem(unsettled(study.setup)).program.layout.linear
    moves_equilibrium = address[:2] == ("road", "speed") and study.spec.aero  # by the downforce
    if moves_equilibrium and not static_problem(unsettled(study.setup)).program.layout.linear:
        return True
    if address[0] == "road":
        is_timed = excitation_of(study).delay is not None and study.spec.frequency.delay is None
        return has_gains and is_timed and address[1:2] != ("profile",)
    return address[0] not in sections(Trait.IN_TIME)
