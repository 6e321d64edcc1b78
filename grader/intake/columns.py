"""Which columns of a table are features, which is the label, and which are neither."""

import re
from pathlib import Path

import numpy as np
from msgspec import Struct

from grader.errors import InputError
from grader.intake.table import NumberTable
from reference.scoring import Floats

_LABEL = re.compile(r"y|(\w+[ _])?labels?|class|target|outcome|標籤|標記|類別")
_INDEX = re.compile(r"|id|idx|index|no\.?|row|unnamed: ?0")
_ID = re.compile(
    r"(.*[ _.-])?(id|idx|index|no\.?|nr|#)|unnamed: ?\d|學號|編號|序號"
    r"|(student|sample|record|subject|patient|serial|row|user|case)[ _]?(id|no|num|number)?"
)
_FEATURE = re.compile(r"(x|f|feature)[ _]?\d*")
_X0 = ("x0", "x_0", "bias", "const", "intercept", "ones")
_FEWEST_FOR_A_PATTERN = 8
"""In fewer rows, a column may well be constant, rising or two-valued by chance."""
_NAME_THE_LABEL = "Add a header that calls the labels' column y, such as x1,x2,y or y,x1,x2."


class _Column(Struct, frozen=True, eq=False):
    number: int
    title: str
    values: Floats

    @property
    def name(self) -> str:
        return self.title.lower()

    def __str__(self) -> str:
        return f"column {self.number}" + (f" ({self.title[:40]})" if self.title else "")


class _Ambiguous(Exception):
    """The table can be read in more than one way. Its arguments are the cause and the fix."""


def split_columns(path: Path, table: NumberTable, width: int | None) -> tuple[Floats, Floats, str]:
    """The features, the labels, and a sentence that says where they were found.

    For a test set, `width` is the number of features of its training set.
    """
    try:
        columns, has_header = _columns(table)
        ids = [each for each in columns if has_header and _is_named_id(each)]
        columns = [each for each in columns if each not in ids]
        if len(columns) < 2:
            fix = "Give the features and then the label, with spaces, commas or semicolons between."
            raise _Ambiguous("This row holds a single value.", fix)
        label = _label(columns)
        features = [each for each in columns if each is not label]
        ones = [] if len(features) == width else _ones(features)
        features = [each for each in features if each not in ones]
        _require_no_id(features)
    except _Ambiguous as reason:
        cause, fix = reason.args
        raise InputError(cause, fix=fix, file=path, line=table.lines[0].number) from None
    sentences = [
        f"In {path.name}, {label} of {table.values.shape[1]} was taken as the label.",
        *(f"The ids in {each} were left out." for each in ids),
        *(f"The ones in {each} were left out, since x₀ is added anyway." for each in ones),
    ]
    kept = [each.number - 1 for each in features]
    return table.values[:, kept], label.values, " ".join(sentences)


def _columns(table: NumberTable) -> tuple[list[_Column], bool]:
    """The columns, and whether the header gives a title to each."""
    titles, width = table.header, table.values.shape[1]
    ends_in_label = titles and _LABEL.fullmatch(titles[-1].lower())
    if len(titles) == width + 1 and ends_in_label and titles[-2][-1:].isdigit():
        cause = f"The header has {len(titles)} columns, and the rows have one fewer."
        raise _Ambiguous(cause, "Check that the labels are there.")
    # R writes no title above its row numbers, nor can a file that is cut at spaces.
    if len(titles) == width - 1 and ends_in_label and _counts_rows(table.values[:, 0]):
        titles = ["", *titles]
    has_header = len(titles) == width
    pairs = zip(titles if has_header else [""] * width, table.values.T, strict=True)
    return [_Column(n, title, values) for n, (title, values) in enumerate(pairs, 1)], has_header


def _is_named_id(column: _Column) -> bool:
    if column.number == 1 and _INDEX.fullmatch(column.name):
        return _are_whole(column.values)
    return bool(_ID.fullmatch(column.name)) and _could_be_ids(column.values)


def _label(columns: list[_Column]) -> _Column:
    """The column of labels: the one that the header names, or else the last."""
    names = [each.name for each in columns]
    # In "x,y,class", y is a coordinate.
    named = [
        each
        for n, each in enumerate(columns)
        if _LABEL.fullmatch(each.name) and (each.name != "y" or "x" not in names[:n])
    ]
    named = [each for each in named if np.isin(each.values, (-1, 0, 1)).all()] or named[-1:]
    if len(named) > 1:
        cause = f"The labels could be in {' or in '.join(map(str, named))}."
        raise _Ambiguous(cause, "Rename or remove the one that does not hold them.")
    if not named:
        _require_label_last(np.column_stack([each.values for each in columns]))
    return (named or columns)[-1]


def _require_label_last(values: Floats) -> None:
    """Raises _Ambiguous if the first column could hold the labels as well as the last."""
    first, last = _classes(values[:, 0]), _classes(values[:, -1])
    if not first:
        return
    is_odd_one_out = first == {-1, 1} and _classes(values[:, 1:]) == {0, 1}
    mostly_labels = np.isin(values[:, -1], (-1, 0, 1)).mean() > 0.5
    if is_odd_one_out or (len(np.unique(values[:, -1])) > 2 and not mostly_labels):
        raise _Ambiguous("The labels seem to come first.", _NAME_THE_LABEL)
    is_binary_input = first == {0, 1} and last == {-1, 1} and _classes(values[:, 1:]) != {-1, 1}
    if not last or is_binary_input or len(values) < _FEWEST_FOR_A_PATTERN:
        return
    if not _is_separable(values, -1) or _is_separable(values, 0):
        cause = "The labels could be in the first column or in the last: each holds two classes."
        raise _Ambiguous(cause, _NAME_THE_LABEL)


def _is_separable(values: Floats, label: int) -> bool:
    from reference.margin import max_margin

    X = np.column_stack([np.ones(len(values)), np.delete(values, label, axis=1)])
    y = np.where(values[:, label] == 1, 1.0, -1.0)
    return bool((np.abs(X) < 1e100).all()) and max_margin(X, y) is not None


def _ones(features: list[_Column]) -> list[_Column]:
    """The column that is x0 already, if there is one."""
    ones = [each for each in features if (each.values == 1).all()] if features[1:] else []
    rows = len(features[0].values)
    is_no_chance = ones and (
        rows >= _FEWEST_FOR_A_PATTERN
        or (rows > 1 and not all(_are_whole(each.values) for each in features))
    )
    unclaimed = [each for each in ones if is_no_chance and not _FEATURE.fullmatch(each.name)]
    return ([each for each in ones if each.name in _X0] or unclaimed)[:1]


def _require_no_id(features: list[_Column]) -> None:
    if len(features[0].values) < _FEWEST_FOR_A_PATTERN:
        return
    for column in features:
        if _FEATURE.fullmatch(column.name) or not _could_be_ids(column.values):
            continue
        is_sorted = len(set(np.sign(np.diff(column.values)))) == 1
        stands_out = (
            column.number == 1
            and not column.title
            and not any(_are_whole(each.values) for each in features[1:])
        )
        if _counts_rows(column.values) or (features[1:] and (is_sorted or stands_out)):
            fix = "Remove it, or add a header that calls it id, or x1 if it is a feature."
            raise _Ambiguous(f"The values in {column} seem to number the rows.", fix)


def _classes(values: Floats) -> set[float]:
    """The two values, if these are labels of both classes; otherwise nothing."""
    found = set(np.unique(values)[:3].tolist())
    return found if found in ({-1, 1}, {0, 1}) else set()


def _are_whole(values: Floats) -> bool:
    return bool((values == np.round(values)).all())


def _could_be_ids(values: Floats) -> bool:
    return _are_whole(values) and values.min() >= 0 and len(np.unique(values)) == len(values)


def _counts_rows(values: Floats) -> bool:
    return values[0] in (0, 1) and bool((np.diff(values) == 1).all())
