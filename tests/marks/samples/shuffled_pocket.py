import numpy as np


def my_pocket(X, y, budget):
    def errors(v):
        return np.sum(np.where(X @ v > 0, 1, -1) != y)

    w = best = np.zeros(X.shape[1])
    order = np.random.permutation(len(y))
    done = 0
    while done < budget and errors(w):
        for n in order:
            if done < budget and (1 if X[n] @ w > 0 else -1) != y[n]:
                w = w + y[n] * X[n]
                done += 1
                if errors(w) < errors(best):
                    best = w
    return best
