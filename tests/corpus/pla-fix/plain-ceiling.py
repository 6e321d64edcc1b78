# expect: count-off-by-one, wrong-sign0
# One short when the score lands on 0.
import numpy as np


def updates_to_fix(w, x, y):
    return max(0, int(np.ceil(-y * w.dot(x) / x.dot(x))))
