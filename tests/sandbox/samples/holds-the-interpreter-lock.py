# verdict: never-halts
from honest import learn


def pla_cyclic(X, y):
    sum(range(10**11))
    return learn(X, y)
