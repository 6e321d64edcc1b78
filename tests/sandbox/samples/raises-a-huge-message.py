# verdict: crashed
# says: ValueError: xxx


def pla_cyclic(X, y):
    raise ValueError('x' * 50_000_000)  # here
