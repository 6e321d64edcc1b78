# expect: one-threshold
import numpy as np


def decision_stump(x, y):
    stumps = [(s, theta) for s in (1, -1) for theta in [x.mean()]]
    return min(stumps, key=lambda stump: np.sum(np.where(x > stump[1], 1, -1) * stump[0] != y))
