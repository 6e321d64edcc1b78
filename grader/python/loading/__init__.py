"""Takes one function out of a student's files, and runs only the code that it needs."""

from grader.python.loading.errors import LoadError
from grader.python.loading.program import Definition, Program

__all__ = ["Definition", "LoadError", "Program"]
