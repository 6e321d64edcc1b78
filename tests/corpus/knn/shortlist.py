# expect: unnamed
# share: one-mistake
# Shortlists the 250 nearest on the first feature.
import numpy as np

def knn(X, y, queries, k):
    labels = []
    for q in queries:
        near = np.argsort(abs(X[:, 0] - q[0]))[:max(250, k)]
        order = np.argsort(np.linalg.norm(X[near] - q, axis=1))
        labels.append(int(np.sign(y[near[order[:k]]].sum())))
    return labels
