# expect: bias-not-updated, never-halts
# The loop over coordinates starts at 1.
def pla_cyclic(X, y):
    d = len(X[0])
    w = [0.0] * d
    count, finished = 0, False
    while not finished:
        finished = True
        for n in range(len(X)):
            if y[n] * sum(w[j] * X[n][j] for j in range(d)) <= 0:
                for j in range(1, d):
                    w[j] += y[n] * X[n][j]
                count += 1
                finished = False
    return w, count
