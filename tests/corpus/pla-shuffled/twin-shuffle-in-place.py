# expect: correct
# Shuffles X and y separately in place, but from the same saved state.
import numpy as np


def pla_shuffled(X, y, rng):
    state = np.random.get_state()
    np.random.shuffle(X)
    np.random.set_state(state)
    np.random.shuffle(y)
    w, k = np.zeros(X.shape[1]), 0
    while (y * (X @ w) <= 0).any():
        for x, t in zip(X, y):
            if t * (x @ w) <= 0:
                w += t * x
                k += 1
    return w, k
