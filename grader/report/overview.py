"""The whole class: `index.html` and `grades.csv`. It keeps a few numbers for each student."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.report.html import render
from grader.report.outline import has_fault, is_untried_bonus
from grader.report.sheets import for_excel, spreadsheet_text
from grader.report.wording import points
from grader.result import CheckResult, ProblemResult, Result, Status, held_because, is_pending

_BINS = 10
# A student's status is the first of these that any of their problems has.
_URGENCY = Status.GRADER_ERROR, Status.NEEDS_REVIEW, Status.FAILED


class Mark(NamedTuple):
    status: Status
    score: float | None
    """None where a number would pass for a verdict that was never reached."""
    is_held: bool = False


class Student(NamedTuple):
    id: str
    name: str
    total: Mark
    max_score: float
    pending: float
    marks: dict[str, Mark]
    mistakes: dict[str, tuple[str, ...]]
    """By problem."""
    held_because: tuple[str, ...]
    untried_bonuses: frozenset[str]


@dataclass
class CheckTally:
    id: str
    title: str
    position: int
    passed: int = 0
    judged: int = 0
    wrong_options: Counter[str] = field(default_factory=Counter)
    under_review: list[str] = field(default_factory=list)

    def add(self, check: CheckResult, student: str, position: int) -> None:
        self.position = max(self.position, position)
        self.passed += check.status is Status.PASSED
        self.judged += not is_pending(check)
        if check.answer:
            self.wrong_options.update(set(check.answer.wrong_options))
        if check.status is Status.NEEDS_REVIEW and not (check.held_because or check.cause):
            self.under_review.append(student)


@dataclass
class ProblemTally:
    id: str
    title: str
    max_score: float
    bonus: bool
    passed: int = 0
    judged: int = 0
    checks: dict[str, CheckTally] = field(default_factory=dict)
    mistakes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    faults: list[str] = field(default_factory=list)
    _said: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def meaning(self, label: str) -> str:
        """The sentence with which most reports explain this mistake."""
        said = self._said[label]
        return min(said, key=lambda sentence: (-said[sentence], sentence), default="")

    def add(self, problem: ProblemResult, student: str) -> None:
        self.passed += problem.status is Status.PASSED
        self.judged += problem.status in (Status.PASSED, Status.FAILED, Status.MISSING)
        if has_fault(problem):
            self.faults.append(student)
        for mistake in set(problem.mistakes):
            self.mistakes[mistake].append(student)
        for position, check in enumerate(problem.checks):
            # The words of a hidden check may quote its data.
            speaks = check.feedback.message and check.cause is None and not check.hidden
            for label in check.mistakes if speaks else ():
                self._said[label][check.feedback.message.partition("\n")[0]] += 1
            if check.id not in self.checks:
                self.checks[check.id] = CheckTally(check.id, check.title, position)
            self.checks[check.id].add(check, student, position)


class Overview:
    """Gathers a class's results for the page and the sheet. Their order makes no difference."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._students: dict[str, Student] = {}
        self._problems: dict[str, ProblemTally] = {}

    def add(self, result: Result, *, is_flagged: bool = False) -> None:
        """Adds a student, who is flagged while a decision on them is missing or does not hold."""
        marks = {}
        for problem in result.problems:
            if problem.id not in self._problems:
                tally = ProblemTally(problem.id, problem.title, problem.max_score, problem.bonus)
                self._problems[problem.id] = tally
            self._problems[problem.id].add(problem, result.student)
            marks[problem.id] = _mark(problem, _status(problem), problem)
        counted = [p for p in result.problems if not is_untried_bonus(p)] or result.problems
        statuses = {marks[problem.id].status for problem in counted}
        status = _overall(statuses | {Status.NEEDS_REVIEW} if is_flagged else statuses)
        self._students[result.student] = Student(
            id=result.student,
            name=result.name,
            total=_mark(result, status, *result.problems),
            max_score=result.max_score,
            pending=result.pending,
            marks=marks,
            mistakes={problem.id: problem.mistakes for problem in result.problems},
            held_because=held_because(*result.problems),
            untried_bonuses=frozenset(p.id for p in result.problems if is_untried_bonus(p)),
        )

    @property
    def held(self) -> dict[str, list[str]]:
        """Each cause for which work is held, with its students. The commonest is first."""
        causes = defaultdict(list)
        for student in self.students:
            for cause in student.held_because:
                causes[cause].append(student.id)
        return dict(sorted(causes.items(), key=lambda cause: -len(cause[1])))

    @property
    def students(self) -> list[Student]:
        return [student for _, student in sorted(self._students.items())]

    def html(
        self,
        unplaced: Iterable[str] = (),
        flags: Iterable[str] = (),
        similar: Iterable[tuple[str, str, str]] = (),
    ) -> str:
        """The class page.

        `unplaced` and `flags` are sentences: about stray files, and about what to review.
        `similar` has the two sides of each pair of similar work, and the evidence.
        """
        problems = list(self._problems.values())
        mistakes = [(p, label, who) for p in problems for label, who in p.mistakes.items()]
        checks = [(p, check) for p in problems for check in p.checks.values()]
        options = [(c, option, n) for _, c in checks for option, n in c.wrong_options.items()]
        return render(
            "report/overview.html",
            title=self._title,
            students=dict(sorted(self._students.items())),
            scores=_distribution(self._students.values()),
            problems=problems,
            mistakes=sorted(mistakes, key=lambda m: (-len(m[2]), m[0].id, m[1])),
            wrong_options=sorted(options, key=lambda o: (-o[2], o[0].title, o[1])),
            unplaced=list(unplaced),
            flags=list(flags),
            similar=list(similar),
            held=self.held,
        )

    def csv(self) -> str:
        header = "student", "name", "score", "max_score", "pending", "status", *self._problems
        rows = [list(map(spreadsheet_text, header))]
        for student in self.students:
            who = spreadsheet_text(student.id), spreadsheet_text(student.name)
            total = _cell(student.total), points(student.max_score), points(student.pending)
            marks = (_cell(student.marks.get(problem)) for problem in self._problems)
            rows.append([*who, *total, student.total.status, *marks])
        return for_excel(rows)


def _status(problem: ProblemResult) -> Status:
    """Points that wait for a person outrank whatever else the problem has won or lost."""
    if has_fault(problem):
        return Status.GRADER_ERROR
    return Status.NEEDS_REVIEW if problem.pending else problem.status


def _mark(marks: Result | ProblemResult, status: Status, *problems: ProblemResult) -> Mark:
    undecided = status is Status.GRADER_ERROR or (marks.pending and not marks.score)
    return Mark(status, None if undecided else marks.score, bool(held_because(*problems)))


def _overall(statuses: set[Status]) -> Status:
    if len(statuses) == 1:
        return statuses.pop()
    otherwise = Status.FAILED if Status.MISSING in statuses else Status.PASSED
    return next((status for status in _URGENCY if status in statuses), otherwise)


def _cell(mark: Mark | None) -> str:
    """A word and not a blank where there is no score: a spreadsheet counts a blank as zero."""
    if mark is None:
        return ""
    return mark.status if mark.score is None else points(mark.score)


def _distribution(students: Collection[Student]) -> dict[str, object] | None:
    scored = [(s.total.score, s.max_score) for s in students if s.total.score is not None]
    absent = sum(s.total.status is Status.MISSING and s.total.score == 0 for s in students)
    if not scored:
        return None
    scores = [score for score, _ in scored]
    top = max(most for _, most in scored)
    bins = Counter(min(max(int(_BINS * s / (top or 1) + 1e-9), 0), _BINS - 1) for s in scores)
    return {
        "size": len(scores),
        "top": top,
        "median": statistics.median(scores),
        "mean": statistics.fmean(scores),
        "absent": absent,
        "mean_of_the_rest": sum(scores) / (len(scores) - absent or 1),
        "bins": [(top * n / _BINS, top * (n + 1) / _BINS, bins[n]) for n in range(_BINS)],
    }
