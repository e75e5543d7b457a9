"""This package reads and checks a study file, and works out the run that it describes."""

from jounce.study.loading import load
from jounce.study.study import Study

__all__ = ["Study", "load"]
