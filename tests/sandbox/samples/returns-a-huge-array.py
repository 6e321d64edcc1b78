# verdict: bad-return
# says: 400,000 numbers
import numpy as np


def pla_cyclic(X, y):
    return np.zeros(10**7), 0
