# expect: correct
# Builds all the weights first, then predicts from the earlier one of each.
import numpy as np
from itertools import accumulate

def perceptron_online(X, y):
    def step(w, pair):
        x, t = pair
        return w if (w @ x > 0) == (t > 0) else w + t * x
    ws = list(accumulate(zip(X, y), step, initial=np.zeros(X.shape[1])))
    return ws[-1], np.array([1 if w @ x > 0 else -1 for w, x in zip(ws, X)])
