# expect: correct
# Lists of active indices; a tie predicts +1.
def winnow(X, y):
    d = len(X[0])
    rows = [[i for i, v in enumerate(x) if v] for x in X]
    w, n, good, k = [1] * d, 0, 0, 0
    while good < len(rows):
        if (1 if sum(w[i] for i in rows[n]) >= d else -1) == y[n]:
            good += 1
        else:
            for i in rows[n]:
                w[i] = w[i] * 2 if y[n] > 0 else w[i] / 2
            good, k = 0, k + 1
        n = (n + 1) % len(rows)
    return w, k
