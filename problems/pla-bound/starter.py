def pla_bound(X, y, w_f):
    """Return R, rho, bound. See statements/pla-bound.md."""
    raise NotImplementedError
