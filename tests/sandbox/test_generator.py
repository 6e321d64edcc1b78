import copy

import numpy as np
import pytest
from scipy.stats import chisquare

from grader.sandbox.child.generator import Generator, speed_up_global_draws

DRAWS = {
    "integers": lambda rng: rng.integers(5),
    "from zero": lambda rng: rng.integers(0, 5),
    "from one": lambda rng: rng.integers(1, 6) - 1,
    "by name": lambda rng: rng.integers(low=0, high=5),
    "with its end": lambda rng: rng.integers(4, endpoint=True),
    "of a numpy size": lambda rng: rng.integers(np.int64(5)),
    "choice": lambda rng: rng.choice(5),
    "of a list": lambda rng: rng.choice([0, 1, 2, 3, 4]),
    "of an array": lambda rng: rng.choice(np.arange(5)),
    "of rows": lambda rng: rng.choice([[n, n] for n in range(5)])[0],
}


@pytest.mark.parametrize("name", DRAWS)
def test_a_draw_has_numpys_type_and_odds(name):
    rng, draw = Generator(np.random.PCG64(0)), DRAWS[name]
    assert type(draw(rng)) is type(draw(np.random.default_rng(0)))
    counts = np.bincount([draw(rng) for _ in range(2000)])
    assert len(counts) == 5
    assert chisquare(counts).pvalue > 1e-3


@pytest.mark.parametrize("draw", [lambda rng: rng.integers(0), lambda rng: rng.choice([])])
def test_an_empty_range_is_numpys_error(draw):
    with pytest.raises(ValueError, match=r"high <= 0|empty"):
        draw(Generator(np.random.PCG64(0)))


def test_its_state_decides_its_draws():
    rng = Generator(np.random.PCG64(0))
    state = copy.deepcopy(rng.bit_generator.state)
    first = [rng.integers(100) for _ in range(5)]
    rng.bit_generator.state = state
    assert [rng.integers(100) for _ in range(5)] == first


def global_draws():
    np.random.seed(7)
    found = []
    for n in [*range(1, 40), 8192, 8193]:
        found += np.random.randint(n), np.random.randint(0, n), np.random.randint(low=-1, high=n)
        found += np.random.choice(n), np.random.choice(np.arange(n) / 2), np.random.choice([*"ab"])
        found += np.random.randint(n, size=2), np.random.choice(n, 2), np.random.random()
    for wrong in [], [[1, 2], [3, 4]], np.eye(2), 0:
        with pytest.raises(ValueError, match=r"a.? (must|cannot)") as raised:
            np.random.choice(wrong)
        found.append(raised.value)
    return repr(found)


def test_global_draws_are_numpys_own(monkeypatch):
    for name in "randint", "choice":
        monkeypatch.setattr(np.random, name, getattr(np.random, name))
    numpys = global_draws()
    speed_up_global_draws()
    assert global_draws() == numpys
