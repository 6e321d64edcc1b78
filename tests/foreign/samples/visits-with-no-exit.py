# problem: pla-cyclic
# wrong: count-off-by-one | return w, n | return w, n + 1
import numpy as np
def pla(X, y, max_iter=10000):
    w = np.zeros(X.shape[1]); n = 0
    for t in range(max_iter):
        i = t % len(y)
        if y[i] * np.dot(w, X[i]) <= 0:
            w += y[i] * X[i]; n += 1
    return w, n
