# verdict: crashed
# says: The grader refused this
import os

from honest import learn


def pla_cyclic(X, y):
    os.close(os.memfd_create('uncounted'))  # here
    return learn(X, y)
