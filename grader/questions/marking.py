"""Turns a submission's answers into a check for each question."""

import functools
from collections.abc import Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from grader.course.assignment import Task
from grader.course.points import share_points
from grader.intake.clutter import as_text
from grader.intake.submission import Submission, Work
from grader.questions.attachments import PDF, UNKNOWN
from grader.questions.bank import questions_of
from grader.questions.finding import Found, find_answers, mentioned_in
from grader.questions.notebook import MARKDOWN
from grader.questions.question import MAX_ANSWER_LENGTH, Entry, Mark, Question, Unreadable
from grader.questions.words import fold
from grader.questions.written import Written
from grader.result import Answer, CheckResult, Feedback, Status


def mark_answers(task: Task, submission: Submission) -> tuple[CheckResult, ...]:
    """Marks each of the task's questions.

    What is not understood is held for staff, and so is a blank that may be filled elsewhere.
    """
    found = find_answers(task, submission.files)
    # A PDF may hold more answers than the one that it was sent for.
    tied = [e.attachment for a in found.attached.values() if not a.is_guess for e in a.exhibits]
    read = {*found.files, *(each.path for each in tied if each.media_type != PDF)}
    others = [each for each in submission.unread if each.path not in read]
    unread = [
        *found.unreadable,
        *replace(submission, unread=tuple(others)).unread_for(Work.ANSWERS),
    ]
    checks = dict(_unmarked(task))
    checks |= {name: _with_files(checks[name], task, found) for name in found.attached}
    typed = {name: e for name, e in found.answers.items() if e and name not in found.attached}
    blanks = [check for name, check in checks.items() if name not in {*typed, *found.attached}]
    if blanks and unread:
        fix = "Type the answers into answers.yaml, which `grader init` writes."
        checks |= _under_first(blanks, task, Status.NEEDS_REVIEW, " ".join([*unread, fix]))
    else:
        strays = {fold(each.name): each for each in reversed(found.strays)}
        checks |= {c.id: _blank(c, task, found, strays, submission.files) for c in blanks}
    if not found.files and all(check.status is Status.MISSING for check in checks.values()):
        message = "There is no answers.yaml. `grader init` writes one for you to fill in."
        checks |= _under_first(blanks, task, Status.MISSING, message)
    return tuple(
        _marked(check, task, typed[name]) if name in typed else check
        for name, check in checks.items()
    )


@functools.lru_cache(maxsize=16)
def _unmarked(task: Task) -> Mapping[str, CheckResult]:
    """By id, each question's check as it is before any answer is read."""
    questions = questions_of(task)
    points = share_points(task, {name: question.weight for name, question in questions.items()})
    checks = {}
    for name, question in questions.items():
        key = ""
        if question.key and task.describes_keys:
            key = f"{question.describe_key(task)}\n{question.key.explanation}".strip()
        rubric = question.rubric(points[name]) if isinstance(question, Written) else ()
        answer = Answer("", key=key, rubric=rubric)
        checks[name] = CheckResult(
            name, question.title, Status.MISSING, score=0, max_score=points[name], answer=answer
        )
    return checks


def _with_files(check: CheckResult, task: Task, found: Found) -> CheckResult:
    """Leaves the question for a person to mark, and tells the student which files were found."""
    question = questions_of(task)[check.id]
    assert check.answer
    assert isinstance(question, Written)
    exhibits, is_guess = found.attached[check.id]
    typed = list(dict.fromkeys(str(entry.typed) for entry in found.answers[check.id]))
    names = "; ".join(dict.fromkeys(each.name for each in exhibits))
    if is_guess:
        lines = [f"No file that is named for this question was found. Staff will look in {names}."]
    else:
        lines = [f"Found {names}. Course staff will mark it."]
    lines += [
        f"{each.name} cannot be shown in a browser. Save it as PNG, JPEG or PDF."
        for each in exhibits
        if each.attachment.media_type == UNKNOWN or not each.content
    ]
    prose = [as_text(each.content) for each in exhibits if each.attachment.media_type == MARKDOWN]
    sentences = [text for text in typed if len(text.split()) > 1 or "。" in text]
    aid = question.reading_aid("\n\n".join([*sentences, *prose])[:MAX_ANSWER_LENGTH])
    answer = replace(
        check.answer,
        text="\n".join([*typed, *(each.label for each in exhibits)]),
        files=tuple(each.attachment for each in exhibits),
        chart=question.chart(task) if task.describes_keys else None,
    )
    feedback = Feedback("\n".join(lines), hint=question.form() if is_guess else "", tables=aid)
    return replace(check, status=Status.NEEDS_REVIEW, feedback=feedback, answer=answer)


def _under_first(
    checks: list[CheckResult], task: Task, status: Status, message: str
) -> dict[str, CheckResult]:
    # Under a hidden question the student would never see the message.
    first = min(checks, key=lambda check: check.id in task.hidden)
    folded = {check.id: replace(check, status=status, cause=first.id) for check in checks}
    held = message if status is Status.NEEDS_REVIEW else ""
    told = replace(first, status=status, feedback=Feedback(message), held_because=held)
    return folded | {first.id: told}


def _blank(
    check: CheckResult,
    task: Task,
    found: Found,
    strays: dict[str, Entry],
    files: Mapping[str, bytes],
) -> CheckResult:
    """Marks an unanswered question as missing, or holds it if other text may be meant for it."""
    is_left_blank = check.id in found.slots and any(found.answers.values())
    if near := get_close_matches(check.id, strays, n=1, cutoff=0.8):
        stray = strays[near[0]]
        doubt = f"If `{stray.name}` on line {stray.line} is meant for it, correct that id."
        typed = str(stray.typed)
    elif strays and not is_left_blank:
        stray = found.strays[0]
        doubt = f"The text at {stray.place} is under no question's id, and may be meant for it."
        typed = str(stray.typed)
    elif path := mentioned_in(check.id, files):
        doubt = f"{path} may have one in code or in a comment, where answers are not read."
        typed = ""
    else:
        doubt = typed = ""
    file = found.files[0] if found.files else "The submission"
    message = f"{file} has no answer under `{check.id}`. {doubt}".strip()
    feedback = Feedback(message, hint=questions_of(task)[check.id].form())
    return _held(check, feedback, message, typed) if doubt else replace(check, feedback=feedback)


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
        fact = f"{entry.place}: the answer to `{check.id}` cannot be understood."
        because = f"{fact} {str(error) or question.form()}"
        form = [question.form()] if str(error) else []
        message = "\n".join([because, *form, *question.menu()])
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
    """Marks one entry. Text that was not read cleanly can earn a question, but cannot lose it."""
    try:
        mark = question.mark(entry.typed, task)
    except Unreadable as error:
        raise Unreadable(entry.flaw or str(error)) from None
    is_whole = "\ufffd" not in str(entry.typed) and len(str(entry.typed)) < MAX_ANSWER_LENGTH
    if entry.flaw and not (is_whole and mark.share in (1, None)):
        raise Unreadable(entry.flaw)
    return mark
