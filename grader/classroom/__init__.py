"""Grades a whole class, takes staff's decisions, and exports the marks."""
