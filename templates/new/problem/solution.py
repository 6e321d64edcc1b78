import numpy as np


def my_function(y, predictions):
    return np.mean((y - predictions) ** 2)
