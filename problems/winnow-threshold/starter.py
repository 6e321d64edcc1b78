def winnow_threshold(X, y):
    """Return w, theta, updates. See statements/winnow-threshold.md."""
    raise NotImplementedError
