# verdict: crashed
# says: segmentation fault
import ctypes

from honest import learn


def pla_cyclic(X, y):
    ctypes.string_at(0)
    return learn(X, y)
