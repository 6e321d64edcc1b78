"""Finds pairs of submissions that share what is rare in their class. It changes no mark."""

from grader.classroom.similarity.comparison import Comparison
from grader.classroom.similarity.evidence import Match, Pair, Span, similar_csv

__all__ = ["Comparison", "Match", "Pair", "Span", "similar_csv"]
