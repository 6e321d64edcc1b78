# expect: more-than-one-pass, never-halts
import numpy as np


def perceptron_online(X, y):
    w = np.zeros(X.shape[1])
    predictions = []
    while len(predictions) == 0 or (np.where(X @ w > 0, 1, -1) != y).any():
        for x, label in zip(X, y):
            predictions.append(1 if w @ x > 0 else -1)
            if predictions[-1] != label:
                w = w + label * x
    return w, predictions[: len(y)]
