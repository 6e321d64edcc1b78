# expect: correct
# Stores the exponents and returns a numpy count.
from itertools import cycle

import numpy as np

def winnow(X, y):
    e = np.zeros(X.shape[1], dtype=int)
    calm, updates = 0, np.int64(0)
    for x, t in cycle(zip(X.astype(int), y.astype(int))):
        if (np.exp2(e) @ x > len(e)) == (t == 1):
            calm += 1
            if calm == len(y):
                return np.exp2(e), updates
        else:
            e += t * x
            calm, updates = 0, updates + 1
