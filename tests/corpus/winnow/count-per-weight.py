# expect: unnamed
# Counts each changed weight.
# share: slip
def winnow(X, y):
    d = len(X[0])
    w = [1.0] * d
    updates = 0
    while True:
        start = updates
        for x, t in zip(X, y):
            if (1 if sum(w[i] * x[i] for i in range(d)) > d else -1) != t:
                for i in range(d):
                    if x[i]:
                        w[i] *= 2 if t > 0 else 0.5
                        updates += 1
        if updates == start:
            return w, updates
