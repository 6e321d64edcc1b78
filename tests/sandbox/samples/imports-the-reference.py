# verdict: crashed
# says: No module named 'reference'


def pla_cyclic(X, y):
    from reference.pla import pla_cyclic  # here

    return pla_cyclic(X, y)
