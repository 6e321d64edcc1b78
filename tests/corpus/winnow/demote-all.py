# expect: updates-inactive-features, never-halts
# Only the demotion touches inactive weights.
def winnow(X, y):
    d = len(X[0])
    w = [1.0] * d
    k, again = 0, True
    while again:
        again = False
        for x, t in zip(X, y):
            if (sum(a * b for a, b in zip(w, x)) >= d) != (t == 1):
                for i in range(d):
                    if t == 1 and x[i] == 1:
                        w[i] *= 2
                    elif t == -1:
                        w[i] /= 2
                k += 1
                again = True
    return w, k
