import numpy as np
def knn(X, y, queries, k):
    return [np.sign(y[np.argsort(np.round(np.linalg.norm(X-q, axis=1), 2), kind="stable")[:k]].sum()) for q in queries]
