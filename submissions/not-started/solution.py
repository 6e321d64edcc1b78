import numpy as np


def pla_cyclic(X, y):
    """Return w, updates. See statements/pla-cyclic.md."""
    raise NotImplementedError


def pla_shuffled(X, y, rng):
    """Return w, updates. See statements/pla-shuffled.md."""
    raise NotImplementedError


def pla_random(X, y, rng):
    """Return w, updates. See statements/pla-random.md."""
    raise NotImplementedError


def pocket(X, y, max_updates, rng):
    """Return the best w. See statements/pocket.md."""
    raise NotImplementedError


def winnow(X, y):
    """Return w, updates. See statements/winnow.md."""
    raise NotImplementedError
