"""The types of NumPy arrays that the layers share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Complex = NDArray[np.complexfloating[Any, Any]]
Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]
