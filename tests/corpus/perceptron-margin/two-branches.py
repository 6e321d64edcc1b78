# expect: correct
# One branch for each label; lists.
def perceptron_margin(X, y, gamma, eta):
    w, k = [0.0] * len(X[0]), 0
    while True:
        k0 = k
        for x, t in zip(X.tolist(), y):
            s = sum(a * b for a, b in zip(w, x))
            if t > 0 and s < gamma:
                w = [a + eta * b for a, b in zip(w, x)]
                k += 1
            elif t < 0 and s > -gamma:
                w = [a - eta * b for a, b in zip(w, x)]
                k += 1
        if k == k0:
            return w, k
