def decision_tree(X, y, queries, max_depth):
    """Return a label for each query. See statements/decision-tree.md."""
    raise NotImplementedError
