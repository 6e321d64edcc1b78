# expect: stops-early
# Makes one online pass.
import numpy as np

def winnow(X, y):
    w, mistakes = np.ones(X.shape[1]), 0
    for x, label in zip(X, y):
        if (w.dot(x) >= len(x)) != (label == 1):
            mistakes += 1
            w[x == 1] *= 2 if label == 1 else 0.5
    return w, mistakes
