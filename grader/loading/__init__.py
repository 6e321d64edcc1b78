"""Takes one function out of a student's files, and runs only the code that it needs."""

from grader.loading.errors import LoadError
from grader.loading.program import Program

__all__ = ["LoadError", "Program"]
