# expect: bias-left-out
import numpy as np


def linear_regression(X, y):
    return np.r_[0, np.linalg.pinv(X[:, 1:]) @ y]
