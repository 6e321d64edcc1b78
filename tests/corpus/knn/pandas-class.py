# expect: correct
# A class with fit and predict; pandas nsmallest.
import numpy as np
import pandas as pd

class KNeighborsClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        self.X, self.y = X, pd.Series(y)
        return self

    def predict(self, Q):
        for q in Q:
            d = pd.Series(np.linalg.norm(self.X - q, axis=1))
            yield self.y[d.nsmallest(self.k, keep="last").index].mode()[0]

def knn(X, y, queries, k):
    return list(KNeighborsClassifier(k).fit(X, y).predict(queries))
