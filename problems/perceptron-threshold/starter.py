def perceptron_threshold(X, y, eta):
    """Return w, theta, updates. See statements/perceptron-threshold.md."""
    raise NotImplementedError
