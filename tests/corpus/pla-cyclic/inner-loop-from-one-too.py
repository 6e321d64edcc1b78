# expect: bias-not-updated, never-halts
# The coordinate loop begins at 1.
def pla_cyclic(X, y):
    N, d = X.shape
    w, updates, clean = [0.0] * d, 0, False
    while not clean:
        clean = True
        for n in range(N):
            if y[n] * sum(w[j] * X[n][j] for j in range(d)) <= 0:
                for j in range(1, d):
                    w[j] += y[n] * X[n][j]
                updates += 1
                clean = False
    return w, updates
