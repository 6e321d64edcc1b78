# expect: restarts-scan, count-off-by-one
# Goes back to row 0 after each update, and counts from 1.
def pla_cyclic(X, y):
    w = [0.0] * len(X[0])
    step, i = 1, 0
    while i < len(X):
        s = sum(w[j] * X[i][j] for j in range(len(w)))
        if (1 if s > 0 else -1) != y[i]:
            for j in range(len(w)):
                w[j] += y[i] * X[i][j]
            step += 1
            i = 0
        else:
            i += 1
    return w, step
