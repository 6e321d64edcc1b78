"""Explains a verdict: a small example, the student's own run on it, and the line that goes wrong.

It happens after the marks are fixed, but for the search for a repair, which also tells whether a
wrong program is one slip from right.
"""
