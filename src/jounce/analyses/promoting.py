"""The commands that take `--promote` check its file here, before their work, which may be long."""

from __future__ import annotations

from pathlib import Path

from jounce.errors import refusal
from jounce.study.writing import WRITERS


def check_new_study(path: Path, outputs: tuple[Path, ...]) -> None:
    if path.exists() or path.resolve() in map(Path.resolve, outputs):
        raise refusal(f"'{path}' already exists, or is an output too", "Choose another name")
    if path.suffix.lower() not in WRITERS:
        raise refusal(f"Cannot save '{path}': a study is YAML or JSON", f"End it with {', '.join(WRITERS)}")
    if not path.parent.is_dir():
        problem = f"Cannot save '{path}': there is no folder '{path.parent}'"
        raise refusal(problem, "Create it, or choose another")
