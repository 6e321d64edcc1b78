# expect: correct
# A loop that changes its argument; a generous cap.
import numpy as np


def updates_to_fix(w, x, y, limit=10**7):
    for k in range(limit):
        if y * np.dot(w, x) > 0:
            return k
        w += y * x
