def pla_norms(X, y, rng):
    """Return the length of w after each update. See statements/pla-norms.md."""
    raise NotImplementedError
