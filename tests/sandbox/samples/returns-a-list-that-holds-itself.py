# verdict: bad-return
# says: nested


def pla_cyclic(X, y):
    w = []
    w.append(w)
    return w, 0
