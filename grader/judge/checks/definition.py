"""A check is a decorated function in a problem's `checks.py`."""

import functools
import inspect
import runpy
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.judge.checks.trial import Trial
from grader.result import Feedback

Body = Callable[[Trial], Feedback | None]


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    weight: float
    body: Body


def check(weight: float = 1) -> Callable[[Body], Check]:
    """Makes a function a check. Its docstring is the title, and it fails by raising `Failure`.

    The checks of a problem share its points in proportion to their weights.
    """

    def define(body: Body) -> Check:
        name = body.__name__.replace("_", "-")
        title = " ".join((inspect.getdoc(body) or name).split()).removesuffix(".")
        return Check(name, title, weight, body)

    return define


@functools.cache
def checks_in(folder: Path) -> tuple[Check, ...]:
    """The checks of a problem, in the order in which they are written."""
    path = folder / "checks.py"
    try:
        names = runpy.run_path(str(path))
    except Exception as error:
        raise fault_in(path, "It cannot be loaded", error) from error
    checks = tuple(value for value in names.values() if isinstance(value, Check))
    if not any(check.weight > 0 for check in checks):
        raise InputError("It has no check with points.", fix="Add one with @check().", file=path)
    return checks


def fault_in(path: Path, what: str, error: Exception) -> InputError:
    """An error that a `checks.py` caused, for its author, with the last line of it that ran."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    cause = f"{what}: {type(error).__name__}: {error}."
    return InputError(cause, fix="Correct it.", file=path, line=line)
