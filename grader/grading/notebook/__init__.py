"""Checks a function that lives in a running Python, such as a Jupyter kernel."""
