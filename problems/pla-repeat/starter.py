def pla_repeat(X, y, rng):
    """Return w, updates. See statements/pla-repeat.md."""
    raise NotImplementedError
