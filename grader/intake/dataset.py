"""A labelled data set, as a data file holds it: no x0, and labels of ±1."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    X: NDArray[np.float64]
    y: NDArray[np.float64]
    reading: str = ""
    """For a file: which column was taken as the label, and which were left out."""
