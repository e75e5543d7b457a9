"""This package reduces coordinates, energies and force elements to a first-order system.

Only `layout`, `expressions` and `dimensions` are free of SymPy. The names in `__init__.pyi` are imported on first use,
so a model that writes `mechanics.Mechanism` loads SymPy only when its equations are derived.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
