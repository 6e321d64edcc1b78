# expect: regularised
import numpy as np


def linear_regression(X, y):
    return np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ y)
