def winnow(X, y):
    """Return w, updates. See statements/winnow.md."""
    raise NotImplementedError
