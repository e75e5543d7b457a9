"""This package writes a study's model as one C file, or as an FMU for FMI 2.0 that holds that file."""

from __future__ import annotations

import io
import uuid
import zipfile
from pathlib import Path

from jounce.engine.cache import digest
from jounce.errors import ResultWarning
from jounce.export import check_destination, explained
from jounce.export.fmu import binaries
from jounce.export.fmu.description import NOMINAL, TIME_CONSTANT, model_description
from jounce.export.fmu.model import ExportedModel
from jounce.export.fmu.source import c_source, fixed_part
from jounce.files import atomic
from jounce.study import Study

ENDINGS = (".fmu", ".c")


def export(study: Study, path: Path) -> list[ResultWarning]:
    """Write the file that the path's ending names, and return any warnings. A failure leaves an older one as it was."""
    check_destination(path, inputs=study.files, endings=ENDINGS)
    is_fmu = path.suffix.lower() == ".fmu"
    content = packed(study) if is_fmu else c_source(ExportedModel(study)).encode()
    with explained(path), atomic(path) as stream:
        stream.write(content)
    return warnings() if is_fmu else []


def warnings() -> list[ResultWarning]:
    """Return what to tell whoever exports an FMU here."""
    problem = "The FMU holds its source and no binaries, so a tool must compile it."
    remedy = "For binaries, install the extra: `pip install 'jounce[fmu]'`."
    return [] if binaries.has_compiler() else [ResultWarning("source_only", f"{problem} {remedy}")]


def packed(study: Study) -> bytes:
    """Return an FMU, with binaries if the extra `fmu` is installed. Nothing in it depends on the time or the place."""
    model = ExportedModel(study)
    code, interface, name = c_source(model), fixed_part("fmi2.c"), f"{model.identifier}.c"
    guid = f"{{{uuid.UUID(digest(code, interface, model_description(model, '', name)))}}}"
    settings = f'#define GUID "{guid}"\n#define TIME_CONSTANT {TIME_CONSTANT}\n#define NOMINAL {NOMINAL}'
    source = f"#define JOUNCE_API static\n\n{code}\n{settings}\n\n{interface}\n".encode()
    files = {"modelDescription.xml": model_description(model, guid, name), f"sources/{name}": source}
    if binaries.has_compiler():
        files |= binaries.binaries(model.identifier, source)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for place, content in files.items():
            entry = zipfile.ZipInfo(place)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # A plain file, as on Unix.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
