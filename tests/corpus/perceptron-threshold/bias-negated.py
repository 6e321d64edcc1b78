# expect: correct
# Learns a bias and returns its negative; lists; zero predicts +1.
def perceptron_threshold(X, y, eta=1.0, max_epochs=10**6):
    w, b, k = [0.0] * len(X[0]), 0.0, 0
    for _ in range(max_epochs):
        clean = True
        for x, t in zip(X.tolist(), y.tolist()):
            if (1 if sum(p * q for p, q in zip(w, x)) + b >= 0 else -1) != t:
                w = [p + eta * t * q for p, q in zip(w, x)]
                b += eta * t
                k += 1
                clean = False
        if clean:
            break
    return w, -b, k
