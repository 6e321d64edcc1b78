# expect: wrong-update-sign
import numpy as np


def perceptron_multiclass(X, y, k):
    W, updates, clean = np.zeros((k, X.shape[1])), 0, False
    while not clean:
        clean = True
        for x, label in zip(X, y):
            guess = np.argmax(W @ x)
            if guess != label:
                W[label] -= x
                W[guess] += x
                updates, clean = updates + 1, False
    return W, updates
