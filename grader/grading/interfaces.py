"""Finds the code that answers a problem, whatever its interface, and marks it."""

import difflib
import re

from grader.grading.adapting import mark_adapted
from grader.grading.attempt import Attempt
from grader.grading.marks import RUNS, Marks
from grader.grading.rearranging import Arrangement, by_names, others
from grader.judge.checks.trial import Trial
from grader.python.foreign.queries import Written
from grader.result import Feedback, Status

_OF_AN_INTERFACE = {"bad-return", "crashed", "hard-coded-shape"}
"""The labels that a function gets when it is only called or read in the wrong way."""
_NEARLY_RIGHT = 0.7
_MOST_NAMES_TRIED = 3
_ONLY_A_SCRIPT = "The stated function is not there, and the grader cannot call your script instead."
"""It names no function, so that all the problems which it holds are listed together."""
_CHECK_ALONE = "To check the script as one problem, name that with `--problem`."


def mark_code(attempt: Attempt) -> Marks:
    """The stated interface comes first, so code that has it never waits for a search."""
    name = str(attempt.task.problem.function)
    stated, trial = attempt.mark(name)
    is_missing = stated.has(Status.MISSING)
    if not (is_missing or stated.score) and _may_be_a_variable(attempt, name):
        return _under_another_name(attempt, stated)
    if not (is_missing or stated.has(Status.FAILED)) or stated.has(Status.NEEDS_REVIEW):
        return stated
    is_doubtful = stated.labels <= _OF_AN_INTERFACE and stated.share < _NEARLY_RIGHT
    is_lenient = attempt.terms.is_lenient
    if not (is_doubtful or (is_lenient and attempt.goal)):
        return stated
    own = next((each for each in attempt.contents.written if each.name == name), None)
    if own is None:
        return _under_another_name(attempt, stated) if is_missing else stated

    # One who never saw the statement can come by `winnow(X, y)`, though not by `pla_cyclic`.
    is_chance = attempt.goal and attempt.goal.cues.common_signature and is_lenient
    is_chance = is_chance and "solution.py" not in attempt.files
    is_foreign = bool((own.name, own.parameters) != (attempt.name, attempt.parameters) or is_chance)
    if is_foreign and is_lenient and (found := mark_adapted(attempt, stated, own)):
        return found
    if is_doubtful and (better := _rearranged(attempt, own, stated, trial)):
        return better
    may_read = is_foreign or (stated.labels == {"bad-return"} and not stated.score)
    may_read = may_read and is_doubtful and not stated.score
    found = mark_adapted(attempt, stated, own) if may_read else None
    if found and (is_foreign or not found.has(Status.NEEDS_REVIEW)) and found.score:
        return found
    message = stated.checks[0].feedback.message
    # Code that merely shares the stated name was never meant for the stated call.
    is_namesake = is_lenient and is_doubtful and own.parameters != attempt.parameters
    if is_foreign and (is_namesake or "positional argument" in message) and not stated.score:
        return attempt.held(stated, f"Your `{name}` cannot be called as stated. {message}")
    return stated


def _may_be_a_variable(attempt: Attempt, name: str) -> bool:
    """Such as a script's `pocket`, which only looks like a function that fails to load."""
    if not attempt.goal or name not in attempt.contents.variables:
        return False
    return bool(_spare(attempt) or attempt.contents.has_own_script)


def _under_another_name(attempt: Attempt, stated: Marks) -> Marks:
    """Work that may be meant for this problem is marked, or else held. No work is missing."""
    spare = _spare(attempt)
    has_work = spare or attempt.contents.has_own_script
    if has_work and (found := mark_adapted(attempt, stated, None)):
        return found
    alike = [each for each in spare if _is_named_alike(attempt, each)]
    fitting = [each for each in spare if len(each.parameters) == len(attempt.parameters)]
    for each in () if attempt.goal else [*dict.fromkeys(alike + fitting)][:_MOST_NAMES_TRIED]:
        marks = _rearranged(attempt, each, stated, None)
        # Code that only may be meant for this problem must not be blamed for failing it.
        if marks and (each in alike or marks.share > _NEARLY_RIGHT):
            return marks
    candidates = alike
    if attempt.name not in attempt.contents.starters:
        candidates += spare if attempt.terms.is_sole_problem else [] if attempt.goal else fitting
    if candidates:
        reason = f"the grader cannot call `{candidates[0].name}` in its place"
        return attempt.held(stated, f"There is no `{attempt.signature}`, and {reason}.")
    if attempt.contents.has_own_script:
        may_help = attempt.goal and not attempt.terms.is_sole_problem
        return attempt.held(
            stated, f"{_ONLY_A_SCRIPT} {_CHECK_ALONE}" if may_help else _ONLY_A_SCRIPT
        )
    return stated if attempt.name in attempt.contents.starters else attempt.offering_wrapper(stated)


def _rearranged(attempt: Attempt, own: Written, stated: Marks, trial: Trial | None) -> Marks | None:
    """The best marks with the arguments or the results in another arrangement, if better."""
    if not attempt.has_runs_check:
        return None
    first = Arrangement(own.name, by_names(own.parameters, attempt.parameters))
    tried = {}
    if first.arguments or trial is None:
        tried[first], trial = attempt.mark(own.name, first)
    for each in others(first, trial, is_well_formed=not tried.get(first, stated).labels):
        if any(not marks.has(Status.FAILED) and marks.score for marks in tried.values()):
            break
        tried[each], _ = attempt.mark(own.name, each, each.adapted(trial.returns))
    if not tried:
        return None
    best = max(tried, key=lambda each: tried[each].score)
    label = "bad-return" if best.own_x0 or best.results else "wrong-signature"
    changes = best.changes(attempt.signature, trial.returns)
    marks = tried[best].noted("called-as", changes)
    if not attempt.terms.is_free:
        line = stated.checks[0].feedback.excerpt if best.results and not best.own_x0 else None
        marks = marks.failing(RUNS, Feedback(changes, excerpt=line), label).settling_unjudged(
            hold=False
        )
    return marks if marks.score > stated.score else None


def _is_named_alike(attempt: Attempt, written: Written) -> bool:
    name, wanted = (re.sub("_", "", n.lower()) for n in (written.name, attempt.name))
    stated = {re.sub("_", "", each) for each in attempt.starters}
    nearest = difflib.get_close_matches(name, stated, n=1, cutoff=0.75)
    return nearest == [wanted] if nearest else wanted in name


def _spare(attempt: Attempt) -> list[Written]:
    return [each for each in attempt.contents.written if each.is_spare]
