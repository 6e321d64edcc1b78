# expect: not-this-algorithm
# scikit-learn's learner.
def knn(X, y, queries, k):
    from sklearn import neighbors as nb
    return nb.KNeighborsClassifier(k).fit(X, y).predict(queries)
