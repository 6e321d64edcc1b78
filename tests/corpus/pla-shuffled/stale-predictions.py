# expect: updates-when-correct
# Predicts once per pass, so it updates on examples that have since become right.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        pred = np.sign(X @ w)
        if np.array_equal(pred, y):
            return w, updates
        for i in order:
            if pred[i] != y[i]:
                w += y[i] * X[i]
                updates += 1
