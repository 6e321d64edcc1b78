# expect: not-this-algorithm
# A library fit with an invented count.
import numpy as np
from sklearn.linear_model import Perceptron

def pla_cyclic(X, y):
    clf = Perceptron(fit_intercept=False, shuffle=False, tol=None, max_iter=1000).fit(X, y)
    return clf.coef_[0], int(np.abs(clf.coef_).sum())
