# expect: never-halts
# Every row is the same list.
def perceptron_multiclass(X, y, k):
    d = len(X[0])
    W, n, go = [[0.0] * d] * k, 0, True
    while go:
        go = False
        for x, c in zip(X, y):
            s = [sum(a * b for a, b in zip(row, x)) for row in W]
            p = s.index(max(s))
            if p != c:
                for j in range(d):
                    W[c][j] += x[j]
                    W[p][j] -= x[j]
                n += 1
                go = True
    return W, n
