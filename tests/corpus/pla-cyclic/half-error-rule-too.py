# expect: correct
# Looks like a rate of 0.5, but y minus the prediction is twice y.
import numpy as np


def pla_cyclic(X, y, lr=0.5):
    bias, coef = 0.0, np.zeros(X.shape[1] - 1)
    errors = []
    while not errors or errors[-1]:
        errors.append(0)
        for x, target in zip(X, y):
            out = 1 if bias * x[0] + coef @ x[1:] > 0 else -1
            delta = lr * (target - out)
            bias += delta * x[0]
            coef += delta * x[1:]
            errors[-1] += int(delta != 0)
    return np.r_[bias, coef], sum(errors)
