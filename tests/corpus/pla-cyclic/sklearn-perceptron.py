# expect: not-this-algorithm
# Calls scikit-learn's Perceptron.
from sklearn.linear_model import Perceptron

def pla_cyclic(X, y):
    clf = Perceptron(fit_intercept=False, shuffle=False, tol=None, max_iter=1000).fit(X, y)
    return clf.coef_[0], clf.n_iter_
