"""Turns a submission's answer file into a check for each question."""

from difflib import get_close_matches

from msgspec.structs import replace

from grader.course.assignment import Task
from grader.course.points import share_points
from grader.errors import InputError
from grader.intake.submission import Submission
from grader.questions.bank import questions_of
from grader.questions.question import Entry, Mark, Question, Unreadable
from grader.questions.words import fold, squash
from grader.questions.written import Written
from grader.result import Answer, CheckResult, Feedback, Status


def mark_answers(task: Task, submission: Submission) -> tuple[CheckResult, ...]:
    # Imported here to keep YAML off the path of an assignment that is only being loaded.
    from grader.questions.answerfile import find_answer_file, read_entries

    questions = questions_of(task)
    unmarked = [_unmarked(task, name) for name in questions]
    try:
        file = find_answer_file(submission.files)
        if file is None:
            message = "There is no answers.yaml. `grader init` writes one for you to fill in."
            return _all_under_first(unmarked, task, Status.MISSING, message)
        parts = {part for question in questions.values() for part in question.parts}
        entries = read_entries(file, submission.files[file], parts)
    except InputError as error:
        return _all_under_first(unmarked, task, Status.FAILED, str(error))

    given: dict[str, list[Entry]] = {squash(name): [] for name in questions}
    strays: list[Entry] = []
    for entry in entries:
        given.get(squash(entry.name), strays).append(entry)
    return tuple(
        _marked(check, task, file, given[squash(check.id)])
        if given[squash(check.id)]
        else _blank(check, questions[check.id], file, strays)
        for check in unmarked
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


def _all_under_first(
    checks: list[CheckResult], task: Task, status: Status, message: str
) -> tuple[CheckResult, ...]:
    # Under a hidden question the student would never see the message.
    first = min(checks, key=lambda check: check.id in task.hidden)
    return tuple(
        replace(check, status=status, feedback=Feedback(message))
        if check is first
        else replace(check, status=status, cause=first.id)
        for check in checks
    )


def _blank(check: CheckResult, question: Question, file: str, strays: list[Entry]) -> CheckResult:
    message = f"{file} has no answer under `{check.id}`."
    lines = {fold(stray.name): stray.line for stray in reversed(strays)}
    if part := next((part for part in question.parts if part in lines), None):
        message += f" Indent `{part}`, as on line {lines[part]}, to put it under its question."
    for name in get_close_matches(check.id, lines, n=1, cutoff=0.8):
        message += f" If `{name}` on line {lines[name]} is meant for it, correct that id."
    return replace(check, feedback=Feedback(message, hint=question.form()))


def _marked(check: CheckResult, task: Task, file: str, entries: list[Entry]) -> CheckResult:
    question = questions_of(task)[check.id]
    entry = entries[0]
    try:
        mark = _mark(question, entries, task)
    except Unreadable as error:
        message = f"{file}, line {entry.line}: this answer cannot be understood. {error}"
        mark = Mark(0, str(entry.typed), (message.strip(), question.form(), *question.menu()))
    verdicts = {None: Status.NEEDS_REVIEW, 1.0: Status.PASSED}
    reasons = mark.reasons
    if mark.share is None and not reasons:
        reasons = ("The answer has the right form. Whether it is right is marked later.",)
    assert check.answer
    return replace(
        check,
        status=verdicts.get(mark.share, Status.FAILED),
        score=check.max_score * (mark.share or 0),
        feedback=Feedback("\n".join(reasons), got=mark.reading, tables=mark.tables),
        answer=replace(check.answer, text=str(entry.typed), wrong_options=mark.wrong_options),
    )


def _mark(question: Question, entries: list[Entry], task: Task) -> Mark:
    first, *repeats = entries
    for repeat in repeats:
        if repeat.typed != first.typed:
            raise Unreadable(f"Line {repeat.line} gives another answer to it. Keep only one.")
    return question.mark(first.typed, task)
