def perceptron_margin(X, y, gamma, eta):
    """Return w, updates. See statements/perceptron-margin.md."""
    raise NotImplementedError
