# expect: uncounted-update, count-off-by-one
# The first update is made before the loop and not counted.
def pla_cyclic(X, y):
    w = X[0] * y[0]
    i, run, updates = 1, 0, 0
    while run < len(y):
        i %= len(y)
        if y[i] * w.dot(X[i]) > 0:
            run += 1
        else:
            w = w + y[i] * X[i]
            updates, run = updates + 1, 0
        i += 1
    return w, updates
