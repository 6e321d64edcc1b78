"""A homework grader and self-check toolkit for a first machine learning course."""

__version__ = "0.1.0"
