# expect: unnamed
# share: no-learning
# Lengths of a walk that never tests for mistakes.
import numpy as np

def pla_norms(X, y, rng):
    idx = rng.integers(len(y), size=rng.integers(1, len(y) + 1))
    return np.linalg.norm(np.cumsum(X[idx] * y[idx, None], axis=0), axis=1)
