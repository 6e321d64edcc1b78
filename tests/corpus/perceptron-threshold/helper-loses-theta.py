# expect: bias-not-updated, never-halts
# A helper changes only its local theta.
import numpy as np


def learn(w, theta, x, t, eta):
    w += eta * t * x
    theta -= eta * t

def perceptron_threshold(X, y, eta):
    w, theta, k = np.zeros(X.shape[1]), 0.0, 0
    while np.any(y * (X @ w - theta) <= 0):
        for x, t in zip(X, y):
            if t * (x @ w - theta) <= 0:
                learn(w, theta, x, t, eta)
                k += 1
    return w, theta, k
