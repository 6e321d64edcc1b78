"""Reads a data file: a table of numbers with a column of labels, or LIBSVM's sparse format."""

import io
import itertools
import re
from pathlib import Path
from typing import Any

import numpy as np

from grader.errors import InputError
from grader.intake.columns import split_columns
from grader.intake.dataset import Dataset
from grader.intake.table import Line, read_filled_lines, read_table
from reference.scoring import Floats

MOST_VALUES = 50_000_000
_LARGEST = 1e100
_MOST_HEADING_LINES = 50
_SPARSE_ROW = re.compile(r"[-+.\d,]+\s+(qid:\d+\s+)?\d+:\S+(\s+\d+:\S+)*")


def read_dataset(path: Path, *, rows: int | None = None, columns: int | None = None) -> Dataset:
    """Reads the examples in a file. With `rows` it keeps so many, and reads no further.

    For a test set, `columns` is the number of features of its training set.
    """
    filled = read_filled_lines(path)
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


def _require_usable(path: Path, X: Floats, lines: list[Line]) -> None:
    sizes = np.maximum(X.max(axis=1), -X.min(axis=1))
    if not (finite := np.isfinite(sizes)).all():
        fix = "Fill it in, or remove the row."
        line = lines[int(finite.argmin())].number
        raise InputError("A value is NaN or infinite.", fix=fix, file=path, line=line)
    if (largest := sizes.max()) and not 1 / _LARGEST <= largest <= _LARGEST:
        cause = f"The largest value is {largest:g} in size, too extreme to compute scores with."
        fix = f"Scale the features so that it is between {1 / _LARGEST:g} and {_LARGEST:g}."
        raise InputError(cause, fix=fix, file=path, line=lines[int(sizes.argmax())].number)


def _signs(path: Path, y: Floats, lines: list[Line]) -> Floats:
    negative = -1 if np.sum(y == -1) >= np.sum(y == 0) else 0
    if (odd := (y != 1) & (y != negative)).any():
        first = int(odd.argmax())
        cause = f"The label is {y[first]:g}, and not {negative} or 1."
        fix = "Give two classes, as -1 and +1 or as 0 and 1, in the last column."
        raise InputError(cause, fix=fix, file=path, line=lines[first].number)
    return np.where(y == 1, 1.0, -1.0)


def _read_libsvm(path: Path, lines: list[Line], columns: int | None) -> tuple[Floats, Floats]:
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
