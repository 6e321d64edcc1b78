"""Turns a submission's answers into a check for each question."""

from difflib import get_close_matches

from msgspec.structs import replace

from grader.course.assignment import Task
from grader.course.points import share_points
from grader.intake.submission import Submission, Work
from grader.questions.bank import known_questions, questions_of
from grader.questions.finding import Found, find_answers
from grader.questions.question import MAX_ANSWER_LENGTH, Entry, Mark, Question, Unreadable
from grader.questions.words import fold, squash
from grader.questions.written import Written
from grader.result import Answer, CheckResult, Feedback, Status


def mark_answers(task: Task, submission: Submission) -> tuple[CheckResult, ...]:
    """What is not understood is held for staff, and so is a blank that may be filled elsewhere."""
    found = find_answers(task, submission.files)
    others = [each for each in submission.unread if each.path not in found.files]
    unread = [
        *found.unreadable,
        *replace(submission, unread=tuple(others)).unread_for(Work.ANSWERS),
    ]
    checks = {name: _unmarked(task, name) for name in questions_of(task)}
    blanks = [check for name, check in checks.items() if not found.answers[name]]
    if blanks and unread:
        fix = "Type the answers into answers.yaml, which `grader init` writes."
        checks |= _under_first(blanks, task, Status.NEEDS_REVIEW, " ".join([*unread, fix]))
    elif not found.files:
        message = "There is no answers.yaml. `grader init` writes one for you to fill in."
        checks |= _under_first(blanks, task, Status.MISSING, message)
    else:
        checks |= {check.id: _blank(check, task, found) for check in blanks}
    return tuple(
        _marked(check, task, entries) if (entries := found.answers[name]) else check
        for name, check in checks.items()
    )


def _unmarked(task: Task, name: str) -> CheckResult:
    questions = questions_of(task)
    question = questions[name]
    points = share_points(task, {each: other.weight for each, other in questions.items()})[name]
    key = f"{question.describe_key(task)}\n{question.key.explanation}" if question.key else ""
    rubric = question.rubric(points) if isinstance(question, Written) else ()
    return CheckResult(
        id=name,
        title=question.title,
        status=Status.MISSING,
        score=0,
        max_score=points,
        answer=Answer("", key=key.strip(), rubric=rubric),
    )


def _under_first(
    checks: list[CheckResult], task: Task, status: Status, message: str
) -> dict[str, CheckResult]:
    # Under a hidden question the student would never see the message.
    first = min(checks, key=lambda check: check.id in task.hidden)
    folded = {check.id: replace(check, status=status, cause=first.id) for check in checks}
    held = message if status is Status.NEEDS_REVIEW else ""
    told = replace(first, status=status, feedback=Feedback(message), held_because=held)
    return folded | {first.id: told}


def _blank(check: CheckResult, task: Task, found: Found) -> CheckResult:
    """Missing, unless some text in the file may be meant for this question."""
    message = f"{found.files[0]} has no answer under `{check.id}`."
    feedback = Feedback(message, hint=questions_of(task)[check.id].form())
    known = set(map(squash, known_questions(task))) if found.strays else set()
    strays = {
        fold(each.name): each for each in found.strays[::-1] if squash(each.name) not in known
    }
    if near := get_close_matches(check.id, strays, n=1, cutoff=0.8):
        stray = strays[near[0]]
        message += f" If `{stray.name}` on line {stray.line} is meant for it, correct that id."
    elif strays and (check.id not in found.slots or _is_all_astray(found)):
        stray = [*strays.values()][-1]
        message += f" The text at {stray.place} is under no question's id, and may be meant for it."
    else:
        return replace(check, feedback=feedback)
    return _held(check, replace(feedback, message=message), message, str(stray.typed))


def _is_all_astray(found: Found) -> bool:
    """Whether some file holds answers of which not one is under an id, as in a numbered list."""
    answered = {entry.file for entries in found.answers.values() for entry in entries}
    slotted = {entry.file for entry in found.slots.values()}
    return any(each.flaw or each.file not in answered | slotted for each in found.strays)


def _held(check: CheckResult, feedback: Feedback, because: str, typed: str) -> CheckResult:
    assert check.answer
    answer = replace(check.answer, text=typed)
    return replace(
        check, status=Status.NEEDS_REVIEW, feedback=feedback, answer=answer, held_because=because
    )


def _marked(check: CheckResult, task: Task, entries: list[Entry]) -> CheckResult:
    question = questions_of(task)[check.id]
    entry = entries[0]
    typed = "\n".join(dict.fromkeys(str(each.typed) for each in entries))
    try:
        mark = _mark(question, entries, task)
    except Unreadable as error:
        because = f"{entry.place}: this answer cannot be understood. {error}".strip()
        message = "\n".join([because, question.form(), *question.menu()])
        return _held(check, Feedback(message, got=typed), because, typed)
    verdicts = {None: Status.NEEDS_REVIEW, 1.0: Status.PASSED}
    reasons = mark.reasons
    if mark.share is None and not reasons:
        reasons = ("The answer has the right form. Whether it is right is marked later.",)
    assert check.answer
    return replace(
        check,
        status=verdicts.get(mark.share, Status.FAILED),
        score=round(check.max_score * (mark.share or 0), 2),
        feedback=Feedback("\n".join(reasons), got=mark.reading, tables=mark.tables),
        answer=replace(check.answer, text=typed, wrong_options=mark.wrong_options),
    )


def _mark(question: Question, entries: list[Entry], task: Task) -> Mark:
    first, *repeats = entries
    mark = _mark_one(question, first, task)
    for repeat in (each for each in repeats if each.typed != first.typed):
        if isinstance(question, Written) or _mark_one(question, repeat, task) != mark:
            raise Unreadable(f"There is another answer to it at {repeat.place}. Keep only one.")
    return mark


def _mark_one(question: Question, entry: Entry, task: Task) -> Mark:
    """Text that was not read cleanly can earn a question, but cannot lose it."""
    try:
        mark = question.mark(entry.typed, task)
    except Unreadable as error:
        raise Unreadable(entry.flaw or str(error)) from None
    is_whole = "\ufffd" not in str(entry.typed) and len(str(entry.typed)) < MAX_ANSWER_LENGTH
    if entry.flaw and not (is_whole and mark.share in (1, None)):
        raise Unreadable(entry.flaw)
    return mark
