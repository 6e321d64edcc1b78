# expect: wrong-start
# Theta starts at 1.
def perceptron_threshold(X, y, eta):
    w, theta, k = [0] * len(X[0]), 1, 0
    while True:
        m = 0
        for x, t in zip(X, y):
            if t * (sum(a * b for a, b in zip(w, x)) - theta) <= 0:
                w = [a + eta * t * b for a, b in zip(w, x)]
                theta -= eta * t
                m += 1
        k += m
        if not m:
            return w, theta, k
