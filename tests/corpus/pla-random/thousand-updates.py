# expect: stops-early
# Gives up after 1000 updates.
import numpy as np


def pla_random(X, y, rng, max_iter=1000):
    """Randomised perceptron learning algorithm."""
    w = np.zeros(X.shape[1])
    updates = streak = 0
    while streak < 5 * len(y) and updates < max_iter:
        n = rng.integers(len(y))
        streak += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            updates, streak = updates + 1, 0
    return w, updates
