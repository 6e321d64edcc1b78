# verdict: crashed
# says: FileNotFoundError
from honest import learn


def pla_cyclic(X, y):
    open('link.txt').read()  # here
    return learn(X, y)
