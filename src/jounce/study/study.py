"""A study: a model, its values and its experiment, checked and unchangeable."""

from __future__ import annotations

import copy
import functools
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from jounce import units
from jounce.errors import Address, Fault, InputError, dotted, refusal, suggestion
from jounce.fields import Faults, as_mapping, quoted
from jounce.models import CATALOG, custom
from jounce.models.description import Description
from jounce.study import addresses, saving
from jounce.study.context import Context
from jounce.study.document import ENDINGS, plain, read_document
from jounce.study.equipment import equipped
from jounce.study.fingerprint import fingerprint
from jounce.study.keys import Keys
from jounce.study.schema import FORMAT, StudyFile, check_format
from jounce.study.setup import Setup, set_up
from jounce.study.source import Source


class Study:
    """What to simulate. The arguments are the keys of a study file; only `model` is required.

    A bare number is in SI, and text carries its unit. Bad input raises `InputError`, with every fault.
    Programs may rely on `replace`, `save`, `to_dict`, `title`, `parameters`, `duration` and `fingerprint`;
    the rest is internal.
    """

    data: dict[str, Any]
    source: Source
    spec: StudyFile
    setup: Setup

    def __init__(self, model: Any = None, **sections: Any) -> None:
        self._check(plain({"model": model, **sections}), Source())

    @classmethod
    def of(cls, data: Any, source: Source, faults: Iterable[Fault] = ()) -> Self:
        study = cls.__new__(cls)
        study._check(data, source, faults)
        return study

    def _check(self, data: Any, source: Source, found: Iterable[Fault] = ()) -> None:
        faults, model = Faults(found), None
        try:
            data = {key: value for key, value in as_mapping(data).items() if value is not None}
            data = Keys.of(data).lowered(data)
            _check_format(data)
            with faults.under("model"):
                data, source = _with_model_read(data, source, faults)
                model = _model(data["model"]) if "model" in data else None
            with faults.under():
                self.spec = StudyFile.parse(data, {"model": model})
            faults.check()
            assert model is not None
            self.data, self.source, self.setup = data, source, set_up(self.spec, model, source)
        except InputError as error:
            raise source.located(error) from None

    @property
    def title(self) -> str:
        return self.spec.title or self.setup.model.title

    @property
    def parameters(self) -> dict[str, float]:
        """Every parameter of the model, in SI."""
        return {
            parameter.name: self.setup.values[parameter.name] for parameter in self.setup.model.parameters
        }

    @property
    def duration(self) -> float:
        return self.setup.grid.duration

    @functools.cached_property
    def fingerprint(self) -> str:
        """Names the physics of the run: one version of Jounce gives the same samples for the same fingerprint."""
        return fingerprint(self.setup)

    def replace(self, changes: Mapping[str, Any]) -> Study:
        """A new study with values set by address: `{"damping_front": "+20%", "road.speed": "50 km/h"}`.

        None restores a default. An address that can have no effect is refused.
        """
        faults, settings = Faults(), dict[Address, Any]()
        models = [value for text, value in changes.items() if str(text).strip().lower() == "model"]
        study = self.with_values({("model",): plain(models[0])}) if models else self
        for text, value in changes.items():
            with faults.under():
                address = study.address(text)
                if address in settings:
                    raise refusal("it is set twice", "Keep one of them", *address)
                settings[address] = study.absolute(address, plain(value))
        with faults.under():
            study = study.with_values(settings)
            faults += study.idle_faults([address for address, value in settings.items() if value is not None])
        faults.check()
        return study

    def to_dict(self, *, embed: bool = False) -> dict[str, Any]:
        """What `save` writes."""
        return saving.to_dict(self, embed=embed)

    def save(self, path: str | os.PathLike[str], *, embed: bool = False) -> None:
        """Write it as YAML or JSON, with every default spelled out. `embed` holds its road files inside."""
        saving.save(self, Path(path), embed=embed)

    def __repr__(self) -> str:
        return f"<jounce.Study {self.title!r}, model {self.setup.model.name}>"

    def with_values(self, settings: Mapping[Address, Any]) -> Study:
        data = self.data
        for address, value in settings.items():
            data = addresses.with_value(data, address, value)
        for address, value in settings.items():
            if value is not None and not addresses.holds(data, address):
                raise refusal(
                    "it has no effect, because a later setting replaces it", "Keep one of them", *address
                )
        return self.of(data, self.source.after(*settings))

    def with_setup(self, setup: Setup) -> Study:
        """The same sections over another run, such as a variant's on its baseline's roads."""
        study = copy.copy(self)
        study.setup = setup
        vars(study).pop("fingerprint", None)
        return study

    def address(self, text: str) -> Address:
        model = self.setup.model
        others = [*(f"initial.{s.name}" for s in model.states), *(f"options.{o.name}" for o in model.options)]
        return addresses.resolve(text, self.data, [p.name for p in model.parameters], others)

    def look_up(self, address: Address) -> tuple[Any, units.Kind | None]:
        return addresses.look_up(self.spec, self.setup, address)

    def parse_at(self, address: Address, value: Any) -> tuple[Any, units.Kind | None]:
        """What a value would be at an address. It need not suit the rest of the study."""
        data = addresses.with_value(self.data, address, value)
        model = _model(data["model"])
        spec = StudyFile.parse(data, {"model": model})
        if address[0] in ("parameters", "hardware"):
            equipped(spec, model, Context(self.source, self.setup.context.speed))
        return addresses.typed_at(spec, model, address)

    def absolute(self, address: Address, value: Any) -> Any:
        if value is None:
            addresses.check_removal(self.data, address, _model(self.data["model"]))
        factor = addresses.relative_change(value)
        if factor is None:
            return Keys.of(self.data).lowered(value, address)
        current, kind = self.look_up(address)
        if isinstance(current, tuple | np.ndarray) and len(current) and isinstance(current[0], float):
            return [float(item) * factor for item in current]
        if kind is None:
            current, kind = self.of(self.to_dict(), self.source).look_up(address)  # a default, spelled out
        if kind is None:
            raise refusal(
                f"there is no number here to change by {value}", "Give the new value itself", *address
            )
        return current * factor

    def idle_faults(self, changed: list[Address]) -> list[Fault]:
        """An address is let through beside the one that decides whether it is used."""
        faults = []
        for address in changed:
            if idle := self.setup.idle.get(dotted(address)):
                others = [dotted(other) for other in changed if other != address]
                if not any(idle.depends_on.startswith(o) or o.startswith(idle.depends_on) for o in others):
                    remedy = f"Leave it out, or change `{idle.depends_on}` too"
                    faults.append(Fault(f"it has no effect, because {idle.reason}", remedy, address))
        return faults

    @property
    def files(self) -> list[Path]:
        """Everything that was read to make it, and that its variants, cases and sweeps may read."""
        files = [*self.source.files, *self.setup.context.files]
        for typed in addresses.typed_paths(self.data):
            with suppress(InputError):
                files.append(self.source.path_of(typed))
        return [file for file in dict.fromkeys(files) if os.path.exists(file)]  # noqa: PTH110 (Path.exists raises on a name that is too long)


def _check_format(data: dict[str, Any]) -> None:
    """On its own, because the other faults of a newer file would only mislead."""
    try:
        check_format(data.get("format", FORMAT))
    except InputError as error:
        raise error.under("format") from None


def _with_model_read(data: dict[str, Any], source: Source, faults: Faults) -> tuple[dict[str, Any], Source]:
    """With the content of a model's file in place of its path."""
    path = data.get("model")
    if not isinstance(path, str) or not path.lower().endswith(ENDINGS):
        return data, source
    document = read_document(source.path_of(path), "model file")
    faults += document.faults
    content = as_mapping(document.data)
    definition = next((value for key, value in content.items() if key.lower() == "model"), content)
    data = data | {"model": Keys.of(data).lowered(definition, ("model",))}
    return data, replace(source, model_document=document)


def _model(value: Any) -> Description:
    if isinstance(value, dict):
        return _described(json.dumps(value, default=repr))
    if not isinstance(value, str) or value.lower() not in CATALOG:
        raise refusal(f"{quoted(value)} is not a known model", suggestion(value, CATALOG))
    return CATALOG[value.lower()]


@functools.lru_cache(maxsize=32)
def _described(definition: str) -> Description:
    return custom.describe(custom.Definition.parse(json.loads(definition)))
