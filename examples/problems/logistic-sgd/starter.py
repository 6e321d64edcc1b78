def logistic_sgd(X, y, eta, steps, rng):
    raise NotImplementedError
