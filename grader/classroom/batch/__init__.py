"""Grading a class into a results folder, on all cores or on a cluster."""
