# verdict: out-of-memory
# says: 1,024 MB
import numpy as np

from honest import learn


def pla_cyclic(X, y):
    np.ones((20_000, 20_000))  # here
    return learn(X, y)
