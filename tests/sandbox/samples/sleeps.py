# verdict: never-halts
# says: sleeping or waiting
import time

from honest import learn


def pla_cyclic(X, y):
    time.sleep(60)  # here
    return learn(X, y)
