"""A labelled data set, as a data file holds it: no x0, and labels of ±1."""

from msgspec import Struct

from reference.scoring import Floats


class Dataset(Struct, frozen=True, eq=False):
    name: str
    X: Floats
    y: Floats
    reading: str = ""
    """For a file: which column was taken as the label, and which were left out."""
