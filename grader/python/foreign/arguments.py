"""Makes the values that foreign code is given."""

import ast
import functools
import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.python.foreign.conventions import FILES, STYLES, Argument
from grader.python.foreign.outputs import Floats
from grader.python.foreign.queries import CallPlan, Goal
from grader.python.foreign.recorder import DATA_FILE

_SEPARATORS: dict[str, str] = {Argument.COMMA_FILE: ",", Argument.SPACE_FILE: " "}


@dataclass(frozen=True, eq=False)
class Inputs:
    X: Floats
    """Without x0."""
    y: Floats
    budget: int
    rng: np.random.Generator
    passes: int
    """For code that makes as many as it is told to."""


class ArgumentMaker:
    def __init__(self, inputs: Inputs, plan: CallPlan, goal: Goal, folder: Path) -> None:
        self._inputs, self._goal, self._file = inputs, goal, folder / DATA_FILE
        self._style = STYLES[plan.style]
        X, y = inputs.X, inputs.y
        X = 2 * X - 1 if self._style.X == "signs" and goal.cues.multiplies else X
        self._X = np.column_stack([np.ones(len(y)), X]) if plan.adds_x0 else X
        self._y = np.maximum(y, 0) if plan.zero_one else y

    def make(self, argument: str) -> Any:
        """A new object each time, since the code may change it."""
        inputs, patience = self._inputs, self._goal.patience or 1
        rows, features = inputs.X.shape
        numbers: dict[str, int] = {
            Argument.ROWS: rows,
            Argument.LAST_ROW: rows - 1,
            Argument.FEATURES: features,
            Argument.WIDTH: features + 1,
            Argument.BUDGET: inputs.budget,
            Argument.BUDGET_BELOW: inputs.budget - 1,
            Argument.BUDGET_ABOVE: inputs.budget + 1,
            Argument.PASSES: inputs.passes,
            Argument.VISITS: inputs.passes * rows,
            Argument.PATIENCE: patience,
            Argument.STREAK: patience * rows,
        }
        match argument:
            case _ if argument in numbers:
                return numbers[argument]
            case _ if argument in FILES:
                return self._write(argument)
            case Argument.RNG:
                return inputs.rng
            case Argument.SEED:
                return int(inputs.rng.integers(1, 10**9))
            case Argument.ORDER:
                return self._order()
            case Argument.BOTH:
                return [self._array(Argument.X), self._array(Argument.Y)]
            case Argument.EMPTY:
                return []
        return self._array(argument)

    def _array(self, argument: str) -> Any:
        X, y = self._X, self._y
        match argument:
            case Argument.X:
                return self._matrix(X)
            case Argument.Y:
                return self._vector(y.astype(int) if self._style.y == "list" else y, self._style.y)
            case Argument.START | Argument.START_APART:
                multiplies = self._goal.cues.multiplies
                width = self._inputs.X.shape[1] + (argument == Argument.START and not multiplies)
                return self._vector(np.full(width, float(multiplies)), self._style.w)
            case Argument.TABLE | Argument.LABEL_FIRST:
                return self._matrix(
                    np.column_stack([X, y] if argument == Argument.TABLE else [y, X])
                )
            case Argument.PAIRS | Argument.SWAPPED_PAIRS:
                pairs = zip(self._matrix(X), y.astype(int).tolist(), strict=True)
                rows = [pair if argument == Argument.PAIRS else pair[::-1] for pair in pairs]
                return np.array(rows, dtype=object) if self._style.X == "tuples" else rows
        return ast.literal_eval(argument)

    def _order(self) -> list[int]:
        rows = len(self._y)
        order = self._inputs.rng.permutation(rows) if self._goal.is_random else np.arange(rows)
        return [int(index) for index in order]

    def _matrix(self, X: Floats) -> Any:
        match self._style.X:
            case "list" | "tuples" as layout:
                rows = (X.astype(int) if self._goal.cues.multiplies else X).tolist()
                return rows if layout == "list" else list(map(tuple, rows))
            case "transposed":
                return X.T.copy()
            case "columns":
                return [x.reshape(-1, 1).copy() for x in X]
            case "pairs":
                return [[(i, v) for i, v in enumerate(x) if v] for x in X.tolist()]
            case "matrix":
                return np.asmatrix(X.copy())
            case "transposed matrix":
                return np.asmatrix(X.T.copy())
            case "frame":
                return importlib.import_module("pandas").DataFrame(X, copy=True)
            case "sparse":
                return importlib.import_module("scipy.sparse").csr_matrix(X)
            case "dict" | "full dict" as layout:
                first = 1 if X.shape == self._inputs.X.shape else 0
                items = (enumerate(x, first) for x in X.tolist())
                return [{i: v for i, v in x if v or layout == "full dict"} for x in items]
        return X.copy()

    def _vector(self, vector: NDArray[Any], layout: str) -> Any:
        match layout:
            case "list":
                return vector.tolist()
            case "series":
                return importlib.import_module("pandas").Series(vector, copy=True)
            case "frame":
                return self._matrix(vector[:, None])
            case "flat":
                return vector.copy()
        shaped = vector.reshape((-1, 1) if layout == "column" else (1, -1)).copy()
        return np.asmatrix(shaped) if "matrix" in self._style.X else shaped

    def _write(self, argument: str) -> str:
        X = self._X.astype(int) if self._goal.cues.multiplies else self._X
        table = np.column_stack([X, self._y.astype(int)])
        return _written(self._file, argument, table.tobytes(), table.dtype, len(table))


@functools.lru_cache(maxsize=1)
def _written(file: Path, argument: str, table: bytes, dtype: np.dtype[Any], rows: int) -> str:
    """The path of a data file, which runs on the same data share."""
    examples = np.frombuffer(table, dtype).reshape(rows, -1).tolist()
    lines = [_line(x, int(label), argument) for *x, label in examples]
    # Emptying a file makes some file systems wait for the disk.
    file.unlink(missing_ok=True)
    # Readers make a single row into a flat array. To these learners, its twin changes nothing.
    file.write_text("".join(lines * (2 if rows == 1 else 1)))
    return str(file)


def _line(x: list[float], label: int, argument: str) -> str:
    if argument == Argument.LIBSVM_FILE:
        pairs = (f"{i}:{value}" for i, value in enumerate(x, 1) if value or i == len(x))
        return f"{label} {' '.join(pairs)}\n"
    # The course's own files have spaces between the features, and a tab before the label.
    last = _SEPARATORS.get(argument, "\t")
    between = " " if argument == Argument.FILE else last
    return f"{between.join(map(str, x))}{last}{label}\n"
