# verdict: held
# says: The sandbox refused this
import ctypes
import os

from honest import learn


def pla_cyclic(X, y):
    # Not every build of Python has os.memfd_create.
    descriptor = ctypes.CDLL(None, use_errno=True).memfd_create(b'uncounted', 0)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), 'no such memory')  # here
    os.close(descriptor)
    return learn(X, y)
