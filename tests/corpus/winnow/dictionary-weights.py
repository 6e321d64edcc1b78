# expect: correct
# Holds the weights in a dictionary and ends through for/else.
def winnow(X, y):
    N, d = X.shape
    w = dict.fromkeys(range(d), 1.0)
    start = updates = 0
    while True:
        for k in range(start, start + N):
            on = X[k % N].nonzero()[0]
            if (sum(w[j] for j in on) > d) != (y[k % N] > 0):
                w.update({j: w[j] * (2 if y[k % N] > 0 else 0.5) for j in on})
                start, updates = k + 1, updates + 1
                break
        else:
            return list(w.values()), updates
