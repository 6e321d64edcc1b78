# verdict: passed
import warnings
import numpy as np

from honest import learn


def pla_cyclic(X, y):
    warnings.warn('careful')
    w, updates = learn(X, y)
    return [np.float64(v) for v in w], np.int32(updates)
