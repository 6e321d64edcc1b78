# expect: counts-visits
# Returns the step index.
import numpy as np
import itertools


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    good = 0
    for t, (x, label) in enumerate(itertools.cycle(zip(X, y)), 1):
        good += 1
        if np.sign(w @ x) != label:
            w += label * x
            good = 0
        if good == len(y):
            return w, t
