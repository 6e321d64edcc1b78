# expect: not-inverted
import numpy as np


def linear_regression(X, y):
    return X.T @ X @ X.T @ y
