import numpy as np


def perceptron_online(X, y):
    w = np.zeros(X.shape[1])
    predictions = []
    for x, label in zip(X, y, strict=True):
        prediction = 1 if w @ x > 0 else -1
        predictions.append(prediction)
        if prediction != label:
            w = w + label * x
    return w, predictions
