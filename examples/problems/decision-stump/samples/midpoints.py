# expect: correct
import numpy as np


def decision_stump(x, y):
    middles = (np.sort(x)[1:] + np.sort(x)[:-1]) / 2
    stumps = [(s, theta) for theta in (*middles, np.inf) for s in (-1, 1)]
    return min(stumps, key=lambda stump: np.sum(np.where(x > stump[1], 1, -1) * stump[0] != y))
