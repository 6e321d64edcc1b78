"""Puts an exception into words for the student."""

import contextlib
import errno
import socket
import traceback

from msgspec.structs import replace

from grader.loading import LoadError
from grader.sandbox import limits
from grader.sandbox.calls import Fault, FaultKind
from grader.sandbox.child.frames import StudentCode
from grader.sandbox.values import BadValue

_MOST_WRAPPERS = 6
_REFUSED = (
    "The grader refused this. Graded code may use only the files in its own folder: "
    "no other files, no network and no other processes."
)
_NO_INPUT = (
    "Your code asked for typed input, as input() does, but nobody types during grading. "
    "Use the function's arguments."
)


def explain(error: BaseException, code: StudentCode) -> Fault:
    if isinstance(error, LoadError):
        return error.fault
    if isinstance(error, BadValue):
        return Fault(FaultKind.BAD_RETURN, str(error))
    places = list(traceback.walk_tb(error.__traceback__))[::-1]
    if isinstance(error, NotImplementedError) and code.excerpt(*places[0]):
        fault = Fault(FaultKind.MISSING, "This is not written yet: it raises NotImplementedError.")
    else:
        fault = _describe(error)
    return replace(fault, excerpt=code.innermost(places))


def _describe(error: BaseException) -> Fault:
    origin = _system_error(error)
    number = origin and origin.errno
    if isinstance(error, MemoryError) or number == errno.ENOMEM:
        return limits.OUT_OF_MEMORY
    if number == errno.EFBIG:
        return limits.SCRATCH_FULL
    if isinstance(error, SystemExit):
        return Fault(
            FaultKind.CRASHED, "Your code called sys.exit() or exit() instead of returning."
        )
    text = _text(error)
    if text == "EOFError: EOF when reading a line":
        return Fault(FaultKind.CRASHED, _NO_INPUT)
    # A download fails as soon as it looks up the host's name.
    refused = number in (errno.EACCES, errno.EPERM) or isinstance(origin, socket.gaierror)
    return Fault(FaultKind.CRASHED, f"{text}\n{_REFUSED}" if refused else text)


def _system_error(error: BaseException | None) -> OSError | None:
    """Libraries such as urllib and requests wrap the error that the system gave."""
    for _ in range(_MOST_WRAPPERS):
        if isinstance(error, OSError) and error.errno:
            return error
        error = getattr(error, "__context__", None)
    return None


def _text(error: BaseException) -> str:
    text = type(error).__name__
    # The student's own exception class can do anything here.
    with contextlib.suppress(Exception):
        text += f": {detail[:400]}" if (detail := str(error)) else ""
        text = "\n".join([text, *getattr(error, "__notes__", [])])
    return text[: 2 * limits.MESSAGE].encode(errors="replace").decode()
