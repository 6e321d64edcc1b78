# expect: predicts-after-update
import numpy as np


def perceptron_online(X, y):
    w = np.zeros(X.shape[1])
    predictions = []
    for x, label in zip(X, y):
        prediction = 1 if w @ x > 0 else -1
        if prediction != label:
            w = w + label * x
        predictions.append(1 if w @ x > 0 else -1)
    return w, predictions
