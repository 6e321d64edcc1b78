# expect: picks-last-mistake
# Scans everything and updates on the last mistake seen.
def pla_cyclic(X, y):
    w = [0.0] * len(X[0])
    n = 0
    while True:
        found = None
        for x, t in zip(X.tolist(), y.tolist()):
            if t * sum(a * b for a, b in zip(w, x)) <= 0:
                found = x, t
        if found is None:
            return w, n
        w = [a + found[1] * b for a, b in zip(w, found[0])]
        n += 1
