# expect: wrong-order
# Draws a new order for every pass.
import numpy as np

def pla_shuffled(X, y, rng):
    w = np.zeros(X.shape[1])
    updates, converged = 0, False
    while not converged:
        converged = True
        for i in rng.permutation(len(y)):
            if (1 if X[i] @ w > 0 else -1) != y[i]:
                w += y[i] * X[i]
                updates += 1
                converged = False
    return w, updates
