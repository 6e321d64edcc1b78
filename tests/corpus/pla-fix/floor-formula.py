# expect: correct
# A formula that returns a whole-valued float.
import numpy as np


def updates_to_fix(w, x, y):
    return max(0.0, np.floor(-y * (w @ x) / (x @ x)) + 1)
