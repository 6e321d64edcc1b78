# expect: unnamed
# share: one-mistake
# Stops after 15,000 visits.
import numpy as np


def perceptron_multiclass(X, y, k):
    W = np.zeros((k, X.shape[1]))
    updates = 0
    for epoch in range(max(1, 15000 // len(X))):
        wrong = 0
        for n in range(len(X)):
            x = X[n]
            if (p := np.argmax(W @ x)) != y[n]:
                W[y[n]] += x
                W[p] -= x
                updates += 1
                wrong += 1
        if wrong == 0:
            break
    return W, updates
