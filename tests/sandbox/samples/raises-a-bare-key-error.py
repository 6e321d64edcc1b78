# verdict: crashed
# says: KeyError: 'w'


def pla_cyclic(X, y):
    return {}['w']  # here
