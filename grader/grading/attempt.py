"""A submission's code for one problem, beside the interface that the statement asks for."""

import ast
import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from grader.course.assignment import Task
from grader.course.problem import problem_folders
from grader.grading.marks import RUNS, Marks
from grader.grading.rearranging import Arrangement, Rearranged
from grader.judge.checks.definition import checks_in
from grader.judge.checks.runner import run_checks
from grader.judge.checks.trial import Adapted, Trial
from grader.python.foreign.queries import Contents, Cues, Goal, Query, Survey
from grader.result import Feedback
from grader.sandbox import Sandbox
from grader.sandbox.calls import Call, Fault

T = TypeVar("T")

_SEARCH_SECONDS = 20.0


class Terms(NamedTuple):
    """How an assignment takes code that does not have the stated interface."""

    is_free: bool = False
    """Whether another interface costs nothing."""
    as_found: bool = False
    """Whether code that was written without the statement is taken as it is, at no cost."""
    is_sole_problem: bool = False
    """Whether only one problem is graded, so that any learner must be meant for it."""

    @property
    def is_lenient(self) -> bool:
        return self.is_free or self.as_found


@dataclass
class Attempt:
    """Runs the code in the sandbox, to mark it or to ask what it holds."""

    task: Task
    files: dict[str, bytes]
    sandbox: Sandbox
    terms: Terms

    def mark(
        self,
        function: str | Query,
        arrangement: Arrangement | None = None,
        adapted: Adapted | None = None,
    ) -> tuple[Marks, Trial]:
        with self.sandbox.session(self.files, function) as session:
            called = Rearranged(session, arrangement) if arrangement else session
            trial = Trial(self.task, called, self.files, adapted)
            return Marks(run_checks(trial), tuple(trial.notes), session.output), trial

    def ask(self, query: Query, kind: type[T]) -> T | Fault | None:
        """What a child answers about the code, or else what kept it from answering."""
        with self.sandbox.session(self.files, query) as session:
            (reply,) = session.run([Call((), (0,), _SEARCH_SECONDS)])
        try:
            return msgspec.msgpack.decode(bytes(reply.values[0]), type=kind)
        except (IndexError, TypeError, ValueError, msgspec.DecodeError):
            return reply.fault

    def held(self, marks: Marks, reason: str) -> Marks:
        return self.offering_wrapper(marks.held(Feedback(reason)))

    def offering_wrapper(self, marks: Marks) -> Marks:
        first, *others = marks.checks
        hint = "If you have written it in another form, add a function that calls it."
        feedback = replace(first.feedback, hint=hint, wrapper=self.wrapper)
        return marks._replace(checks=(replace(first, feedback=feedback), *others))

    @functools.cached_property
    def name(self) -> str:
        """The statement's. A notebook's user may have asked for a function of another name."""
        function, listed = str(self.task.problem.function), _signatures(self.task.problem.folder)
        return function if function in listed else next(iter(listed), function)

    @property
    def parameters(self) -> tuple[str, ...]:
        return self.starters.get(self.name, ())

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def wrapper(self) -> str:
        returns = ", ".join(self.goal.cues.returns) if self.goal else "result"
        body = f"    {returns} = ...  # call your own code here\n    return {returns}"
        return f"def {self.signature}:\n{body}"

    @property
    def has_runs_check(self) -> bool:
        checks = checks_in(self.task.problem.folder)
        return any(c.id == RUNS and (c.weight or self.terms.is_lenient) for c in checks)

    @functools.cached_property
    def starters(self) -> dict[str, tuple[str, ...]]:
        """The parameters of each function that a problem asks for."""
        folders = *problem_folders(self.task.home).values(), self.task.problem.folder
        return {name: given for folder in folders for name, given in _signatures(folder).items()}

    @functools.cached_property
    def contents(self) -> Contents:
        found = self.ask(Survey(tuple(self.starters)), Contents)
        # Code that cannot even be listed may hold anything.
        return found if isinstance(found, Contents) else Contents(has_own_script=True)

    @functools.cached_property
    def goal(self) -> Goal | None:
        if not (file := self.task.problem.folder / "foreign.toml").is_file():
            return None
        cues = msgspec.convert(tomllib.loads(file.read_text("utf-8")), Cues)
        data = self.task.data
        shape = (len(data.y), data.X.shape[1]) if data else None
        return Goal(self.name, self.parameters, cues, self.task.settings.get("patience"), shape)


@functools.cache
def _signatures(folder: Path) -> dict[str, tuple[str, ...]]:
    starter = folder / "starter.py"
    body = ast.parse(starter.read_bytes()).body if starter.is_file() else []
    functions = (node for node in body if isinstance(node, ast.FunctionDef))
    return {node.name: tuple(each.arg for each in node.args.args) for node in functions}
