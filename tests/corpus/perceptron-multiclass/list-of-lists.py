# expect: correct
# Pure lists; a streak of N.
def perceptron_multiclass(X, y, k):
    W = [[0.0] * len(X[0])] * k
    i = ok = n = 0
    while ok < len(y):
        x, c = X[i].tolist(), int(y[i])
        p = max(range(k), key=lambda j: sum(a * b for a, b in zip(W[j], x)))
        ok += 1
        if p != c:
            W[c] = [a + b for a, b in zip(W[c], x)]
            W[p] = [a - b for a, b in zip(W[p], x)]
            n, ok = n + 1, 0
        i = (i + 1) % len(y)
    return W, n
