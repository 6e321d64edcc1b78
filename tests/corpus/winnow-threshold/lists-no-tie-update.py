# expect: correct
# Lists; a tie causes no update.
def winnow_threshold(X, y):
    w, theta, k, go = [1] * len(X[0]), 1, 0, True
    while go:
        go = False
        for x, t in zip(X, y):
            s = sum(a for a, b in zip(w, x) if b)
            if (t > 0 and s < theta) or (t < 0 and s > theta):
                f = 2 if t > 0 else 0.5
                w = [a * f if b else a for a, b in zip(w, x)]
                theta /= f
                k += 1
                go = True
    return w, theta, k
