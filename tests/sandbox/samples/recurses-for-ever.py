# verdict: crashed
# says: RecursionError


def pla_cyclic(X, y):
    return pla_cyclic(X, y)  # here
