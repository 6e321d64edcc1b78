"""Reads numbers as people and programs save them: lines of text, then a rectangle of values."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec import Struct

from grader.errors import InputError
from grader.intake.text import read_lines
from reference.scoring import Floats

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
MISSING = re.compile(r"|[-+]?(nan?|inf|null|none|#?n/a|\?|#\S+[!?])", re.IGNORECASE)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
# A spreadsheet's "#N/A" or "#REF!" is a missing value, not a comment.
_COMMENT = re.compile(r"(^|\s)#(?!N/A|[A-Z/0]+[!?]).*")
_AS_ASCII = {0x2212: "-", 0x2013: "-", 0xA0: " ", 0x3000: " ", 0xFEFF: None} | {
    code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)
}
_LINES_TO_JUDGE_BY = 200


class Line(Struct, frozen=True):
    number: int
    text: str


class NumberTable(Struct, frozen=True):
    header: list[str]
    values: Floats
    lines: list[Line]


def read_filled_lines(path: Path) -> Iterator[Line]:
    """The lines that hold something, without comments and with ASCII for look-alike signs."""
    for number, text in enumerate(read_lines(path), 1):
        text = (text if text.isascii() else text.translate(_AS_ASCII)).rstrip("\n\x1a")
        text = _COMMENT.sub("", text) if "#" in text else text
        if text.strip(',;\t "'):
            yield Line(number, text)


def read_table(path: Path, lines: list[Line], most: int | None) -> NumberTable:
    """The first `most` rows of numbers in `lines`, and the header above them."""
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
    return NumberTable(header, _convert(path, rows, lines), lines)


def _delimiter(text: str) -> str | None:
    """What separates the cells, or None for white space, beside which a comma marks decimals."""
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
    """Whether a row is a title or a header. A first example with a slip in it is neither."""
    numbers = [cell for cell in row if _NUMBER.fullmatch(cell)]
    words = [cell for cell in row if cell not in numbers and not MISSING.fullmatch(cell)]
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
    """Whether a row only numbers the columns, as pandas's header "0,1,2" or "0,1,label" does."""
    counted = any(numbers == [str(n + first) for n in range(len(numbers))] for first in (0, 1))
    return counted and row[-1] not in ("0", "1") and not MISSING.fullmatch(row[-1])


def _convert(path: Path, rows: list[list[str]], lines: list[Line]) -> Floats:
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
