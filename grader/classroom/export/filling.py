"""Puts each mark in its student's row, and says what was left as it was."""

from collections.abc import Iterator, Sequence

from grader.classroom.export.gradebook import Gradebook
from grader.classroom.export.marks import FinalMark
from grader.classroom.review.cells import read_number
from grader.classroom.review.graded import DAYS_LATE
from grader.errors import InputError
from grader.intake.entry import Entry
from grader.intake.matching import advice, fit_entries
from grader.intake.roster import Person
from grader.report.wording import points
from grader.words import counted


class Filling:
    def __init__(self, book: Gradebook, marks: Sequence[FinalMark]) -> None:
        self._book = book
        self._placed: list[tuple[FinalMark, Person]] = []
        self._strangers: list[FinalMark] = []
        claimed: set[int] = set()
        # Work comes first, so that a row which any work may be for never gets an absentee's zero.
        for absent in False, True:
            some = [mark for mark in marks if mark.student.absent == absent]
            fits = fit_entries([_entry(mark) for mark in some], book.people)
            for mark, fit in zip(some, fits, strict=True):
                if not (fit.is_settled and fit.people):
                    self._strangers.append(mark)
                else:
                    self._placed += [(mark, book.people[n]) for n in fit.people if n not in claimed]
            claimed.update(number for fit in fits for number in fit.people)
        if not claimed:
            fix = "Download the sheet of this course and this assignment."
            raise InputError("None of the graded students is here.", fix=fix, file=book.sheet.path)
        self._ungraded = [p for number, p in enumerate(book.people) if number not in claimed]

    def hold_late_work(self) -> None:
        """Holds those whom the sheet calls late. Moodle's download does not say so itself."""
        for mark, person in self._placed:
            # For absent work, the sheet says how long it is overdue.
            is_open = mark.days_late is None and not (mark.held or mark.student.absent)
            if is_open and (words := self._book.lateness(person)):
                mark.held = f'The sheet says "{words}". Add a `{DAYS_LATE}` row to decisions.csv.'

    def fill(self) -> tuple[int, list[str]]:
        """Fills the cells. Gives how many, and a sentence for all that the TA should know."""
        book, filled, replaced = self._book, 0, 0
        notes = list(self._unmatched())
        for mark, person in self._placed:
            if reason := book.closed_because(person):
                notes.append(f"The cell of {person.name} was left as it was. {reason}")
            elif not mark.held:
                before = book.cell(person)
                scale = book.maximum / mark.max_score if book.maximum and mark.max_score else 1
                value = round(mark.final * scale, 2)
                book.fill(person, min(value, book.ceiling))
                if value > book.ceiling:
                    notes.append(
                        f"{person.name} has {points(value)} with the bonus. Moodle takes no grade "
                        f"above the maximum, so {points(book.ceiling)} went in."
                    )
                filled += 1
                replaced += bool(before) and read_number(before) != float(book.cell(person))
        if replaced:
            notes.append(f'{counted(replaced, "mark")} already in "{book.heading}" will change.')
        for ours in {mark.max_score for mark, _ in self._placed}:
            if book.maximum and points(ours) != points(book.maximum):
                scales = f"from {points(ours)} to the sheet's {counted(book.maximum, 'point')}"
                notes.append(f"The marks were scaled {scales}.")
        return filled, notes

    def _unmatched(self) -> Iterator[str]:
        for mark in self._strangers:
            fact = f"{mark.student.id} has no row of their own in the sheet, so no mark went in."
            yield f"{fact} {advice(_entry(mark), self._ungraded)}"
        for person in self._ungraded:
            yield f"No work was graded for {person.name}. The cell was left as it was."
        if self._ungraded:
            yield "To give 0 to those who sent nothing, grade with this sheet as --roster."


def _entry(mark: FinalMark) -> Entry:
    student = mark.student
    return Entry(student.id, mark.name, origin=student.origin, email=student.email)
