def knn(X, y, queries, k):
    """Return a label for each query. See statements/knn.md."""
    raise NotImplementedError
