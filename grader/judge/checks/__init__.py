"""Turns what a function returns into checked results."""
