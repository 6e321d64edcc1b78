# problem: pla-cyclic pla-shuffled
# wrong: wrong-update-sign | eta * y[n] * x[n] | -eta * y[n] * x[n]
import numpy as np


def run_pla(x, y, visit_order, eta):
    w = np.zeros(x.shape[1])
    t = k = ok = 0
    while ok < len(y):
        n = visit_order[k % len(y)]
        k, ok = k + 1, ok + 1
        if y[n] * (x[n] @ w) <= 0:
            w, t, ok = w + eta * y[n] * x[n], t + 1, 0
    return w, t
