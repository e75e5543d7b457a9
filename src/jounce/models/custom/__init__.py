"""Users' own models are checked without SymPy, and built with it only when their code is not in the cache."""

from jounce.models.custom.definition import Definition
from jounce.models.custom.describe import describe
from jounce.models.custom.model import Model

__all__ = ["Definition", "Model", "describe"]
