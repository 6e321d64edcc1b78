"""Each student's final mark, or the reason why there is none yet."""

from collections.abc import Iterable
from dataclasses import dataclass

from grader.classroom.batch.folder import Student
from grader.classroom.review.settle import Settled
from grader.report.sheets import for_excel, spreadsheet_text
from grader.report.wording import pending_sentence, points
from grader.result import final_mark, held_because

_HEADER = "student", "name", "mark", "max_score", "score", "days_late", "held_because", "roster_id"


@dataclass
class FinalMark:
    student: Student
    name: str
    score: float
    max_score: float
    days_late: int | None
    """None where nothing says when the work came."""
    final: float
    """The score less the late penalty."""
    decided: frozenset[str]
    held: str
    """Why neither the mark nor the report may go out. Empty if they may."""

    @classmethod
    def of(cls, student: Student, settled: Settled) -> "FinalMark":
        result = settled.result
        held = " ".join([pending_sentence(result), *held_because(*result.problems), *settled.flags])
        rulings = settled.days_late, final_mark(result), settled.decided
        return cls(student, result.name, result.score, result.max_score, *rulings, held.strip())


def marks_csv(marks: Iterable[FinalMark]) -> str:
    return for_excel([_HEADER, *map(_row, marks)])


def _row(mark: FinalMark) -> tuple[str, ...]:
    # A word and not a blank, which a spreadsheet would count as zero.
    final, score = ("held", "held") if mark.held else (points(mark.final), points(mark.score))
    days = "" if mark.days_late is None else str(mark.days_late)
    who = map(spreadsheet_text, (mark.student.id, mark.name))
    more = map(spreadsheet_text, (mark.held, mark.student.roster_id))
    return *who, final, points(mark.max_score), score, days, *more
