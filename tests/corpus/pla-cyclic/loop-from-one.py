# expect: bias-not-updated, never-halts
# The update loop skips coordinate 0.
def pla_cyclic(X, y):
    d = len(X[0])
    w = [0] * d
    c = 0
    while True:
        e = 0
        for x, t in zip(X.tolist(), y):
            if t * sum(a * b for a, b in zip(w, x)) <= 0:
                for j in range(1, d):
                    w[j] += t * x[j]
                e += 1
        c += e
        if e == 0:
            return w, c
