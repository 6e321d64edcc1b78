# expect: not-this-algorithm
# scikit-learn's learner.
from sklearn.tree import DecisionTreeClassifier as Tree

def decision_tree(X, y, queries, max_depth):
    return Tree(max_depth=max_depth).fit(X, y).predict(queries).tolist()
