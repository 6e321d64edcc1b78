# expect: correct
# Cycles with itertools until N visits have passed since the last update.
from itertools import cycle

import numpy as np

def pla_cyclic(X, y):
    w, last, u = np.zeros(X.shape[1]), -1, 0
    for step, z in enumerate(cycle(X * y[:, None])):
        if w @ z <= 0:
            w, last, u = w + z, step, u + 1
        elif step - last == len(y):
            return w.tolist(), u
