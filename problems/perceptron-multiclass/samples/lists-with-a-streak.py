# expect: correct
def perceptron_multiclass(X, y, k):
    W = [[0] * len(X[0]) for _ in range(k)]
    n = streak = updates = 0
    while streak < len(y):
        x, label = X[n].tolist(), int(y[n])
        predicted = max(range(k), key=lambda c: sum(a * b for a, b in zip(W[c], x)))
        streak += 1
        if predicted != label:
            W[label] = [a + b for a, b in zip(W[label], x)]
            W[predicted] = [a - b for a, b in zip(W[predicted], x)]
            streak, updates = 0, updates + 1
        n = (n + 1) % len(y)
    return W, updates
