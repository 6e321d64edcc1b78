# expect: correct
# Uses lists of active indices, and a tie is a mistake.
def winnow(X, y):
    theta = len(X[0])
    active = [[j for j, v in enumerate(row) if v] for row in X]
    w, count = [1] * theta, 0
    while True:
        before = count
        for on, label in zip(active, y):
            if label * (sum(w[j] for j in on) - theta) <= 0:
                count += 1
                for j in on:
                    w[j] = w[j] * 2 if label > 0 else w[j] / 2
        if count == before:
            return w, count
