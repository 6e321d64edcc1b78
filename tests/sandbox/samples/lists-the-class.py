# verdict: crashed
# says: The grader refused this
import os

from honest import learn


def pla_cyclic(X, y):
    os.listdir('$CLASS')  # here
    return learn(X, y)
