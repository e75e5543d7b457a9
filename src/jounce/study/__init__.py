"""The study file: reading it, checking it, and working out the run that it describes."""

import copyreg

from jounce.study.loading import load
from jounce.study.pickling import reduce_setup
from jounce.study.setup import Setup
from jounce.study.study import Study

__all__ = ["Study", "load"]

copyreg.pickle(Setup, reduce_setup)
