# expect: correct
import numpy as np


def perceptron_online(X, y):
    w = np.zeros(X.shape[1], np.float32)
    predictions = []
    for x, label in zip(np.float32(X), np.float32(y)):
        prediction = np.sign(w @ x)
        predictions.append(prediction)
        if prediction != label:
            w = w + label * x
    return w, predictions
