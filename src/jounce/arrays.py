"""The types of NumPy arrays that the layers share."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
