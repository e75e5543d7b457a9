"""`Study` is the public class of a checked study."""

from __future__ import annotations

import copy
import importlib
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import Address, Fault, dotted, refusal
from jounce.fields import Faults
from jounce.study import addresses, saving
from jounce.study.checked import CheckedStudy, model_of
from jounce.study.context import Context
from jounce.study.document import plain
from jounce.study.keys import Keys
from jounce.study.schema import StudyFile
from jounce.study.setup import Setup, equipped
from jounce.study.source import Source


class Study(CheckedStudy):
    """A study holds a model, its values, its experiment and the settings of its analyses. It never changes.

    Programs may rely on `replace`, `save`, `export`, `to_dict`, `title`, `parameters`, `duration` and `fingerprint`.

    Args:
        model: The name of a catalog model, a `Model`, or the path of a file that holds one.
        **sections: The other keys of a study file. A bare number is in SI, and text carries its unit.

    Raises:
        InputError: The study is at fault. The error lists every fault.

    Example:
        >>> import jounce
        >>> study = jounce.Study("quarter_car", parameters={"stiffness": "25 N/mm"})
        >>> study.parameters["stiffness"]
        25000.0
    """

    def __init__(self, model: Any = None, **sections: Any) -> None:
        self._check(plain({"model": model, **sections}), Source())

    @property
    def title(self) -> str:
        """The title is the study's own, or else its model's."""
        return self.spec.title or self.setup.model.title

    @property
    def parameters(self) -> dict[str, float]:
        """This holds every parameter of the model, in SI."""
        return {
            parameter.name: self.setup.values[parameter.name] for parameter in self.setup.model.parameters
        }

    @property
    def duration(self) -> float:
        """This is the length of the run, in seconds."""
        return self.setup.grid.duration

    def replace(self, changes: Mapping[str, Any]) -> Study:
        """Return a new study with some values changed.

        Args:
            changes: The new values by address, such as `road.speed`. Text like `+20%` is a relative change, and
                None restores a default.

        Raises:
            InputError: An address is unknown or can have no effect, or the new study is at fault.

        Example:
            >>> import jounce
            >>> jounce.Study("quarter_car").replace({"damping": "+20%"}).parameters["damping"]
            1800.0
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
        """Return what `save` writes, as plain data in SI. `embed` is as for `save`."""
        return saving.to_dict(self, embed=embed)

    def save(self, path: str | os.PathLike[str], *, embed: bool = False) -> None:
        """Write the study to a file, with every default spelled out.

        Args:
            path: The file, whose ending chooses YAML or JSON.
            embed: Whether to put tables in place of the road, damper and table files that the study reads.

        Raises:
            InputError: It cannot be saved there. A file that is already there stays as it was.
        """
        saving.save(self, Path(path), embed=embed)

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write the model, with its hardware and controllers, for use in other tools.

        Args:
            path: The file: `.c` for C99, or `.fmu` for an FMU. With the extra `fmu` that holds binaries; without
                it there is a warning.

        Raises:
            InputError: The model has friction, a contact, an impact or a constraint, or the file cannot be written.
        """
        # It is loaded by name, as the analyses are, because it lies in a layer above this one.
        for warning in importlib.import_module("jounce.export.fmu").export(self, Path(path)):
            warnings.warn(warning.message, stacklevel=2)

    def __repr__(self) -> str:
        return f"<jounce.Study {self.title!r}, model {self.setup.model.name}>"

    def with_values(self, settings: Mapping[Address, Any]) -> Study:
        data = self.data
        for address, value in settings.items():
            data = addresses.with_value(data, address, addresses.with_unit(self.data, address, value))
        for address, value in settings.items():
            if value is not None and not addresses.holds(data, address):
                raise refusal(
                    "it has no effect, because a later setting replaces it", "Keep one of them", *address
                )
        return self.of(data, self.source.after(*settings))

    def with_setup(self, setup: Setup) -> Study:
        """Return the same sections over another run, such as a variant's on its baseline's roads."""
        study = copy.copy(self)
        study.setup = setup
        vars(study).pop("fingerprint", None)
        return study

    def address(self, text: str) -> Address:
        model = self.setup.model
        others = [*(f"initial.{s.name}" for s in model.states), *(f"options.{o.name}" for o in model.options)]
        unfit = StudyFile.unfit({"model": model})
        keys = [key for key in StudyFile.attributes() if key not in unfit]
        return addresses.resolve(text, self.data, [p.name for p in model.parameters], [*keys, *others])

    def look_up(self, address: Address) -> tuple[Any, units.Kind | None]:
        return addresses.look_up(self.spec, self.setup, address)

    def parse_at(self, address: Address, value: Any) -> tuple[Any, units.Kind | None]:
        """Return what a value would be at an address. It need not suit the rest of the study."""
        data = addresses.with_value(self.data, address, addresses.with_unit(self.data, address, value))
        model = model_of(data["model"], self.source)
        spec = StudyFile.parse(data, {"model": model})
        if address[0] in ("parameters", "hardware"):
            equipped(spec, model, Context(self.source, self.setup.context.speed))
        return addresses.parsed_at(spec, model, address)

    def absolute(self, address: Address, value: Any) -> Any:
        if value is None:
            addresses.check_removal(self.data, address, model_of(self.data["model"], self.source))
        factor = addresses.relative_change(value)
        if factor is None:
            return Keys.of(self.data).lowered(value, address)
        current, kind = self.look_up(address)
        if (
            isinstance(current, tuple | np.ndarray)
            and len(current)
            and isinstance(np.ravel(np.array(current, object))[0], float)
        ):
            return (np.array(current, float) * factor).tolist()
        if kind is None:
            current, kind = self.of(self.to_dict(), self.source).look_up(address)  # a default, spelled out
        if kind is None:
            raise refusal(
                f"there is no number here to change by {value}", "Give the new value itself", *address
            )
        return current * factor

    def idle_faults(self, changed: list[Address]) -> list[Fault]:
        """Refuse changed addresses that have no effect, unless what decides that was changed too."""
        faults = []
        for address in changed:
            if idle := self.setup.idle.get(dotted(address)):
                others = [dotted(other) for other in changed if other != address]
                if not any(idle.depends_on.startswith(o) or o.startswith(idle.depends_on) for o in others):
                    remedy = f"Leave it out, or change `{idle.depends_on}` too"
                    faults.append(Fault(f"it has no effect, because {idle.reason}", remedy, address))
        return faults
