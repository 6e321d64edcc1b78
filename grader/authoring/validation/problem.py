"""Grades a problem's own programs: the model solution, the starter and the samples."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.authoring.validation.cheats import too_well_marked
from grader.authoring.validation.finding import Finding
from grader.course.assignment import Task
from grader.course.tomlfile import suggestion
from grader.errors import InputError
from grader.grading.program import result_of
from grader.grading.statement import statement
from grader.judge.checks.definition import checks_in, fault_in
from grader.judge.checks.packages import module_of
from grader.judge.function_exercise import NOT_RANDOM, FunctionExercise
from grader.result import ProblemResult, Status
from grader.sandbox import Sandbox

_FILES = "statement.md", "starter.py", "solution.py", "checks.py"
_EXPECT = re.compile(r"#\s*expect\s*:\s*(\w.*)", re.IGNORECASE)
_TO_ALLOW = {
    "not-this-algorithm": "To allow a library's fit, put `library_fits = true` in problem.toml.",
    "bad-return": "To allow ±∞ in a result, pass `infinite=True` to the exercise or to `returned`.",
}


def validate_problem(task: Task, sandbox: Sandbox, *, thorough: bool) -> Iterator[Finding]:
    """Grades the problem's programs. `thorough` also looks for wrong ones that score too well."""
    name, folder = task.problem.id, task.problem.folder
    for path in (folder / file for file in _FILES):
        if not path.is_file():
            fix = "Write it. `grader new problem ID` makes a problem with every file in place."
            raise InputError("A problem needs this file.", fix=fix, file=path)
    checks_in(folder)
    statement(task)
    declared = _declared_mistakes(task)
    samples = {path: expectation(path) for path in sorted(folder.glob("samples/[!.]*.py"))}

    def graded(path: Path) -> ProblemResult:
        return result_of(path.read_bytes(), task, sandbox)

    solution, starter = graded(folder / "solution.py"), graded(folder / "starter.py")
    yield Finding(name, "solution.py earns every point", _unless_full(solution))
    yield Finding(name, "starter.py is missing work", _unless_missing(starter))
    for path, labels in samples.items():
        result, sample = graded(path), f"samples/{path.name}"
        if labels == ["correct"]:
            yield Finding(name, f"{sample} earns every point", _unless_full(result))
        else:
            yield Finding(name, f"{sample} fails as {', '.join(labels)}", _unless(labels, result))
    yield from declared
    if thorough:
        yield from too_well_marked(task, sandbox)


def expectation(path: Path) -> list[str]:
    first_line = path.read_text(encoding="utf-8-sig", errors="replace").partition("\n")[0]
    if found := _EXPECT.fullmatch(first_line.strip()):
        return found[1].replace(",", " ").split()
    fix = "Begin it with `# expect: correct`, `# expect: unnamed`, or `# expect: ` and its labels."
    raise InputError("A sample must say what it shows.", fix=fix, file=path, line=1)


def _declared_mistakes(task: Task) -> list[Finding]:
    path = task.problem.folder / "checks.py"
    exercises = [
        v for v in vars(module_of(task.problem.folder)).values() if isinstance(v, FunctionExercise)
    ]
    try:
        unseen = [f"{label} with {dict(c)}" for e in exercises for label, c in e.unseen(task)]
    except Exception as error:
        raise fault_in(path, "The exercise cannot run", error) from error
    _require_checked_aspects(task, exercises)
    flaw = f"No case tells these from a right answer: {'; '.join(unseen)}." if unseen else None
    claim = "the cases show every declared mistake"
    return [Finding(task.problem.id, claim, flaw)] if exercises else []


def _require_checked_aspects(task: Task, exercises: list[FunctionExercise]) -> None:
    """Refuses a mistake whose aspect no check pays for, as when its name is misspelt."""
    path = task.problem.folder / "checks.py"
    if b".require(" in path.read_bytes():
        # A check that is written by hand may read any aspect.
        return
    checked = {check.aspect for check in checks_in(task.problem.folder) if check.aspect}
    for mistake in (m for each in exercises for m in each.subject(task).mistakes):
        if not (mistake.grave or mistake is NOT_RANDOM or mistake.aspect in checked):
            cause = f"No check has the aspect `{mistake.aspect}` of the mistake `{mistake.label}`."
            raise InputError(cause, fix=suggestion(mistake.aspect, checked), file=path)


def _unless_full(result: ProblemResult) -> str | None:
    if result.status is Status.PASSED and not result.pending:
        return None
    return " ".join([_verdict(result), *filter(None, map(_TO_ALLOW.get, result.mistakes))])


def _unless_missing(result: ProblemResult) -> str | None:
    if result.status is Status.MISSING:
        return None
    return f"{_verdict(result)} Leave its body as `raise NotImplementedError`."


def _unless(labels: list[str], result: ProblemResult) -> str | None:
    """The flaw, unless the result fails with one of `labels` first. `unnamed` takes any name."""
    named = labels == ["unnamed"] or (result.mistakes and result.mistakes[0] in labels)
    caught = result.status is Status.FAILED and result.score < result.max_score
    return None if caught and named else _verdict(result)


def _verdict(result: ProblemResult) -> str:
    names = f" as {', '.join(result.mistakes)}" if result.mistakes else ""
    text = f"It is graded {result.status}{names}, with {result.score:g} of {result.max_score:g}."
    for check in result.checks:
        if check.status is not Status.PASSED and check.cause is None:
            return f"{text} `{check.id}`: {check.feedback.message} {check.feedback.got}".strip()
    return text
