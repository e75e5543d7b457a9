"""Jounce: a workbench for mechanical dynamics. Only the names in `__all__` are public."""

import lazy_loader as _lazy_loader

from jounce.analyses import PACKAGES as _PACKAGES

__version__ = "0.1.0"

# Each name is imported on first use, so that the command can handle Ctrl-C before the slow imports begin.
# `__init__.pyi` lists the same names for editors and type checkers; scripts/reference.py writes it.
__getattr__, __dir__, __all__ = _lazy_loader.attach(
    __name__,
    submod_attrs={
        "errors": ["InputError", "SimulationError"],
        "models.custom": ["Model"],
        "models.suspension_step": ["suspension_step"],
        "study": ["Study", "load"],
        "analyses.result": ["Result"],
        "analyses.run.stepping": ["Simulation", "start"],
        "analyses.frequency.state_space": ["StateSpace", "linearize"],
        **{
            f"{package.removeprefix('jounce.')}.analysis": [name, f"{name.title().replace('_', '')}Result"]
            for name, package in _PACKAGES.items()
        },
    },
)
