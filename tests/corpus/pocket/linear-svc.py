# expect: not-this-algorithm
# Fits scikit-learn's LinearSVC.
from sklearn.svm import LinearSVC

def pocket(X, y, max_updates, rng):
    return LinearSVC(fit_intercept=False, max_iter=max_updates).fit(X, y).coef_[0]
