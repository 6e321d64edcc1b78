"""Reads a data file: a table of numbers with a column of labels, or LIBSVM's sparse format."""

import io
import itertools
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.errors import InputError
from grader.intake.columns import split_columns
from grader.intake.dataset import Dataset
from grader.intake.table import Line, read_table
from grader.intake.text import read_lines

MOST_VALUES = 50_000_000
_LARGEST = 1e100
_MOST_HEADING_LINES = 50
_SPARSE_ROW = re.compile(r"[-+.\d,]+\s+(qid:\d+\s+)?\d+:\S+(\s+\d+:\S+)*")
# A spreadsheet's "#N/A" or "#REF!" is a missing value, not a comment.
_COMMENT = re.compile(r"(^|\s)#(?!N/A|[A-Z/0]+[!?]).*")
_AS_ASCII = {0x2212: "-", 0x2013: "-", 0xA0: " ", 0x3000: " ", 0xFEFF: None} | {
    code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)
}


def read_dataset(path: Path, *, rows: int | None = None, columns: int | None = None) -> Dataset:
    """`rows` keeps the first so many examples, and the rest of the file is not read.

    For a test set, `columns` is the number of features of its training set.
    """
    numbered = (Line(number, _content(text)) for number, text in enumerate(read_lines(path), 1))
    filled = (line for line in numbered if line.text.strip(',;\t "'))
    lines = list(itertools.islice(filled, None if rows is None else rows + _MOST_HEADING_LINES))
    if any(_SPARSE_ROW.fullmatch(line.text.strip()) for line in lines[:_MOST_HEADING_LINES]):
        lines = lines[:rows]
        X, y = _read_libsvm(path, lines, columns)
        reading = f"In {path.name}, the first number of each LIBSVM row was taken as the label."
    else:
        table = read_table(path, lines, rows)
        lines = table.lines
        X, y, reading = split_columns(path, table, columns)
    if columns not in (None, X.shape[1]):
        cause = (
            f"The rows have {X.shape[1]} features, and those of the training set have {columns}."
        )
        raise InputError(cause, fix="Give two files of one data set.", file=path)
    _require_usable(path, X, lines)
    return Dataset(path.name, np.ascontiguousarray(X), _signs(path, y, lines), reading)


def _content(text: str) -> str:
    text = (text if text.isascii() else text.translate(_AS_ASCII)).rstrip("\n\x1a")
    return _COMMENT.sub("", text) if "#" in text else text


def _require_usable(path: Path, X: NDArray[np.float64], lines: list[Line]) -> None:
    sizes = np.maximum(X.max(axis=1), -X.min(axis=1))
    if not (finite := np.isfinite(sizes)).all():
        fix = "Fill it in, or remove the row."
        line = lines[int(finite.argmin())].number
        raise InputError("A value is NaN or infinite.", fix=fix, file=path, line=line)
    if (largest := sizes.max()) and not 1 / _LARGEST <= largest <= _LARGEST:
        cause = f"The largest value is {largest:g} in size, too extreme to compute scores with."
        fix = f"Scale the features so that it is between {1 / _LARGEST:g} and {_LARGEST:g}."
        raise InputError(cause, fix=fix, file=path, line=lines[int(sizes.argmax())].number)


def _signs(path: Path, y: NDArray[np.float64], lines: list[Line]) -> NDArray[np.float64]:
    negative = -1 if np.sum(y == -1) >= np.sum(y == 0) else 0
    if (odd := (y != 1) & (y != negative)).any():
        first = int(odd.argmax())
        cause = f"The label is {y[first]:g}, and not {negative} or 1."
        fix = "Give two classes, as -1 and +1 or as 0 and 1, in the last column."
        raise InputError(cause, fix=fix, file=path, line=lines[first].number)
    return np.where(y == 1, 1.0, -1.0)


def _read_libsvm(
    path: Path, lines: list[Line], columns: int | None
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    X, y = _parse_libsvm(path, lines)
    if columns is not None:
        X.resize(len(lines), columns)
    n, d = X.shape
    if n * d > MOST_VALUES:
        cause = f"{n:,} rows of {d:,} features are more than the limit of {MOST_VALUES:,} values."
        raise InputError(cause, fix="Take the first rows only, such as with --rows 200.", file=path)
    return X.toarray(), y


def _parse_libsvm(path: Path, lines: list[Line]) -> Any:
    from sklearn.datasets import load_svmlight_file

    try:
        return load_svmlight_file(io.BytesIO("\n".join(line.text for line in lines).encode()))
    except (ValueError, OverflowError) as error:
        if half := len(lines) // 2:
            # The library names no line, so look in each half.
            _parse_libsvm(path, lines[:half])
            _parse_libsvm(path, lines[half:])
        fix = "Write a label, then index:value pairs with rising indices."
        cause = f"This is not a LIBSVM row ({str(error).rstrip('.')})."
        raise InputError(cause, fix=fix, file=path, line=lines[0].number) from None
