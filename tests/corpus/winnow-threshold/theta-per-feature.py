# expect: wrong-threshold, scaled-update, never-halts
# Theta moves once for each active feature.
def winnow_threshold(X, y):
    w, theta, k, go = [1.0] * len(X[0]), 1.0, 0, True
    while go:
        go = False
        for x, t in zip(X, y):
            if (sum(a * b for a, b in zip(w, x)) > theta) != (t > 0):
                f = 2 if t > 0 else 0.5
                for i in range(len(w)):
                    if x[i] == 1:
                        w[i] *= f
                        theta /= f
                k += 1
                go = True
    return w, theta, k
