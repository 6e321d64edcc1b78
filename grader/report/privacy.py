"""What a student may see of their own result."""

from msgspec.structs import replace

from grader.result import CheckResult, ProblemResult, Result, Status


def student_view(result: Result, *, keys: bool = False, hidden: bool = False) -> Result:
    """Leaves out answer keys and the detail of hidden checks, unless they are released.

    A released check is no longer marked hidden. No score changes.
    """
    problems = (_release(p) if hidden else _withhold(p) for p in result.problems)
    return replace(result, problems=tuple(p if keys else _without_keys(p) for p in problems))


def _release(problem: ProblemResult) -> ProblemResult:
    return replace(problem, checks=tuple(replace(c, hidden=False) for c in problem.checks))


def _withhold(problem: ProblemResult) -> ProblemResult:
    hidden = (check.id for check in problem.checks if check.hidden)
    secret = {id: n for n, id in enumerate(hidden, start=1)}
    if not secret:
        return problem

    def shown(check: CheckResult) -> CheckResult:
        cause = check.cause
        if cause in secret:
            # A failure with words of its own should not be tucked under a check that has none.
            speaks = check.status is Status.FAILED and not check.hidden
            cause = None if speaks else f"hidden-{secret[cause]}"
        if not check.hidden:
            return replace(check, cause=cause)
        n, marks = secret[check.id], (check.status, check.score, check.max_score)
        # The cause of a hold may quote the hidden input.
        held = "A hidden check could not be marked." if check.held_because else ""
        return CheckResult(
            f"hidden-{n}", f"Hidden check {n}", *marks, cause=cause, hidden=True, held_because=held
        )

    checks = tuple(map(shown, problem.checks))
    named = {mistake for check in checks for mistake in check.mistakes}
    mistakes = tuple(mistake for mistake in problem.mistakes if mistake in named)
    # A program that prints its arguments would give the hidden data away.
    return replace(problem, checks=checks, mistakes=mistakes, output="")


def _without_keys(problem: ProblemResult) -> ProblemResult:
    def shown(check: CheckResult) -> CheckResult:
        if check.answer is None:
            return check
        # The tables of a written answer quote its rubric, which is secret until it is marked.
        is_secret = check.answer.rubric and check.status not in (Status.PASSED, Status.FAILED)
        feedback = replace(check.feedback, tables=()) if is_secret else check.feedback
        answer = replace(check.answer, key="", rubric=(), chart=None)
        return replace(check, feedback=feedback, answer=answer)

    return replace(problem, checks=tuple(map(shown, problem.checks)))
