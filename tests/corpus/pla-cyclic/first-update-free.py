# expect: uncounted-update
# Makes the first update before the loop and does not count it.
def pla_cyclic(X, y):
    w = y[0] * X[0]
    updates, i, ok = 0, 1, 0
    while ok < len(y):
        i %= len(y)
        if y[i] * (w @ X[i]) > 0:
            ok += 1
        else:
            w = w + y[i] * X[i]
            updates += 1
            ok = 0
        i += 1
    return w, updates
