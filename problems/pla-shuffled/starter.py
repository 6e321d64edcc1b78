def pla_shuffled(X, y, rng):
    """Return w, updates. See statements/pla-shuffled.md."""
    raise NotImplementedError
