# expect: correct
import numpy as np


def updates_to_fix(w, x, y):
    w, x = np.float32(w), np.float32(x)
    return np.maximum(0, np.floor(-y * w.dot(x) / np.linalg.norm(x) ** 2 + 1))
