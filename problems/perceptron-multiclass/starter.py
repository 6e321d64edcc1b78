def perceptron_multiclass(X, y, k):
    """Return W, updates. See statements/perceptron-multiclass.md."""
    raise NotImplementedError
