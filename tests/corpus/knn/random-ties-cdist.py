# expect: correct
# scipy's cdist; ranks equal distances at random.
import numpy as np
from scipy.spatial.distance import cdist

def knn(X, y, queries, k=3):
    out = []
    for row in cdist(queries, X):
        order = np.lexsort((np.random.rand(len(row)), row))
        out.append(int(np.median(y[order[:k]])))
    return out
