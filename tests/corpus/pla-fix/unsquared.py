# expect: scaled-update
# Divides by the length instead of its square.
import numpy as np


def updates_to_fix(w, x, y):
    m = y * (w @ x)
    return 0 if m > 0 else int(-m / np.linalg.norm(x)) + 1
