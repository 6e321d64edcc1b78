def my_function(y, predictions):
    """Return the error. See statements/my-id.md."""
    raise NotImplementedError
