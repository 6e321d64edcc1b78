"""What a check is given: one student's function, and the task that it is meant to do."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace

from grader.course.assignment import Task
from grader.judge.checks.outcome import Failure, failure_from
from grader.result import Feedback, Note
from grader.sandbox.calls import Call, Reply, Session

T = TypeVar("T")

_LONGEST_BODY = 5000
TINY_CPU_SECONDS = 1.0
"""Thousands of times what a correct program needs on a handful of points."""


def generator(task: Task, purpose: str) -> np.random.Generator:
    """Random numbers that depend on nothing but the seed, the problem and `purpose`."""
    return np.random.default_rng([task.seed, *f"{task.problem.id}/{purpose}".encode()])


class Adapted(NamedTuple):
    """The limits of code that was not written to the stated signature."""

    unexposed: frozenset[str] = frozenset()
    """The parts of the stated return value, such as "w", for which None comes back."""
    rows: int | None = None
    columns: int | None = None
    """The only size of X that the code can take, where it has one."""
    own_x0: bool = False
    """Whether the code adds an x0 of 1 itself, and so cannot be given another."""
    lenient: bool = False
    """Whether it may follow another course's variant of the algorithm."""
    rate: float = 1.0
    """The learning rate that is written in the code, where that is allowed."""
    needs_both_labels: bool = False
    """Whether it is spared the data sets whose examples all have one label."""
    has_loop: bool = False
    """Whether it was seen to learn, for code too narrow for the probes that show that."""
    follows_mistakes: bool = False
    """Whether it was seen to update on its mistakes alone, which counts even if it never ends."""


class Runs(NamedTuple):
    """So many runs on one input, with the limits of a `Call` for each."""

    args: tuple[Any, ...]
    times: int
    cpu_seconds: float
    most_rounds: int = 0


class Trial:
    """One student's function, ready to be called, with the task that it is meant to do."""

    def __init__(
        self, task: Task, session: Session, files: dict[str, bytes], adapted: Adapted | None = None
    ) -> None:
        self.task = task
        self.files = files
        self.adapted = adapted
        self.notes: list[Note] = []
        self.aspects: frozenset[str] = frozenset()
        """Those that the problem has checks for."""
        self.returns: Sequence[str] = ()
        """The names of the parts of the stated result, once an exercise has said."""
        self.forbids_fits = False
        """Whether an answer from a library's learner is no answer, once an exercise has said."""
        self.follows_a_rule = False
        """Whether some rule, right or wrong, gives all its answers, once an exercise has said."""
        self.first_exchange: tuple[Call, Reply] | None = None
        self.slowest_run = 0.0
        """In CPU seconds, among the runs of `repeat`."""
        self.fault: Failure | None = None
        """What ended a run of `repeat`."""
        self.explain: Callable[[Failure], Feedback] = lambda failure: failure.feedback
        """Gives a failure its example and its line, once an exercise has a verdict."""
        self._session = session
        self._seeds = generator(task, "runs")
        self._results: dict[object, Any] = {}

    @property
    def is_lenient(self) -> bool:
        return bool(self.adapted and self.adapted.lenient)

    def call(self, *args: Any, cpu_seconds: float = TINY_CPU_SECONDS) -> Any:
        """What the student's function returns: a number, or nested lists of numbers."""
        return self.repeat(args, runs=1, cpu_seconds=cpu_seconds).values[0]

    def repeat(
        self, args: tuple[Any, ...], *, runs: int, cpu_seconds: float, most_rounds: int = 0
    ) -> Reply:
        """Independent runs on one input. One fault fails all later calls, so it is paid once."""
        if self.fault is None:
            (reply,) = self.attempt([Runs(args, runs, cpu_seconds, most_rounds)])
            if reply.fault is None:
                self.slowest_run = max(self.slowest_run, reply.cpu_seconds / runs)
                return reply
            self.fault = failure_from(reply.fault)
        raise self.fault

    def attempt(self, plans: Sequence[Runs]) -> list[Reply]:
        """A reply to each plan, up to and including the first that has a fault."""
        calls = [
            Call(
                plan.args,
                tuple(self._seeds.integers(2**63, size=plan.times).tolist()),
                plan.cpu_seconds,
                real_fits=not self.forbids_fits,
                most_rounds=plan.most_rounds,
            )
            for plan in plans
        ]
        replies = self._session.run(calls)
        self.first_exchange = self.first_exchange or (calls[0], replies[0])
        return replies

    def replay(self, calls: Sequence[Call]) -> list[Reply]:
        """Runs with seeds of the caller's choice, which are no evidence against a reading."""
        return self._session.run([replace(c, real_fits=not self.forbids_fits) for c in calls])

    def mentions(self, pattern: str | None) -> bool:
        """Whether the function's text matches. No verdict may rest on that, only a wording."""
        if pattern is None:
            return False
        block = rf"def {self.task.problem.function}\b.*\n(?:[ \t\r].*\n?|\n)*"
        texts = (content.decode(errors="replace") for content in self.files.values())
        bodies = (body[:_LONGEST_BODY] for text in texts for body in re.findall(block, text))
        return any(re.search(pattern, re.sub("#.*", "", body), re.MULTILINE) for body in bodies)

    def once(self, work: Callable[["Trial"], T]) -> T:
        """`work(self)`, done for the first check that asks and remembered for the others."""
        if work not in self._results:
            try:
                self._results[work] = work(self)
            except Failure as failure:
                self._results[work] = failure
        result: T | Failure = self._results[work]
        if isinstance(result, Failure):
            raise result
        return result
