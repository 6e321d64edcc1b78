# expect: correct
# Minimises the labels' variance, which is Gini; upper end; random feature order and leaf ties.
import numpy as np


class Node:
    def __init__(self, X, y, depth):
        self.label = np.sign(y.sum()) or np.random.choice([-1, 1])
        self.rule, low = None, np.inf
        if depth == 0 or y.var() == 0:
            return
        for j in np.random.permutation(X.shape[1]):
            for s in np.unique(X[:, j])[1:]:
                m = X[:, j] < s
                v = m.sum() * y[m].var() + (~m).sum() * y[~m].var()
                if v <= low:
                    self.rule, low = (j, s), v
        if self.rule:
            m = X[:, self.rule[0]] < self.rule[1]
            self.kids = Node(X[m], y[m], depth - 1), Node(X[~m], y[~m], depth - 1)

    def __call__(self, q):
        return self.kids[int(q[self.rule[0]] >= self.rule[1])](q) if self.rule else self.label

def decision_tree(X, y, queries, max_depth):
    return list(map(Node(X, y, max_depth), queries))
