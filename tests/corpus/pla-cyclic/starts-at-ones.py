# expect: wrong-start
# Starts from all ones.
import numpy as np

def pla_cyclic(X, y):
    weights = [1.0 for _ in X[0]]
    n_updates = 0
    while any(np.sign(np.dot(weights, x)) != t for x, t in zip(X, y)):
        for x, t in zip(X, y):
            if np.sign(np.dot(weights, x)) != t:
                for j in range(len(x)):
                    weights[j] += t * x[j]
                n_updates += 1
    return weights, n_updates
