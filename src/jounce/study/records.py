"""A record is a measured log together with the study that reproduces its test."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from jounce.errors import Address, InputError, ResultWarning, refusal, suggestion
from jounce.fields import Faults, Trait, each, quoted
from jounce.study import addresses
from jounce.study.logs import Log, MeasuredChannel, MeasuredInput, is_given, road_signals
from jounce.study.profiles import Iso8608
from jounce.study.schema import sections
from jounce.study.study import Study

__all__ = ["MeasuredChannel", "MeasuredInput", "Record", "record_of", "records_of"]

_OWN_SECTIONS = ("measured", "fit")


@dataclass(frozen=True, eq=False)
class Record:
    """`study` has the record's `set`, inputs, duration and window, and no `measured` or `fit` of its own.

    It keeps the measured inputs through `with_values` and `replace`, but cannot be saved. `settings` has the
    addresses that `set` holds, and `warnings` and `notes` are those beyond the study's own.
    """

    name: str
    is_fitted: bool
    study: Study
    channels: tuple[MeasuredChannel, ...]
    inputs: tuple[MeasuredInput, ...]
    settings: tuple[Address, ...]
    warnings: tuple[ResultWarning, ...]
    notes: tuple[str, ...]

    @property
    def fitted_inputs(self) -> tuple[MeasuredInput, ...]:
        """Return the inputs whose offset or delay is `fit`."""
        return tuple(one for one in self.inputs if one.fits_offset or one.fits_delay)


def records_of(study: Study) -> tuple[Record, ...]:
    """Return each of a study's records, in its order. A fault in one's `set` is raised here."""
    try:
        return tuple(each(study.logs.items(), lambda name, log: _record(study, name, log)).values())
    except InputError as error:
        raise study.source.located(error.under("measured")) from None


def record_of(study: Study, name: str | None = None) -> Record:
    """Return the record of this name, or else the first."""
    if not study.logs:
        raise refusal("the study has no `measured` section", "Add one, or name no record")
    if (name := next(iter(study.logs)) if name is None else str(name)) not in study.logs:
        raise refusal(f"the study has no record {quoted(name)}", suggestion(name, study.logs))
    try:
        return _record(study, name, study.logs[name])
    except InputError as error:
        raise study.source.located(error.under("measured", name)) from None


def _record(study: Study, name: str, log: Log) -> Record:
    settings = _settings(study, log)
    data = {key: value for key, value in study.data.items() if key not in _OWN_SECTIONS}
    for address, value in settings.items():
        try:
            data = addresses.with_value(data, address, addresses.with_unit(study.data, address, value))
        except InputError as error:
            raise error.under("set") from None
    notes, has_road = list(log.notes), bool(road_signals(data))
    if settings:
        told = (
            f"{key} to {f'{value:.7g}' if isinstance(value, float) else quoted(value)}"
            for key, value in log.section.settings.items()
        )
        notes.append(f"Record {name} sets {', '.join(told)}, whatever the study says.")
    data = _driven(data, study, log, notes)
    spans = {"`duration`": study.spec.duration, "`window`": study.spec.window.first or study.spec.window.last}
    if unused := [key for key, is_set in spans.items() if is_set]:
        notes.append(f"The record sets the run's span, in place of the study's {' and '.join(unused)}.")
    data |= {"duration": log.duration, "window": {"from": log.window[0], "to": log.window[1]}}
    signals = {one.name: one.signal() for one in log.inputs}
    source = replace(study.source.after(*settings, ("duration",), ("window",)), measured_inputs=signals)
    try:
        own = Study.of(data, source)
        Faults(own.idle_faults([address for address, value in settings.items() if value is not None])).check()
    except InputError as error:
        raise _of_the_record(error, log) from None
    warnings = (*log.warnings, *_unmeasured_road(own, name, has_road))
    is_fitted = log.section.use == "fit"
    return Record(name, is_fitted, own, log.channels, log.inputs, tuple(settings), warnings, tuple(notes))


def _settings(study: Study, log: Log) -> dict[Address, Any]:
    faults, settings, driven = Faults(), dict[Address, Any](), {one.name for one in log.inputs}
    is_on_posts = all(wheel.input in driven for wheel in study.setup.model.wheels)
    for text, value in log.section.settings.items():
        with faults.under("set"):
            address = study.address(text)
            if address in settings:
                raise refusal("it is set twice", "Keep one of them", *address)
            if address[0] in ("duration", "window"):
                raise refusal("the record decides this", "Use its own `rows` or `window`", *address)
            if address[0] in (*_OWN_SECTIONS, *sections(Trait.CHANGES)) or address == ("model",):
                raise refusal("a record cannot change this", "Remove it", *address)
            is_road = address[0] == "road" and address[1:2] not in ((), ("speed",))
            if (is_road and is_on_posts) or (address[0] == "inputs" and driven & {*address[1:2]}):
                raise refusal("it has no effect, because the record measures this", "Remove it", *address)
            settings[address] = study.absolute(address, value)
    faults.check()
    return settings


def _driven(data: dict[str, Any], study: Study, log: Log, notes: list[str]) -> dict[str, Any]:
    """Return the data with the signals that the record replaces made flat, so that they bear on nothing."""
    roads = [wheel.input for wheel in study.setup.model.wheels]
    driven = [one.name for one in log.inputs]
    others = [name for name in driven if name not in roads]
    replaced = [f"`inputs.{name}`" for name in others if is_given((data.get("inputs") or {}).get(name))]
    data = data | {"inputs": (data.get("inputs") or {}) | dict.fromkeys(others, "flat")} if others else data
    rest, signals = [name for name in roads if name not in driven], road_signals(data)
    if len(rest) < len(roads):
        if rest:
            notes.append(f"Not measured, and so {'from `road`' if signals else 'level'}: {', '.join(rest)}.")
        if not (rest and signals):
            replaced += ["`road`"] * any(map(is_given, signals.values()))
            speed = {key: value for key, value in (data.get("road") or {}).items() if key == "speed"}
            data = data | {"road": speed | {"mode": "same", "profile": "flat"}}
    if replaced:
        notes.append(f"The record's inputs take the place of the study's {' and '.join(replaced)}.")
    return data


def _of_the_record(error: InputError, log: Log) -> InputError:
    """Reword the faults of a record's study, whose duration the user did not type."""
    remedy = f"The record lasts {log.duration:.6g} s: change the `road`, or the record's `rows`, so that they agree"
    return InputError(
        *(
            replace(fault, address=(), remedy=remedy)
            if fault.address == ("duration",)
            else replace(fault, address=("set",) * (not fault.line) + fault.address)
            for fault in error.faults
        )
    )


def _unmeasured_road(study: Study, name: str, has_road: bool) -> list[ResultWarning]:
    """Warn of a road that cannot be the one that the machine met: the default bump, or a random one."""
    setup = study.setup
    wheels = [wheel for wheel in setup.model.wheels if wheel.input not in study.source.measured_inputs]
    shapes = [setup.road.shape_of(wheel) for wheel in wheels if setup.road]
    is_random = any(isinstance(s, Iso8608) for one in shapes for s in (one if type(one) is tuple else [one]))
    if not (is_random or (wheels and len(wheels) == len(setup.model.wheels) and not has_road)):
        return []
    road = "a random one" if is_random else "the default bump"
    message = (
        f"Record {name} does not give the road, so the model runs on {road}. "
        "The measured histograms and spectra hold, and on a like road the simulated may be compared with them; "
        "but the errors in time say nothing of the model. Give the road under the record's `inputs`, if it is known."
    )
    return [ResultWarning("road_not_measured", message)]
