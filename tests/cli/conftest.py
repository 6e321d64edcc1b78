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


@pytest.fixture
def own_problem(tmp_path, write):
    """The options that choose a problem about a function `f`, with this line as its one check."""

    def own_problem(line):
        folder = tmp_path / "course/problems/own"
        write(folder / "problem.toml", "title = 'Own'\nfunction = 'f'")
        write(folder / "statement.md", "")
        header = "from grader.authoring import *\n@check()\ndef runs(trial):"
        write(folder / "checks.py", f"{header}\n    {line}")
        return "--assignment", write(tmp_path / "course/hw.toml", "[problems.own]")

    return own_problem
