"""The algorithms as taught, and the facts that can be computed about them."""
