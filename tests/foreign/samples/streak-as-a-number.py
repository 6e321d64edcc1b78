# problem: pla-random
# notes: hard-coded-shape
# wrong: count-off-by-one | num_updates = 0 | num_updates = 1
import numpy as np


def pla(x, y, i):
    rng = np.random.default_rng(i)
    w = np.zeros(11)
    num_updates = 0
    streak = 0
    while streak < 500:
        n = rng.integers(len(y))
        streak += 1
        if y[n] * np.dot(w, x[n]) <= 0:
            w += y[n] * x[n]
            num_updates += 1
            streak = 0
    return num_updates, w
