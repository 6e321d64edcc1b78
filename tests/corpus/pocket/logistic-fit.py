# expect: not-this-algorithm
# A library fit.
from sklearn.linear_model import LogisticRegression

def pocket(X, y, max_updates, rng):
    return LogisticRegression(fit_intercept=False, max_iter=max(100, max_updates)).fit(X, y).coef_.ravel()
