"""Why a function could not be taken out of a submission."""

from grader.result import Excerpt
from grader.sandbox.calls import Fault, FaultKind


class LoadError(Exception):
    def __init__(self, kind: FaultKind, message: str, excerpt: Excerpt | None = None) -> None:
        super().__init__(message)
        self.fault = Fault(kind, message, excerpt)
