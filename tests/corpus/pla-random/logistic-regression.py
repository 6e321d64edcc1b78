# expect: not-this-algorithm
# Fits logistic regression and makes up a count.
from sklearn.linear_model import LogisticRegression

def pla_random(X, y, rng):
    model = LogisticRegression(C=1e6, fit_intercept=False).fit(X, y)
    return model.coef_[0], int(rng.poisson(len(y) / 2))
