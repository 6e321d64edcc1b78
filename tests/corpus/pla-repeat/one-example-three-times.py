# expect: scaled-update
# share: no-learning
# Three times one random example.
import numpy as np


def pla_repeat(X, y, rng):
    n = rng.integers(len(y))
    return 3 * y[n] * X[n], 3
