# expect: wrong-start, never-halts
# Starts from zero, which doubling never leaves.
def winnow(X, y):
    d = len(X[0])
    w, k, again = [0.0] * d, 0, True
    while again:
        again = False
        for x, t in zip(X, y):
            if (sum(w[i] * x[i] for i in range(d)) > d) != (t > 0):
                for i in range(d):
                    if x[i]:
                        w[i] *= 2 if t > 0 else 0.5
                k, again = k + 1, True
    return w, k
