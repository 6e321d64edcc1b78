def updates_to_fix(w, x, y):
    """Return a whole number. See statements/pla-fix.md."""
    raise NotImplementedError
