def averaged_perceptron(X, y, passes, rng):
    raise NotImplementedError
