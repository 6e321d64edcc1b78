# verdict: bad-return


def pla_cyclic(X, y):
    return [float('nan')] * X.shape[1], float('nan')
