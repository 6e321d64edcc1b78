"""Puts each mark in its student's row, and says what was left as it was."""

from collections import Counter
from collections.abc import Iterator, Sequence

from grader.errors import InputError
from grader.export.gradebook import Gradebook
from grader.export.marks import Mark
from grader.intake.entry import Entry
from grader.intake.matching import candidates
from grader.intake.roster import Person
from grader.report.wording import counted, points
from grader.review.cells import read_number
from grader.review.graded import DAYS_LATE


class Filling:
    def __init__(self, book: Gradebook, marks: Sequence[Mark]) -> None:
        self._book = book
        entries = [
            Entry(m.student.id, m.name, origin=m.student.origin, email=m.student.email)
            for m in marks
        ]
        fits = candidates(entries, book.people)
        claims = Counter(number for numbers in fits for number in numbers)
        if not claims:
            fix = "Download the sheet of this course and this assignment."
            raise InputError("None of the graded students is here.", fix=fix, file=book.sheet.path)
        self._placed: list[tuple[Mark, Person]] = []
        self._strangers: list[Mark] = []
        for mark, numbers in zip(marks, fits, strict=True):
            if len(numbers) == 1 and claims[numbers[0]] == 1:
                self._placed.append((mark, book.people[numbers[0]]))
            else:
                self._strangers.append(mark)
        self._ungraded = [p for number, p in enumerate(book.people) if number not in claims]

    def hold_late_work(self) -> None:
        """Moodle's download does not mark late work, but its worksheet does."""
        for mark, person in self._placed:
            if mark.days_late is None and not mark.held and (words := self._book.lateness(person)):
                mark.held = f'The sheet says "{words}". Add a `{DAYS_LATE}` row to decisions.csv.'

    def fill(self) -> tuple[int, list[str]]:
        """How many marks went in, and a sentence for all that the TA should know."""
        book, filled, replaced = self._book, 0, 0
        notes = list(self._unmatched())
        for mark, person in self._placed:
            if reason := book.closed_because(person):
                notes.append(f"The cell of {mark.student.id} was left as it was. {reason}")
            elif not mark.held:
                before = book.cell(person)
                book.fill(person, mark.final * (book.maximum or mark.max_score) / mark.max_score)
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
            yield f"{mark.student.id} has no row of their own in the sheet, so no mark went in."
        for person in self._ungraded:
            yield f"No work was graded for {person.name}. The cell was left as it was."
        if self._ungraded:
            yield "To give 0 to those who sent nothing, grade with this sheet as --roster."
