def linear_regression(X, y):
    raise NotImplementedError
