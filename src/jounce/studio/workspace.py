"""A workspace is what the Studio was opened on: the first study, and the folder whose files it may name."""

from __future__ import annotations

import functools
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from jounce.engine import cache
from jounce.errors import refusal
from jounce.fields import choose, quoted
from jounce.models import CATALOG
from jounce.studio import study_files
from jounce.studio.cache import ResultCache
from jounce.studio.drafts import Drafts, data_folder, listed
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.form import Choice, choices
from jounce.studio.wire.messages import Draft, Nothing, Recent, Start, WholeDraft
from jounce.study import Study, load, saving
from jounce.study.document import plain, read_document
from jounce.study.examples import examples
from jounce.study.source import Source

_OWN_MODEL: StudyData = {
    "model": {
        "name": "my_model",
        "coordinates": {"x": "m"},
        "parameters": {"m": "1 kg", "k": "40 N/m", "c": "0.5 N*s/m"},
        "kinetic": "m*x_rate^2/2",
        "potential": "k*x^2/2",
        "elements": [{"kind": "damper", "along": "x", "damping": "c"}],
    },
    "initial": {"x": "100 mm"},
}


@dataclass(frozen=True)
class _NoFolder(Source):
    def path_of(self, typed: str) -> Path:
        remedy = "Take it out and drop the file on its field, or open the study with `jounce studio FILE`"
        raise refusal(
            f"the Studio was not opened in a study's folder, so it cannot read {quoted(typed)}", remedy
        )


@dataclass(frozen=True)
class Workspace:
    """This holds the Studio's folder, drafts and results. One that `is_named` was opened on a chosen study."""

    first: StudyData
    source: Source
    drafts: Drafts
    file: Path | None = None
    is_named: bool = True
    results: ResultCache = field(default_factory=ResultCache)

    @classmethod
    def opened(cls, name: str | None = None, drafts: Path | None = None) -> Self:
        """Open a workspace on a file, a model or an example; with no name, on the catalog's first model."""
        kept = Drafts(drafts or data_folder() / "drafts")
        kept.take_over(drafts or cache.folder() / "drafts")
        if name is None or not _is_file(Path(name)):
            first = shipped(name or next(iter(CATALOG)))
            return cls(first, _NoFolder(confined=True), kept, is_named=name is not None)
        path = Path(name).absolute()
        source = Source(path.parent, confined=True)
        return cls(study_files.data_of(Path(name), source), source, kept, path)

    @property
    def name(self) -> str:
        """Name the workspace. A file that has changed on disk is a new one, so that no older draft hides that."""
        return cache.digest(repr(self.file), json.dumps(self.first, default=repr))

    def study(self, data: Any) -> Study:
        return Study.of(plain(data), self.source)

    def keep(self, draft: WholeDraft, *, if_newer: bool = True) -> None:
        self.drafts.write(draft, self.file and self.file.parent, if_newer=if_newer)

    def recent(self) -> Recent:
        heads, name, folder = self.drafts.heads(), self.name, self.file and str(self.file.parent)
        own = (h.id for h in heads if h.workspace == name and (h.is_first or not self.is_named))
        return Recent(drafts=[h for h in listed(heads) if h.folder in (None, folder)], last=next(own, None))


def start(workspace: Workspace, request: Nothing) -> Start:
    last = workspace.recent().last
    draft = workspace.drafts.read(last) if last else None
    return Start(
        study=workspace.first,
        workspace=workspace.name,
        file_name=workspace.file.name if workspace.file else None,
        draft=Draft(study=draft.study, edited=draft.edited) if draft else None,
        models=choices({name: model.title for name, model in CATALOG.items()}),
        examples=_example_choices(),
        own_model=_OWN_MODEL,
    )


def shipped(name: str) -> StudyData:
    """Return the study of a catalog model or an example."""
    name = choose(name, [*CATALOG, *examples()], "file, model or example")
    return {"model": name} if name in CATALOG else self_contained(load(examples()[name]))


@functools.cache
def _example_choices() -> list[Choice]:
    return choices({stem: read_document(path).data.get("title", stem) for stem, path in examples().items()})


def _is_file(path: Path) -> bool:
    """Say whether a name is that of a file, or is meant to be."""
    return bool(path.suffix) or len(path.parts) > 1 or os.path.isfile(path)  # noqa: PTH113


def self_contained(study: Study) -> StudyData:
    """Return the study's data, with tables in place of any files that it reads."""
    return saving.to_dict(study, embed=True) if study.setup.context.files else study.data
