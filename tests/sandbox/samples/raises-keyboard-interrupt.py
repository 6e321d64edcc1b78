# verdict: crashed
# says: KeyboardInterrupt


def pla_cyclic(X, y):
    raise KeyboardInterrupt  # here
