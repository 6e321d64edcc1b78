"""A problem that costs next to nothing, and in which a test can stop or break the judge."""

import os
import time
from pathlib import Path

from grader.authoring import Failure, Feedback, check


@check()
def small(trial):
    """Doubles 2."""
    _obey_the_test(trial)
    _compare(trial, 2)


@check(weight=2)
def large(trial):
    """Doubles a large number."""
    _compare(trial, trial.task.settings["large"])


def _compare(trial, x):
    if (got := trial.call(x)) != 2 * x:
        raise Failure(Feedback(f"That is not twice {x}.", str(2 * x), str(got)), "not-doubled")


def _obey_the_test(trial):
    code = trial.files.get("solution.py", b"")
    if log := os.environ.get("DOUBLE_LOG"):
        with Path(log).open("a") as file:
            file.write("graded\n")
    if b"# breaks" in code and os.environ.get("DOUBLE_BREAKS"):
        raise RuntimeError("a bug in the check")
    if b"# waits" in code and (gate := os.environ.get("DOUBLE_GATE")):
        trial.call(0)
        Path(gate, str(os.getpid())).touch()
        while not Path(gate, "open").exists():
            time.sleep(0.01)
