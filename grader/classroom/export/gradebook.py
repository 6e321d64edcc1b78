"""A gradebook from Canvas or a worksheet from Moodle, of which one column is to be filled."""

import codecs
import math
import re
from abc import ABC, abstractmethod
from pathlib import Path

from grader.classroom.review.cells import read_number
from grader.errors import InputError
from grader.intake.names import squashed
from grader.intake.roster import TITLES, Person, people
from grader.intake.sheet import Sheet, read_sheet
from grader.intake.worksheet import can_be_changed, late_status, lock_column, maximum_column
from grader.report.sheets import csv_text
from grader.report.wording import points

_CANVAS_HEADER = re.compile(
    r"(Student|LastName,FirstName),ID,"
    r"(SIS Login ID,|SIS User ID,SIS Login ID,(Integration ID,)?(Root Account,)?)?Section"
)
_CANVAS_TOTAL = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")


class Gradebook(ABC):
    """A platform's sheet. Every cell but the ones that are filled goes back as it came."""

    delimiter = ","

    def __init__(self, sheet: Sheet, listed: list[Person], column: str | None, title: str) -> None:
        self.sheet, self.people = sheet, listed
        self.column = self._choose_column(column, title)
        self.heading = sheet.header[self.column].strip()
        self.maximum = self._read_maximum()

    @property
    def ceiling(self) -> float:
        """The highest mark that the platform takes."""
        return math.inf

    def cell(self, person: Person) -> str:
        return person.row.cells[self.column].strip()

    def fill(self, person: Person, mark: float) -> None:
        person.row.cells[self.column] = points(mark)

    def csv(self) -> bytes:
        rows = [self.sheet.header, *(row.cells for row in self.sheet.rows)]
        has_mark = self.sheet.path.read_bytes().startswith(codecs.BOM_UTF8)
        return csv_text(rows, self.delimiter).encode("utf-8-sig" if has_mark else "utf-8")

    def lateness(self, person: Person) -> str:
        """The platform's own words, if it says that the work was late."""
        return ""

    @abstractmethod
    def closed_because(self, person: Person) -> str:
        """Why this person's cell must stay as it is. Empty if it need not."""

    @abstractmethod
    def _choose_column(self, wanted: str | None, title: str) -> int: ...

    @abstractmethod
    def _read_maximum(self) -> float | None: ...

    def _error(self, cause: str, fix: str, line: int | None = None) -> InputError:
        return InputError(cause, fix=fix, file=self.sheet.path, line=line or self.sheet.header_line)


class Canvas(Gradebook):
    def __init__(self, sheet: Sheet, listed: list[Person], column: str | None, title: str) -> None:
        # "Points Possible" is known in any language as the first row with numbers and no id.
        nobody = (row for row in sheet.rows if not row.cells[sheet.column("id") or 0].strip())
        self._possible = next((row for row in nobody if _has_number("".join(row.cells[1:]))), None)
        self.delimiter = ";" if sheet.delimiter == ";" else ","
        super().__init__(sheet, listed, column, title)

    def closed_because(self, person: Person) -> str:
        return "Canvas has them excused." if self.cell(person).upper() == "EX" else ""

    def _choose_column(self, wanted: str | None, title: str) -> int:
        headings = self._assignments()
        named = [n for n, text in headings.items() if squashed(wanted or title) in _names(text)]
        if not named and not wanted and len(headings) == 1:
            # A column that has marks in it may well be last week's.
            named = [
                n for n in headings if not any(_has_number(p.row.cells[n]) for p in self.people)
            ]
        if len(named) == 1:
            return named[0]
        if not headings:
            fix = "Create and publish the assignment in Canvas, and export the gradebook again."
            raise self._error("This gradebook has no assignment.", fix)
        cause = f"No one assignment is called `{wanted or title}`."
        listed = ", ".join(f'"{heading}"' for heading in headings.values())
        raise self._error(cause, f"Give --column with one of {listed}.")

    def _assignments(self) -> dict[int, str]:
        header = [heading.strip() for heading in self.sheet.header]
        first = (self.sheet.column("section") or 0) + 1
        if not _CANVAS_HEADER.fullmatch(",".join(header[:first])):
            cause = "Canvas would refuse this file, because its first columns have been changed."
            raise self._error(cause, "Use the gradebook as Canvas exported it.")
        maxima = self._possible.cells if self._possible else [""] * len(header)
        return {
            n: header[n]
            for n in range(first, len(header))
            if header[n] and not _CANVAS_TOTAL.search(header[n]) and "read only" not in maxima[n]
        }

    def _read_maximum(self) -> float | None:
        if self._possible is None or not (typed := self._possible.cells[self.column].strip()):
            return None
        if (maximum := _maximum(typed)) is None:
            fix = "Use the gradebook as Canvas exported it."
            raise self._error(f"`{typed}` is not a number of points.", fix, self._possible.line)
        return maximum or None


class Moodle(Gradebook):
    """A worksheet. Its headings are translated, so most columns are known by their order."""

    def __init__(self, sheet: Sheet, listed: list[Person], column: str | None, title: str) -> None:
        self._lock = lock_column(sheet)
        super().__init__(sheet, listed, column, title)

    @property
    def ceiling(self) -> float:
        return self.maximum or math.inf

    def lateness(self, person: Person) -> str:
        return late_status(self.sheet, person.row, self.column)

    def closed_because(self, person: Person) -> str:
        word = "yes" if self._lock is None else person.row.cells[self._lock].strip()
        is_open = can_be_changed(word)
        # Moodle skips a locked cell in any case, so filling an empty one can lose nothing.
        if is_open is None and self.cell(person):
            return f'It has a grade, and "{word}" may mean that it is locked. If not, empty it.'
        return "Moodle has their grade locked." if is_open is False else ""

    def _choose_column(self, wanted: str | None, title: str) -> int:
        column = self.sheet.column(wanted or "Grade")
        if column is None and not wanted and (maximum := maximum_column(self.sheet)):
            return maximum - 1
        if column is None:
            listed = ", ".join(f'"{heading}"' for heading in self.sheet.header[1:])
            fix = f"Give --column with the heading of the grades, one of {listed}."
            raise self._error(f"There is no column `{wanted or 'Grade'}`.", fix)
        return column

    def _read_maximum(self) -> float:
        """The maximum, which has to be known: Moodle drops a grade above it without a word."""
        column = self.sheet.column("maximum grade") or self.column + 1
        found = {_maximum("".join(p.row.cells[column : column + 1])) for p in self.people}
        if len(found) == 1 and (maximum := found.pop()):
            return maximum
        fix = "Set the assignment's grade type to Point, and download the worksheet again."
        raise self._error(f"No one maximum grade stands beside `{self.heading}`.", fix)


def read_gradebook(path: Path, *, column: str | None, title: str) -> Gradebook:
    """Reads a sheet to fill. `column` is the heading that the TA named, if any."""
    sheet = read_sheet(path, TITLES)
    listed = people(sheet)
    platform = listed[0].origin.platform if listed else ""
    if not platform or sheet.column("canvas user id") is not None:
        cause = "This is neither a Canvas gradebook nor a Moodle worksheet with students in it."
        fix = "Give the file as it was downloaded. For any other system, leave out --gradebook."
        raise InputError(cause, fix=fix, file=path)
    return (Canvas if platform == "canvas" else Moodle)(sheet, listed, column, title)


def _names(heading: str) -> set[str]:
    """What `--column` may call a heading such as `Homework 1 (7731)`: that, its title or id."""
    parts = re.fullmatch(r"(.*)\((\d+)\)", heading)
    return set(map(squashed, (heading, *(parts.groups() if parts else ()))))


def _has_number(text: str) -> bool:
    return any(character.isdigit() for character in text)


def _maximum(cell: str) -> float | None:
    """Reads a number whose last point or comma marks decimals, and any others thousands."""
    return read_number(re.sub(r"[.,\s](?=.*[.,])", "", cell))
