"""CSV for a spreadsheet, in which a student's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from grader.report.text import printable

# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
_FORMULA = re.compile(r"(^|;)(?=[ \"]*[=+\-@＝＋－＠])")


def spreadsheet_text(text: str) -> str:
    """One line that no spreadsheet takes for a formula."""
    return _FORMULA.sub(r"\1'", printable(" ".join(text.split())))


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def for_excel(rows: Iterable[Sequence[str]]) -> str:
    """CSV text, with the byte-order mark that Excel needs for names that are not ASCII."""
    text = csv_text(rows)
    return text if text.isascii() else f"\ufeff{text}"
