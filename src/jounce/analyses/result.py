"""Every analysis returns a subclass of `Result`."""

from __future__ import annotations

import json
import os
import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from jounce import export
from jounce.display import View
from jounce.errors import refusal, suggestion
from jounce.export import notebook
from jounce.export.animation import Animation, animation_of
from jounce.study import Study, load

if TYPE_CHECKING:
    from matplotlib.figure import Figure

StudyOrName = Study | str | os.PathLike[str]


def as_study(study: StudyOrName) -> Study:
    return study if isinstance(study, Study) else load(study)


def _restored(kind: Callable[[Any], Result], record: bytes) -> Result:
    return kind(pickle.loads(record))


class Result:
    """A result is a finished analysis, which can be read, plotted, saved, copied and pickled.

    `result[name]` gives a column of its table in SI units, and raises KeyError for an unknown name.

    Attributes:
        study: The study that it came from, or None if it came from a data file.
        warnings: Reasons to doubt it, each with a `code` and a `message`.
        summary: The dictionary that the command prints with `--json`.

    Example:
        >>> result = jounce.run("oscillator")
        >>> result.keys()[:3], result.summary["model"]
        (['time', 'position', 'velocity'], 'oscillator')
    """

    def __init__(self, record: Any, view: View, study: Any) -> None:
        """Each subclass is made from the `record` that its computation gives, and from nothing else."""
        self.record, self.view, self.warnings = record, view, list(record.warnings)
        self.study: Study = study
        self._copies: dict[str, NDArray[Any]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle  # A record may hold local functions of its model, which pickle itself refuses.

        return _restored, (type(self), cloudpickle.dumps(self.record))

    @cached_property
    def summary(self) -> dict[str, Any]:
        return dict(json.loads(export.tables.to_json(self.view.summary())))

    @cached_property
    def _columns(self) -> Mapping[str, NDArray[Any]]:
        return {column.name: column.values for column in self.view.table()}

    @property
    def _input_files(self) -> list[Path]:
        return list(self.record.files if hasattr(self.record, "files") else self.study.files)

    def keys(self) -> list[str]:
        """Return the names that `result[name]` takes."""
        return list(self._columns)

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._columns:
            raise KeyError(f"There is no column {name!r}. {suggestion(name, self._columns)}")
        if name not in self._copies:
            # A slice would keep all the other columns in memory for as long as the caller keeps this one.
            self._copies[name] = self._columns[name].copy()
            self._copies[name].flags.writeable = self._columns[name].flags.writeable
        return self._copies[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __repr__(self) -> str:
        subject = self.study.title if self.study else self._input_files[0].name
        return f"<jounce.{type(self).__name__} of {subject!r}>"

    def _repr_html_(self) -> str | None:
        return notebook.html(self.view.brief(), self.warnings)

    def save(self, path: str | os.PathLike[str], **video: object) -> None:
        """Write the result to a file.

        Args:
            path: The file, whose ending names the format: csv, parquet, json, png, svg, pdf, mp4 or webm.
            video: A video's `view`, `camera`, `scale`, `fps`, `speed` and `resolution`, as on the command line.

        Raises:
            InputError: The ending is unknown, or the file cannot be written or is one of the inputs.
        """
        export.check_destination(Path(path), inputs=self._input_files)
        film = export.video.film_for([Path(path)], video)
        if film and self.study:
            export.video.check(self.study, film)
        export.save(self.view, Path(path), film)

    def plot(self, channels: str | Iterable[str] = (), *more: str, x: str = "time") -> Figure:
        """Return the Matplotlib figure. A notebook shows it; a script calls `matplotlib.pyplot.show()`.

        Args:
            channels: A channel of a run or a comparison, or a list of them, to draw in place of the usual plots.
            more: Further channels.
            x: The channel to draw them against, within the study's `window`, in place of the time.

        Raises:
            InputError: A channel is unknown, or the result has none.

        Example:
            >>> figure = jounce.run("pendulum").plot("angle_rate", x="angle")
        """
        from jounce.report.xy import chosen_figure

        names = [*([channels] if isinstance(channels, str) else channels), *more]
        if not names and x == "time":
            return export.figures.draw(self.view.figure(), pyplot=True)
        if not names:
            raise refusal(f"there is nothing to draw against {x!r}", "Name a channel first")
        if not (replayed := getattr(self.view, "replayed", None)):
            raise refusal("this result has no channels in time to choose from", "Call plot() without any")
        study, runs, _ = replayed()
        return export.figures.draw(chosen_figure(study.title, runs, names, x), pyplot=True)

    def animate(self) -> Animation:
        """Return Motion as a player that a notebook shows, with no server or network. Its `html` is a whole page.

        Raises:
            InputError: The result is not of a run, nor of a comparison in time.
        """
        return animation_of(self.view)

    def to_pandas(self) -> Any:
        """Return the table as a DataFrame, with the units in `attrs["units"]`. This needs pandas."""
        try:
            import pandas
        except ImportError:
            raise ImportError("to_pandas needs pandas: pip install pandas") from None
        table = self.view.table()
        frame = pandas.DataFrame({column.name: column.values for column in table})
        frame.attrs["units"] = {column.name: column.unit for column in table}
        return frame
