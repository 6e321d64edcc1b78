"""Reads a data file."""

from pathlib import Path

import numpy as np

from grader.intake.dataset import Dataset


def read_dataset(path: Path, *, rows: int | None = None) -> Dataset:
    if path.suffix == ".binary":
        from sklearn.datasets import load_svmlight_file

        X, y = load_svmlight_file(str(path), zero_based=False)
        return Dataset(path.name, X[:rows].toarray(), y[:rows])
    table = np.loadtxt(path, max_rows=rows, ndmin=2)
    return Dataset(path.name, table[:, :-1], table[:, -1])
