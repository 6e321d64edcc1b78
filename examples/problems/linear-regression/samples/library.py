# expect: correct
from sklearn.linear_model import LinearRegression


def linear_regression(X, y):
    return LinearRegression(fit_intercept=False).fit(X, y).coef_
