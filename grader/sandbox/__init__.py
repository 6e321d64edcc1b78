"""Runs a student's function in a confined child process, and brings back plain numbers."""

from grader.sandbox.session import Sandbox

__all__ = ["Sandbox"]
