# expect: most-mistakes
import numpy as np


def decision_stump(x, y):
    stumps = [(s, theta) for s in (1, -1) for theta in (-np.inf, *x)]
    return max(stumps, key=lambda stump: np.sum(np.where(x > stump[1], 1, -1) * stump[0] != y))
