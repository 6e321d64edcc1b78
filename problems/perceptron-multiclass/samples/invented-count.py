# expect: invented-count
import numpy as np


def perceptron_multiclass(X, y, k):
    W = np.zeros((k, X.shape[1]))
    updates = 0
    clean = False
    while not clean:
        clean = True
        for x, label in zip(X, y):
            predicted = np.argmax(W @ x)
            if predicted != label:
                W[label] += x
                W[predicted] -= x
                updates += 1
                clean = False
    return W, len(y)
