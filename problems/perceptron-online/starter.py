def perceptron_online(X, y):
    """Return w, predictions. See statements/perceptron-online.md."""
    raise NotImplementedError
