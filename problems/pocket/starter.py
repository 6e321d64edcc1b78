def pocket(X, y, max_updates, rng):
    """Return the best w. See statements/pocket.md."""
    raise NotImplementedError
