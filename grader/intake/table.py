"""Lines of text become a rectangle of numbers, with its header if it has one."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.errors import InputError

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
_MISSING = re.compile(r"|[-+]?(nan?|inf|null|none|#?n/a|\?|#\S+[!?])", re.IGNORECASE)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_LINES_TO_JUDGE_BY = 200


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Table:
    header: list[str]
    values: NDArray[np.float64]
    lines: list[Line]


def read_table(path: Path, lines: list[Line], most: int | None) -> Table:
    votes = Counter(_delimiter(line.text) for line in reversed(lines[:_LINES_TO_JUDGE_BY]))
    delimiter = max(votes, key=votes.__getitem__, default=None)
    rows = [_cells(line.text, delimiter) for line in lines]
    widths = Counter(len(row) for row in rows if _NUMBER.fullmatch(row[-1] if row else ""))
    width = max(widths, key=widths.__getitem__, default=0)
    start = next((n for n, row in enumerate(rows) if not _is_heading(row, width)), len(rows))
    header = rows[start - 1] if start else []
    rows, lines = rows[start:][:most], lines[start:][:most]
    if not rows:
        fix = "Put one example on each line: its features, then its label, all as numbers."
        raise InputError("There is no row of numbers.", fix=fix, file=path)
    width = width or len(rows[0])
    for row, line in zip(rows, lines, strict=True):
        if len(row) != width:
            cause = f"This row has {len(row)} values, and most have {width}."
            raise InputError(cause, fix="Complete or remove it.", file=path, line=line.number)
    # A table that starts in a spreadsheet's second column has an empty first one.
    while all(len(row) > 1 and not row[0] for row in rows):
        header, rows = header[1:], [row[1:] for row in rows]
    return Table(header, _convert(path, rows, lines), lines)


def _delimiter(text: str) -> str | None:
    """None for spaces and tabs. Between spaced numbers, a comma is a decimal mark."""
    if ";" in text:
        return ";"
    return "," if "," in text and not re.search(r'[\d"]\s+["+\-.\d]', text) else None


def _cells(text: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return text.replace('"', " ").split()
    text = text.rstrip(f"{delimiter} \t")
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = [text]
    return [cell.strip() for cell in cells]


def _is_heading(row: list[str], width: int) -> bool:
    """A title or a header. A first example with a slip in it is neither, and must not vanish."""
    numbers = [cell for cell in row if _NUMBER.fullmatch(cell)]
    words = [cell for cell in row if cell not in numbers and not _MISSING.fullmatch(cell)]
    if numbers and len(row) == width and _counts_columns(row, numbers):
        return True
    if not numbers:
        return any(not re.match(r"[-+.(]?\d", word) for word in words)
    ends_in_label = row[-1] in numbers and abs(float(row[-1].replace(",", "."))) <= 1
    if len(row) == width and ends_in_label:
        return False
    worded = [word for word in words if re.match(r"[^-+.\d]", word)]
    is_title = len(row) != width and row[:1] == worded[:1] and not ends_in_label
    return is_title or len(worded) >= len(numbers)


def _counts_columns(row: list[str], numbers: list[str]) -> bool:
    """Such as pandas's header "0,1,2", or "0,1,label". Its last cell cannot be a label."""
    counted = any(numbers == [str(n + first) for n in range(len(numbers))] for first in (0, 1))
    return counted and row[-1] not in ("0", "1") and not _MISSING.fullmatch(row[-1])


def _convert(path: Path, rows: list[list[str]], lines: list[Line]) -> NDArray[np.float64]:
    try:
        return np.array(rows, dtype=np.float64)
    except ValueError:
        pass
    cells = [(cell, line.number) for row, line in zip(rows, lines, strict=True) for cell in row]
    has_points = any("." in cell for cell, _ in cells)
    are_decimal = not has_points and any("," in c and not _THOUSANDS.fullmatch(c) for c, _ in cells)
    for cell, line in cells:
        if (
            "," in cell
            and not are_decimal
            and (_NUMBER.fullmatch(cell) or _THOUSANDS.fullmatch(cell))
        ):
            cause = f"The comma in {cell} may mark decimals or thousands."
            fix = "Write decimals with a point, and thousands with no mark."
            raise InputError(cause, fix=fix, file=path, line=line)
        if not _NUMBER.fullmatch(cell):
            cause = f'"{cell[:40]}" is not a number.' if cell else "A value is missing."
            fix = "Give every feature and label as a number, or remove the row."
            raise InputError(cause, fix=fix, file=path, line=line)
    return np.array([[cell.replace(",", ".") for cell in row] for row in rows], dtype=np.float64)
