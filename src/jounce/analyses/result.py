"""What every result can do."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from jounce import export
from jounce.display import View
from jounce.errors import ResultWarning, suggestion
from jounce.export import notebook
from jounce.study import Study, load

if TYPE_CHECKING:
    from matplotlib.figure import Figure

StudyOrName = Study | str | os.PathLike[str]


def as_study(study: StudyOrName) -> Study:
    return study if isinstance(study, Study) else load(study)


class Result:
    """A finished analysis. `result[name]` gives a column, in SI."""

    def __init__(self, study: Study, view: View, warnings: tuple[ResultWarning, ...]) -> None:
        self.study, self.warnings, self._view = study, list(warnings), view

    @cached_property
    def _columns(self) -> Mapping[str, NDArray[Any]]:
        return {column.name: column.values for column in self._view.table()}

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._columns:
            raise KeyError(f"There is no column {name!r}. {suggestion(name, self._columns)}")
        return self._columns[name]

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __repr__(self) -> str:
        return f"<jounce.{type(self).__name__} of {self.study.title!r}>"

    def _repr_html_(self) -> str | None:
        return notebook.html(self._view.brief(), self.warnings)

    def save(self, path: str | os.PathLike[str], **video: object) -> None:
        """Write it in the format that the file's ending names.

        A video takes `view`, `camera`, `scale`, `fps`, `speed` and `resolution`, as the command line does.
        """
        export.check_destination(Path(path), inputs=self.study.files)
        film = export.video.film_for([Path(path)], video)
        if film:
            export.video.check(self.study, film)
        export.save(self._view, Path(path), film)

    def plot(self) -> Figure:
        """Its Matplotlib figure. A notebook shows it; a script calls `matplotlib.pyplot.show()`."""
        return export.figures.draw(self._view.figure(), pyplot=True)

    def to_pandas(self) -> Any:
        """Its table as a DataFrame, with the units in `attrs["units"]`."""
        try:
            import pandas
        except ImportError:
            raise ImportError("to_pandas needs pandas: pip install pandas") from None
        table = self._view.table()
        frame = pandas.DataFrame({column.name: column.values for column in table})
        frame.attrs["units"] = {column.name: column.unit for column in table}
        return frame
