import numpy as np


def linear_regression(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y)
