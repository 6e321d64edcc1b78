# expect: count-off-by-one, updates-when-correct
# int() truncates towards 0, so a barely right example gets 1.
import numpy as np


def updates_to_fix(w, x, y):
    return max(0, int(-y * np.dot(w, x) / np.dot(x, x)) + 1)
