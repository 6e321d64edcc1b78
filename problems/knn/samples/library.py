# expect: not-this-algorithm
from sklearn.neighbors import KNeighborsClassifier


def knn(X, y, queries, k):
    return KNeighborsClassifier(k).fit(X, y).predict(queries)
