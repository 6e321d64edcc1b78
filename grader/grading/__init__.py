"""Loads an assignment, and grades one submission against it."""
