"""Which columns of a table are features, which is the label, and which only numbers the rows."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from grader.errors import InputError
from grader.intake.table import Table

Array = NDArray[np.float64]

_LABEL = re.compile(r"y|labels?|class|target|標籤")
_INDEX = re.compile(r"|id|idx|index|no\.?|row|unnamed: ?0")
_FEATURE = re.compile(r"(x|f|feature)[ _]?\d*")
_FEWEST_COUNTED_ROWS = 8


def split_columns(path: Path, table: Table) -> tuple[Array, Array]:
    values, line = table.values, table.lines[0].number
    names = [name.lower() for name in table.header]
    if (
        len(names) == values.shape[1] + 1
        and _LABEL.fullmatch(names[-1])
        and names[-2][-1:].isdigit()
    ):
        cause = f"The header has {len(names)} columns, and the rows have one fewer."
        raise InputError(cause, fix="Check that the labels are there.", file=path, line=line)
    # R writes no title above its row numbers, nor can a file that is cut at spaces.
    if len(names) == values.shape[1] - 1 and _LABEL.fullmatch(names[-1] if names else "-"):
        names = ["", *names] if _counts_rows(values[:, 0]) else []
    names = names if len(names) == values.shape[1] else []
    if names and _INDEX.fullmatch(names[0]) and (values[:, 0] % 1 == 0).all():
        names, values = names[1:], values[:, 1:]
    if names and names[0] in ("x0", "x_0", "bias") and (values[:, 0] == 1).all():
        names, values = names[1:], values[:, 1:]
    if values.shape[1] < 2:
        fix = (
            "Give the features and then the label, with spaces, tabs, commas or semicolons between."
        )
        raise InputError("This row holds a single value.", fix=fix, file=path, line=line)
    label = _label_column(names, values)
    if label is None:
        fix = "Move the labels to the last column, or add a header that calls their column y."
        raise InputError("The labels seem to come first.", fix=fix, file=path, line=line)
    is_feature = names and _FEATURE.fullmatch(names[0])
    if len(values) >= _FEWEST_COUNTED_ROWS and _counts_rows(values[:, 0]) and not is_feature:
        fix = "Remove it, or add a header that calls it id, or x1 if it is a feature."
        raise InputError(
            "The first column seems to number the rows.", fix=fix, file=path, line=line
        )
    return np.delete(values, label, axis=1), values[:, label]


def _counts_rows(column: Array) -> bool:
    return column[0] in (0, 1) and bool((np.diff(column) == 1).all())


def _label_column(names: list[str], values: Array) -> int | None:
    """The last, unless the header says otherwise. None if the values say otherwise."""
    named = [n for n, name in enumerate(names) if _LABEL.fullmatch(name)]
    # In "x,y,class", y is a coordinate.
    named = [n for n in named if names[n] != "y"] or [n for n in named if "x" not in names[:n]]
    if named:
        return named[-1]
    first, last = set(values[:, 0].tolist()), set(values[:, -1].tolist())
    if first == {-1, 1} and set(np.unique(values[:, 1:]).tolist()) == {0, 1}:
        return None
    mostly_labels = np.isin(values[:, -1], (-1, 0, 1)).mean() > 0.5
    return None if first in ({-1, 1}, {0, 1}) and len(last) > 2 and not mostly_labels else -1
