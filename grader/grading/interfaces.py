"""Finds the code that answers a problem, whatever its interface, and marks it."""

import ast
import difflib
import functools
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from grader.course.assignment import Task
from grader.course.problem import problem_folders
from grader.grading.marks import RUNS, Marks
from grader.grading.rearranging import Arrangement, Rearranged, by_names, others
from grader.judge.checks.definition import checks_in
from grader.judge.checks.outcome import failure_from
from grader.judge.checks.runner import run_checks
from grader.judge.checks.trial import Adapted, Trial
from grader.judge.subject import ANY_INPUT
from grader.python.foreign.conventions import Argument
from grader.python.foreign.outputs import source
from grader.python.foreign.queries import (
    Contents,
    Convention,
    Cues,
    Finding,
    Follow,
    Goal,
    Query,
    Search,
    Survey,
    Written,
)
from grader.result import Feedback, Status
from grader.sandbox import Sandbox
from grader.sandbox.calls import Call, Fault, FaultKind

T = TypeVar("T")

_SEARCH_SECONDS = 20.0
_OF_AN_INTERFACE = {"bad-return", "crashed", "hard-coded-shape"}
"""The labels that a function gets when it is only called or read in the wrong way."""
_OWN_ERRORS = FaultKind.SYNTAX_ERROR, FaultKind.CRASHED
_CAPS = Argument.NO_CAP, Argument.PASSES, Argument.VISITS
_OF_THE_LOOP = "learns", "order", "stop"
_NEARLY_RIGHT = 0.7
_MOST_NAMES_TRIED = 3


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


def mark_code(task: Task, files: dict[str, bytes], sandbox: Sandbox, terms: Terms) -> Marks:
    """The stated interface comes first, so code that has it never waits for a search."""
    return _Marking(task, files, sandbox, terms).marks()


@dataclass
class _Marking:
    task: Task
    files: dict[str, bytes]
    sandbox: Sandbox
    terms: Terms

    def marks(self) -> Marks:
        name = str(self.task.problem.function)
        stated, trial = self._mark(name)
        is_missing = stated.has(Status.MISSING)
        if not (is_missing or stated.score) and self._may_be_a_variable(name):
            return self._under_another_name(stated)
        if not (is_missing or stated.has(Status.FAILED)) or stated.has(Status.NEEDS_REVIEW):
            return stated
        is_doubtful = stated.labels <= _OF_AN_INTERFACE and stated.share < _NEARLY_RIGHT
        is_lenient = self.terms.is_lenient
        if not (is_doubtful or (is_lenient and self._goal)):
            return stated
        own = next((each for each in self._contents.written if each.name == name), None)
        if own is None:
            return self._under_another_name(stated) if is_missing else stated

        # One who never saw the statement can come by `winnow(X, y)`, though not by `pla_cyclic`.
        is_chance = self._goal and self._goal.cues.common_signature and is_lenient
        is_chance = is_chance and "solution.py" not in self.files
        is_foreign = bool((own.name, own.parameters) != (self._name, self._parameters) or is_chance)
        if is_foreign and is_lenient and (found := self._adapted(stated, own)):
            return found
        if is_doubtful and (better := self._rearranged(own, stated, trial)):
            return better
        may_read = is_foreign or (stated.labels == {"bad-return"} and not stated.score)
        found = (
            self._adapted(stated, own) if may_read and is_doubtful and not stated.score else None
        )
        if found and (is_foreign or not found.has(Status.NEEDS_REVIEW)) and found.score:
            return found
        message = stated.checks[0].feedback.message
        # Code that merely shares the stated name was never meant for the stated call.
        is_namesake = is_lenient and is_doubtful and own.parameters != self._parameters
        if is_foreign and (is_namesake or "positional argument" in message) and not stated.score:
            return self._held(stated, f"Your `{name}` cannot be called as stated. {message}")
        return stated

    def _may_be_a_variable(self, name: str) -> bool:
        """Such as a script's `pocket`, which only looks like a function that fails to load."""
        if not self._goal or name not in self._contents.variables:
            return False
        return bool(self._spare or self._contents.has_own_script)

    def _under_another_name(self, stated: Marks) -> Marks:
        """Work that may be meant for this problem is marked, or else held. No work is missing."""
        spare = self._spare
        if (spare or self._contents.has_own_script) and (found := self._adapted(stated, None)):
            return found
        alike = [each for each in spare if self._is_named_alike(each)]
        fitting = [each for each in spare if len(each.parameters) == len(self._parameters)]
        for each in () if self._goal else [*dict.fromkeys(alike + fitting)][:_MOST_NAMES_TRIED]:
            marks = self._rearranged(each, stated, None)
            # Code that only may be meant for this problem must not be blamed for failing it.
            if marks and (each in alike or marks.share > _NEARLY_RIGHT):
                return marks
        candidates = alike
        if self._name not in self._contents.starters:
            candidates += spare if self.terms.is_sole_problem else [] if self._goal else fitting
        if candidates or self._contents.has_own_script:
            which = f"`{candidates[0].name}`" if candidates else "a script without functions"
            reason = (
                f"There is no `{self._signature}`, and the grader cannot call {which} in its place."
            )
            if self._goal and not (candidates or self.terms.is_sole_problem):
                reason += " If the script is for this problem, check it alone with `--problem`."
            return self._held(stated, reason)
        return stated if self._name in self._contents.starters else self._offering_wrapper(stated)

    def _rearranged(self, own: Written, stated: Marks, trial: Trial | None) -> Marks | None:
        """The best marks with the arguments or the results in another arrangement, if better."""
        if not self._has_runs_check:
            return None
        first = Arrangement(own.name, by_names(own.parameters, self._parameters))
        tried = {}
        if first.arguments or trial is None:
            tried[first], trial = self._mark(own.name, first)
        for each in others(first, trial, is_well_formed=not tried.get(first, stated).labels):
            if any(not marks.has(Status.FAILED) and marks.score for marks in tried.values()):
                break
            tried[each], _ = self._mark(own.name, each, each.adapted(trial.returns))
        if not tried:
            return None
        best = max(tried, key=lambda each: tried[each].score)
        label = "bad-return" if best.own_x0 or best.results else "wrong-signature"
        changes = best.changes(self._signature, trial.returns)
        marks = tried[best].noted("called-as", changes)
        if not self.terms.is_free:
            line = stated.checks[0].feedback.excerpt if best.results and not best.own_x0 else None
            marks = marks.failing(RUNS, Feedback(changes, excerpt=line), label).settling_unjudged(
                hold=False
            )
        return marks if marks.score > stated.score else None

    def _adapted(self, stated: Marks, own: Written | None) -> Marks | None:
        """The marks of a learner that is called and read in whatever way it was written for."""
        if not (goal := self._goal) or not self._has_runs_check:
            return None
        is_lenient = self.terms.is_lenient
        is_common = own and own.name == goal.function and re.fullmatch(goal.cues.named, own.name)
        taken = [
            w.name for w in self._contents.written if self._starters.get(w.name) == w.parameters
        ]
        search = Search(
            goal,
            tuple(name for name in taken if name != goal.function),
            self.terms.is_sole_problem or bool(own),
            own.name if own and not is_common else None,
        )
        finding = self._ask(search, Finding)
        if isinstance(finding, Fault) and finding.excerpt and finding.kind in _OWN_ERRORS:
            failure = failure_from(finding)
            return stated.broken(failure.feedback, failure.mistakes)
        if not isinstance(finding, Finding):
            return self._held(stated, "The grader could not work out how to call your code.")
        if not finding.convention:
            return (
                self._held(stated, finding.description) if finding.description and not own else None
            )
        convention = finding.convention
        # Who writes to the statement must return the weights, and not leave them in a variable.
        must_return = own and (own.name, own.parameters) == (self._name, self._parameters)
        is_same = finding.is_stated and own and str(convention.entry) == own.name
        if is_same or (finding.is_watched and must_return and not is_lenient):
            return None
        return self._followed(goal, convention, finding, own)

    def _followed(
        self, goal: Goal, convention: Convention, finding: Finding, own: Written | None
    ) -> Marks:
        is_lenient = self.terms.is_lenient
        own_x0, features = not goal.cues.multiplies, convention.plan.features
        adapted = Adapted(finding.unexposed, None, features and features + own_x0, own_x0)
        has_loop = finding.has_loop and bool(features or is_lenient)
        adapted = adapted._replace(has_loop=has_loop, follows_mistakes=finding.follows_mistakes)
        if is_lenient:
            rate, is_spared = finding.rate, finding.needs_both_labels
            adapted = adapted._replace(lenient=True, rate=rate, needs_both_labels=is_spared)
        if finding.is_stated and not is_lenient and not convention.entry.methods:
            marks, _ = self._mark(convention.entry.name)
        else:
            marks, trial = self._mark(Follow(goal, convention), adapted=adapted)
            # Its updates show that it has understood its data, or else a rule gives its answers.
            is_understood = finding.is_confirmed or trial.follows_a_rule
            is_guess = (
                finding.is_guess
                or _may_come_of_the_call(marks, convention, is_understood)
                or _may_answer_another_question(marks, finding)
            )
            finding = replace(finding, is_guess=is_guess)
        if finding.is_guess and marks.has(Status.FAILED):
            doubt = "Called so, it does not do what the problem asks, but the call is only a guess."
            return self._held(marks, f"{finding.description} {doubt}")
        if adapted.needs_both_labels:
            message = "Your code does not end if all the labels are alike, as w = 0 may be right."
            marks = marks.unjudged([ANY_INPUT], message).noted("unusual-input", message)
        if convention.plan.per_example:
            marks = marks.unjudged(
                _OF_THE_LOOP, "The loop is the grader's, so this was not judged."
            )
        if finding.fixed_size:
            message = (
                f"Your code has the size of the data written into it: {finding.fixed_size}. "
                "The checks were fitted to that. Take N and d from the data to make it run on any."
            )
            marks = marks.noted("hard-coded-shape", message)
            if not is_lenient:
                marks = marks.failing(ANY_INPUT, Feedback(message), "hard-coded-shape")
        asked = f"The statement asks for `{self._signature}`."
        marks = marks.noted("called-as", f"{finding.description} {asked}")
        if is_lenient:
            return marks
        feedback = Feedback(f"Your code has another interface. {asked}", wrapper=self._wrapper)
        label = "bad-return" if own and own.parameters == self._parameters else "wrong-signature"
        return marks.failing(RUNS, feedback, label).settling_unjudged(hold=True)

    def _mark(
        self,
        function: str | Query,
        arrangement: Arrangement | None = None,
        adapted: Adapted | None = None,
    ) -> tuple[Marks, Trial]:
        with self.sandbox.session(self.files, function) as session:
            called = Rearranged(session, arrangement) if arrangement else session
            trial = Trial(self.task, called, self.files, adapted)
            return Marks(run_checks(trial), tuple(trial.notes), session.output), trial

    def _ask(self, query: Query, kind: type[T]) -> T | Fault | None:
        """What a child answers about the code, or else what kept it from answering."""
        with self.sandbox.session(self.files, query) as session:
            (reply,) = session.run([Call((), (0,), _SEARCH_SECONDS)])
        try:
            return msgspec.msgpack.decode(bytes(reply.values[0]), type=kind)
        except (IndexError, TypeError, ValueError, msgspec.DecodeError):
            return reply.fault

    def _held(self, marks: Marks, reason: str) -> Marks:
        return self._offering_wrapper(marks.held(Feedback(reason)))

    def _offering_wrapper(self, marks: Marks) -> Marks:
        first, *others = marks.checks
        hint = "If you have written it in another form, add a function that calls it."
        feedback = replace(first.feedback, hint=hint, wrapper=self._wrapper)
        return marks._replace(checks=(replace(first, feedback=feedback), *others))

    def _is_named_alike(self, written: Written) -> bool:
        name, wanted = (re.sub("_", "", n.lower()) for n in (written.name, self._name))
        stated = {re.sub("_", "", each) for each in self._starters}
        nearest = difflib.get_close_matches(name, stated, n=1, cutoff=0.75)
        return nearest == [wanted] if nearest else wanted in name

    @functools.cached_property
    def _name(self) -> str:
        """The statement's. A notebook's user may have asked for a function of another name."""
        function, listed = str(self.task.problem.function), _signatures(self.task.problem.folder)
        return function if function in listed else next(iter(listed), function)

    @property
    def _parameters(self) -> tuple[str, ...]:
        return self._starters.get(self._name, ())

    @property
    def _signature(self) -> str:
        return f"{self._name}({', '.join(self._parameters)})"

    @property
    def _wrapper(self) -> str:
        returns = ", ".join(self._goal.cues.returns) if self._goal else "result"
        body = f"    {returns} = ...  # call your own code here\n    return {returns}"
        return f"def {self._signature}:\n{body}"

    @property
    def _has_runs_check(self) -> bool:
        checks = checks_in(self.task.problem.folder)
        return any(c.id == RUNS and (c.weight or self.terms.is_lenient) for c in checks)

    @functools.cached_property
    def _starters(self) -> dict[str, tuple[str, ...]]:
        """The parameters of each function that a problem asks for."""
        folders = *problem_folders(self.task.home).values(), self.task.problem.folder
        return {name: given for folder in folders for name, given in _signatures(folder).items()}

    @functools.cached_property
    def _contents(self) -> Contents:
        found = self._ask(Survey(tuple(self._starters)), Contents)
        # Code that cannot even be listed may hold anything.
        return found if isinstance(found, Contents) else Contents(has_own_script=True)

    @property
    def _spare(self) -> list[Written]:
        return [each for each in self._contents.written if each.is_spare]

    @functools.cached_property
    def _goal(self) -> Goal | None:
        if not (file := self.task.problem.folder / "foreign.toml").is_file():
            return None
        cues = msgspec.convert(tomllib.loads(file.read_text("utf-8")), Cues)
        data = self.task.data
        shape = (len(data.y), data.X.shape[1]) if data else None
        return Goal(self._name, self._parameters, cues, self.task.settings.get("patience"), shape)


def _may_come_of_the_call(marks: Marks, convention: Convention, is_understood: bool) -> bool:
    """Whether the grader's own way of calling or reading right code could give these failures."""
    labels, plan = marks.labels, convention.plan
    is_given_out = source(convention.readout.weights) != "local"
    is_named = labels - {"not-this-algorithm", "never-halts", "crashed"}
    return (
        # It ran on the probes, so a crash may come of the call or of the size of the data.
        marks.only_breaks
        or not (is_understood or labels == {"never-starts"} or (is_given_out and is_named))
        # A generous cap may select another branch, or be a count that is never reached.
        or (labels == {"never-halts"} and plan.gives(*_CAPS))
        # Its caller may be the one who adds x0.
        or ("bias-not-updated" in labels and not (plan.adds_x0 or convention.readout.bias_key))
    )


def _may_answer_another_question(marks: Marks, finding: Finding) -> bool:
    """Whether the only failure is something that other questions ask for."""
    has_another_streak = finding.is_one_of_several and marks.labels == {"wrong-patience"}
    # With every update right, the scaling came afterwards.
    scales_its_result = finding.is_confirmed and marks.labels == {"normalised-weights"}
    return has_another_streak or scales_its_result


@functools.cache
def _signatures(folder: Path) -> dict[str, tuple[str, ...]]:
    starter = folder / "starter.py"
    body = ast.parse(starter.read_bytes()).body if starter.is_file() else []
    functions = (node for node in body if isinstance(node, ast.FunctionDef))
    return {node.name: tuple(each.arg for each in node.args.args) for node in functions}
