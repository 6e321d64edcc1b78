"""What the judge asks of a student's function, and what comes back."""

from collections.abc import Callable, Sequence
from enum import Enum, StrEnum
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from grader.result import Excerpt
from grader.sandbox.trace import Trace, Watch


class Placeholder(Enum):
    RNG = "rng"


RNG = Placeholder.RNG
"""As an argument, stands for a `numpy.random.Generator` made from the run's seed."""


class Call(Struct, frozen=True):
    """One input, run once for each seed. Every run gets its own copy of the arguments."""

    args: tuple[Any, ...]
    """Numbers, numpy arrays and `RNG`."""
    seeds: tuple[int, ...]
    cpu_seconds: float
    """For each run. Time spent on importing a library does not count."""
    real_fits: bool = False
    """Whether scikit-learn's learners get the real data, as in a problem that allows them."""
    most_rounds: int = 0
    """No loop of right code goes round more often, unless it has a limit of its own. 0: unknown."""
    watch: Watch | None = None


class FaultKind(StrEnum):
    MISSING = "missing"
    AMBIGUOUS = "ambiguous"
    SYNTAX_ERROR = "syntax-error"
    CRASHED = "crashed"
    NEVER_HALTS = "never-halts"
    OUT_OF_MEMORY = "out-of-memory"
    BAD_RETURN = "bad-return"
    UNSUPPORTED = "unsupported"
    """The grader cannot read or run the code, which may well be right."""


class Fault(Struct, frozen=True):
    """Why a run gave no value."""

    kind: FaultKind
    message: str
    excerpt: Excerpt | None = None
    vectors: dict[str, list[float]] = {}
    """After a hang: the short lists of numbers that the student's local variables held."""


class Stopped(Exception):
    """A run cannot go on, for a reason that is already in words."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault


class Reply(Struct, frozen=True):
    """What the runs of one call gave."""

    values: list[Any]
    """One for each finished run: None, a number (perhaps not finite), or nested lists of these."""
    cpu_seconds: float
    fault: Fault | None = None
    """Ended the run after the last of `values`."""
    library_fit: str | None = None
    """The library's learner that the answer came from, such as `Perceptron.fit`."""
    trace: Trace | None = None
    """Of the last run, if the call asked for one."""


class Loader(Protocol):
    """Takes the wanted function out of the files in a child's folder. It runs in the child."""

    def __init__(self, folder: Path) -> None: ...

    def function(self, wanted: bytes) -> Callable[..., Any]:
        """The function that a session was opened for. It may raise `Stopped`."""

    def excerpt(self, filename: str, line: int) -> Excerpt | None:
        """The lines around a traceback's frame. None unless it is in the student's own code."""

    def watch(self, call: Callable[[], Any], watch: Watch) -> tuple[Any, Trace]:
        """Makes the call, and gives its value and its trace."""


class Session(Protocol):
    """One function of one submission, which can be called again after a fault.

    A failure to load, a long wait or stuck native code also answers all later calls.
    """

    @property
    def output(self) -> str:
        """The start of what the code has printed."""

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        """One reply for each call, up to and including the first that has a fault."""
