"""This module checks a study's data, and keeps what was parsed from it."""

from __future__ import annotations

import functools
import json
import os
import posixpath
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from jounce.engine.cache import digest
from jounce.errors import Fault, InputError, faults_under, refusal, suggestion
from jounce.fields import Faults, as_mapping, quoted
from jounce.models import CATALOG, custom
from jounce.models.custom import table_files
from jounce.models.custom.definition import with_units
from jounce.models.description import Description
from jounce.study import addresses
from jounce.study.document import ENDINGS, read_document
from jounce.study.fingerprint import fingerprint
from jounce.study.keys import Keys
from jounce.study.logs import Log, read_logs, tell_of_unused
from jounce.study.schema import FORMAT, StudyFile, check_format
from jounce.study.sections.controllers import with_matrices
from jounce.study.setup import Setup, set_up
from jounce.study.source import Source


class CheckedStudy:
    """A checked study holds its `data` as typed, its `source`, its parsed `spec` and its run's `setup`.

    `logs` has what its `measured` records hold. They do not bear on `setup`: see `records.records_of`.
    """

    data: dict[str, Any]
    source: Source
    spec: StudyFile
    setup: Setup
    logs: dict[str, Log]

    @classmethod
    def of(cls, data: Any, source: Source, faults: Iterable[Fault] = ()) -> Self:
        """Check data that comes from this source. `faults` are those already found in reading it."""
        study = cls.__new__(cls)
        study._check(data, source, faults)
        return study

    def _check(self, data: Any, source: Source, found: Iterable[Fault] = ()) -> None:
        faults, model = Faults(found), None
        try:
            data = {key: value for key, value in as_mapping(data).items() if value is not None}
            data = Keys.of(data).lowered(data)
            data = with_matrices(data)
            with faults_under("format"):  # On its own, because a newer file's other faults would mislead.
                check_format(data.get("format", FORMAT))
            with faults.under("model"):
                data, source = _with_model_read(data, source, faults)
                data = _with_names_mapped(data)
                model = model_of(data["model"], source) if "model" in data else None
            with faults.under():
                self.spec = StudyFile.parse(data, {"model": model})
            faults.check()
            assert model is not None
            self.data, self.source, self.setup = data, source, set_up(self.spec, model, source)
            self.setup.context.files += map(source.path_of, table_files.paths_of(data["model"]).values())
            self.logs = read_logs(self.spec.measured, self.setup.model, self.setup.context)
            tell_of_unused(self.logs, data, self.setup.model, self.setup.context)
        except InputError as error:
            raise source.located(error) from None

    @functools.cached_property
    def fingerprint(self) -> str:
        """The fingerprint names the run's physics: in one version of Jounce, equal ones give equal samples."""
        own = fingerprint(self.setup)
        return digest(own, self.measured_fingerprint)[:16] if self.logs else own

    @property
    def measured_fingerprint(self) -> str:
        """This names what the records hold and set. It changes with their files."""
        return repr(
            [(name, log.fingerprint, sorted(log.section.settings.items())) for name, log in self.logs.items()]
        )

    @property
    def files(self) -> list[Path]:
        """Return the files that were read for the study, and those that its variants, cases and sweeps may read."""
        files = [*self.source.files, *self.setup.context.files]
        for typed in addresses.typed_paths(self.data):
            with suppress(InputError):
                files.append(self.source.path_of(typed))
        return [file for file in dict.fromkeys(files) if os.path.exists(file)]  # noqa: PTH110 (Path.exists raises on a name that is too long)


def _with_model_read(data: dict[str, Any], source: Source, faults: Faults) -> tuple[dict[str, Any], Source]:
    """Put the content of a model's file in place of its path."""
    path = data.get("model")
    if not isinstance(path, str) or not path.lower().endswith(ENDINGS):
        return data, source
    document = read_document(source.path_of(path), "model file")
    faults += document.faults
    content = as_mapping(document.data)
    definition = next((value for key, value in content.items() if key.lower() == "model"), content)
    data = data | {"model": Keys.of(data).lowered(definition, ("model",))}
    folder = posixpath.dirname(path.replace("\\", "/"))
    for name, typed in table_files.paths_of(data["model"]).items():  # They are counted from the model's file.
        if not (typed.startswith("~") or Path(typed).is_absolute()):
            data = addresses.with_value(
                data, ("model", "tables", name, "path"), posixpath.join(folder, typed)
            )
    return data, replace(source, model_document=document)


def _with_names_mapped(data: dict[str, Any]) -> dict[str, Any]:
    """Give each of a list of names its unit, so that addresses and the Studio's form reach it."""
    for address in (("model", "coordinates"), ("model", "inputs")):
        if isinstance(names := addresses.typed_at(data, address), list):
            with faults_under(address[1]):
                data = addresses.with_value(data, address, with_units(names))
    return data


def model_of(value: Any, source: Source) -> Description:
    if isinstance(value, dict):
        return _described(json.dumps(table_files.with_tables_read(value, source.path_of), default=repr))
    if not isinstance(value, str) or value.lower() not in CATALOG:
        raise refusal(f"{quoted(value)} is not a known model", suggestion(value, CATALOG))
    return CATALOG[value.lower()]


@functools.lru_cache(maxsize=32)
def _described(definition: str) -> Description:
    return custom.describe(custom.Definition.parse(json.loads(definition)))
