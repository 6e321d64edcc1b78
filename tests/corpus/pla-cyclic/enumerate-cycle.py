# expect: counts-visits
# Returns the number of visits.
import numpy as np
from itertools import cycle

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    good = 0
    for t, (x, label) in enumerate(cycle(zip(X, y)), 1):
        good += 1
        if label * (w @ x) <= 0:
            w, good = w + label * x, 0
        if good == len(y):
            return w, t
