import pytest

CYCLIC = """\
import numpy as np


def pla_cyclic(X, y):
    w, updates, clean, n = np.zeros(X.shape[1]), 0, 0, 0
    while clean < len(X):
        clean += 1
        if y[n] * (X[n] @ w) <= 0:
            w, updates, clean = w + y[n] * X[n], updates + 1, 0
        n = (n + 1) % len(X)
    return w, updates
"""


@pytest.fixture
def work(tmp_path, write):
    """A folder with a correct `pla_cyclic`."""
    return write(tmp_path / "mei" / "solution.py", CYCLIC).parent
