# expect: correct
# A tie predicts +1 but always counts as a mistake; lists.
def perceptron_online(X, y):
    w, out = [0] * len(X[0]), []
    for x, t in zip(X.tolist(), y.tolist()):
        s = sum(a * b for a, b in zip(w, x))
        out += [-1 if s < 0 else 1]
        if s * t <= 0:
            w = [a + t * b for a, b in zip(w, x)]
    return w, out
