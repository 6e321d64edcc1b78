import json

import numpy as np
import pytest

from reference.generators import separable


@pytest.fixture
def solve(cli, tmp_path):
    """The JSON of a `grader solve` that has to succeed."""

    def run(*args):
        done = cli("solve", *args, "--json", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture
def save(tmp_path):
    def write(X, y, name="data.dat"):
        np.savetxt(tmp_path / name, np.column_stack([X, y]))
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def plane():
    """Separable data in two dimensions, which needs a bias."""
    X, y = separable(30, 2, np.random.default_rng(3), 0.04)
    return X + 0.5, y
