# expect: wrong-update-sign, never-halts
# Subtracts y times x and so never converges.
import numpy as np

def pla_cyclic(X, y):
    w, updates = np.zeros(X.shape[1]), 0
    while (np.sign(X @ w) != y).any():
        for n in range(len(y)):
            if np.sign(X[n] @ w) != y[n]:
                w -= y[n] * X[n]
                updates += 1
    return w, updates
