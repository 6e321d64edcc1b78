"""decisions.csv: marks for written answers, score overrides and extensions, one to a row."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.cache import digest
from grader.errors import InputError
from grader.files import write_atomically
from grader.intake.sheet import read_sheet, squashed
from grader.report.sheets import csv_text, spreadsheet_text
from grader.report.wording import points
from grader.result import CheckResult
from grader.review.cells import loose_id, read_number, read_text
from grader.review.graded import DAYS_LATE, EXTENSION, Graded

FORMAT = 1
COLUMNS = "student", "item", "value", "comment", "ticked", "work"


@dataclass(frozen=True)
class Decision:
    student: str
    item: str
    """A problem, `problem/check`, `TOTAL`, `EXTENSION` or `DAYS_LATE`."""
    value: float
    """Points, or days."""
    comment: str = ""
    ticked: str = ""
    """The letters of the rubric points behind `value`."""
    work: str = ""
    """What `basis` gave when the decision was made."""
    line: int = 0


def basis(graded: Graded, item: str) -> str | None:
    """A short name for the work that a decision about `item` judges. None if there is no item."""
    if item == EXTENSION:
        return ""
    part = graded.parts().get(item)
    if part is None and item != DAYS_LATE:
        return None
    answer = part.answer if isinstance(part, CheckResult) else None
    judged = answer.text if answer else graded.receipt.work, part and part.max_score
    # The letter keeps a spreadsheet from reading a number.
    return "w" + digest(judged)[:8]


class Decisions:
    """The file, as it is now. Saving keeps the TA's own columns and the order of the rows."""

    def __init__(self, path: Path, students: Sequence[str]) -> None:
        self._path = path
        if not path.exists():
            _write(path, [[*COLUMNS, f"format {FORMAT}"]], ",")
        sheet = read_sheet(path, COLUMNS)
        lacking = [name for name in COLUMNS if sheet.column(name) is None]
        if required := [name for name in lacking if name in COLUMNS[:3]]:
            fix = f"Its columns must include {', '.join(COLUMNS[:3])}."
            raise InputError(f"There is no column `{required[0]}`.", fix=fix, file=path)
        self._header, self._delimiter = sheet.header + lacking, sheet.delimiter
        self._check_format()
        headings = list(map(squashed, self._header))
        self._columns = {name: headings.index(name) for name in COLUMNS}
        width = len(self._header)
        self._rows = {row.line: row.cells + [""] * (width - len(row.cells)) for row in sheet.rows}

        self.strays: list[str] = []
        """A sentence for each row that is about nobody in the class."""
        self._by_student: dict[str, dict[str, Decision]] = defaultdict(dict)
        alike = defaultdict(list)
        for student in students:
            alike[loose_id(student)].append(student)
        for line in self._rows:
            decision = self._read(line)
            matches = alike[loose_id(decision.student)]
            matches = [decision.student] if decision.student in matches else matches
            if len(matches) == 1:
                self._add(matches[0], decision)
            else:
                cause = f"`{decision.student}` is not the id of one student in this class."
                self.strays.append(f"{path.name}, line {line}: {cause} Correct or delete the row.")

    def __len__(self) -> int:
        return len(self._rows)

    def about(self, student: str) -> list[Decision]:
        return list(self._by_student.get(student, {}).values())

    def pin(self, graded_of: Callable[[str], Graded | None]) -> None:
        """Fills in `work` where a row was typed without it, so that a later change shows."""
        pinned = False
        for student, decisions in self._by_student.items():
            for item, decision in decisions.items():
                graded = None if decision.work else graded_of(student)
                if graded and (work := basis(graded, item)):
                    self._rows[decision.line][self._columns["work"]] = work
                    decisions[item] = self._read(decision.line)
                    pinned = True
        if pinned:
            self._save()

    def record(self, decisions: Iterable[Decision]) -> None:
        """Saves each, in place of any earlier one about the same student and item."""
        for decision in decisions:
            earlier = self._by_student[decision.student].get(decision.item)
            line = earlier.line if earlier else max(self._rows, default=1) + 1
            row = self._rows.setdefault(line, [""] * len(self._header))
            cells = vars(decision) | {"value": points(decision.value)}
            for name, column in self._columns.items():
                row[column] = spreadsheet_text(cells[name])
            self._by_student[decision.student][decision.item] = self._read(line)
        self._save()

    def _save(self) -> None:
        _write(self._path, [self._header, *self._rows.values()], self._delimiter)

    def _check_format(self) -> None:
        for heading in self._header:
            found = re.fullmatch(r"format\W*(\d+)", heading.strip(), re.IGNORECASE)
            if found and int(found[1]) > FORMAT:
                cause = f"This file has format {found[1]}, and this grader knows only {FORMAT}."
                raise InputError(cause, fix="Upgrade pla-grader.", file=self._path)

    def _read(self, line: int) -> Decision:
        row = self._rows[line]
        cells = {name: read_text(row[column]) for name, column in self._columns.items()}
        typed = cells.pop("value")
        value = read_number(typed)
        if value is None:
            cause = (
                f"`{typed}` is not a number of points or days." if typed else "There is no value."
            )
            fix = "Put a number of 0 or more, such as 2.5, in the column `value`."
            raise InputError(cause, fix=fix, file=self._path, line=line)
        cells["item"], cells["work"] = cells["item"].casefold(), cells["work"].casefold()
        if self._delimiter == "," and _is_split(typed, cells):
            cause = "A comma seems to have split the value or the comment."
            fix = "Write decimals with a point, and put a comment in quotation marks."
            raise InputError(cause, fix=fix, file=self._path, line=line)
        return Decision(**cells, value=value, line=line)

    def _add(self, student: str, decision: Decision) -> None:
        earlier = self._by_student[student].setdefault(decision.item, decision)
        if earlier is not decision:
            cause = f"Line {earlier.line} also decides `{decision.item}` for `{student}`."
            raise InputError(cause, fix="Keep one of them.", file=self._path, line=decision.line)


def _write(path: Path, rows: list[list[str]], delimiter: str) -> None:
    # The byte-order mark makes Excel save the file as UTF-8 again.
    write_atomically(path, csv_text(rows, delimiter).encode("utf-8-sig"))


def _is_split(value: str, cells: dict[str, str]) -> bool:
    """Whether a row typed in a text editor has spilt into the columns on its right."""
    in_order = re.fullmatch(r"(([a-z])\2*\b\W*)*", cells["ticked"], re.IGNORECASE)
    decimal = value.isdigit() and cells["comment"].isdigit() and not cells["work"]
    return decimal or not in_order
