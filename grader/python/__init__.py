"""Finds, loads and calls a student's Python code. All of it runs in the sandbox."""
