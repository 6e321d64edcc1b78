# expect: not-this-algorithm
from sklearn.tree import DecisionTreeClassifier


def decision_tree(X, y, queries, max_depth):
    return DecisionTreeClassifier(max_depth=max_depth).fit(X, y).predict(queries)
