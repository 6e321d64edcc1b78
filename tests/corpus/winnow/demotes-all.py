# expect: updates-inactive-features, never-halts
# Demotion halves the inactive weights too.
def winnow(X, y):
    d = len(X[0])
    w, k, done = [1.0] * d, 0, False
    while not done:
        done = True
        for x, t in zip(X.tolist(), y):
            s = sum(a * b for a, b in zip(w, x))
            if t == 1 and s <= d:
                w = [a * 2 if b else a for a, b in zip(w, x)]
            elif t == -1 and s >= d:
                w = [a / 2 for a in w]
            else:
                continue
            k, done = k + 1, False
    return w, k
