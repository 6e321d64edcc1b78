# expect: correct
import numpy as np


def perceptron_multiclass(X, y, k):
    W = np.zeros((X.shape[1], k), np.float32)
    updates = 0
    clean = False
    while not clean:
        clean = True
        for x, label in zip(X, y):
            predicted = np.argmax(np.float32(x) @ W)
            if predicted != label:
                W[:, label] += x
                W[:, predicted] -= x
                updates += 1
                clean = False
    return W, updates
