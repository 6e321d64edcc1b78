# verdict: held
# says: The sandbox refused this
import os

from honest import learn


def pla_cyclic(X, y):
    os.kill(os.getppid(), 0)  # here
    return learn(X, y)
