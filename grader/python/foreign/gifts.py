"""Makes the values that foreign code is given."""

import ast
import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.python.foreign.conventions import FILES, STYLES, Gift
from grader.python.foreign.orders import Calling, Goal
from grader.python.foreign.rewriting import DATA_FILE

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Inputs:
    X: Floats
    """Without x0."""
    y: Floats
    budget: int
    rng: np.random.Generator
    passes: int
    """For code that makes as many as it is told to."""


class Gifts:
    def __init__(self, inputs: Inputs, calling: Calling, goal: Goal, folder: Path) -> None:
        self._inputs, self._goal, self._file = inputs, goal, folder / DATA_FILE
        self._style = STYLES[calling.style]
        X, y = inputs.X, inputs.y
        self._X = np.column_stack([np.ones(len(y)), X]) if calling.adds_x0 else X
        self._y = np.maximum(y, 0) if calling.zero_one else y

    def make(self, gift: str) -> Any:
        """A new object each time, since the code may change it."""
        inputs, patience = self._inputs, self._goal.patience or 1
        rows, features = inputs.X.shape
        numbers: dict[str, int] = {
            Gift.ROWS: rows,
            Gift.FEATURES: features,
            Gift.WIDTH: features + 1,
            Gift.BUDGET: inputs.budget,
            Gift.BUDGET_BELOW: inputs.budget - 1,
            Gift.BUDGET_ABOVE: inputs.budget + 1,
            Gift.PASSES: inputs.passes,
            Gift.VISITS: inputs.passes * rows,
            Gift.PATIENCE: patience,
            Gift.STREAK: patience * rows,
        }
        match gift:
            case _ if gift in numbers:
                return numbers[gift]
            case _ if gift in FILES:
                return self._write(gift)
            case Gift.RNG:
                return inputs.rng
            case Gift.SEED:
                return int(inputs.rng.integers(1, 10**9))
            case Gift.ORDER:
                return self._order()
            case Gift.EMPTY:
                return []
        return self._array(gift)

    def _array(self, gift: str) -> Any:
        X, y = self._X, self._y
        match gift:
            case Gift.X:
                return self._matrix(X)
            case Gift.Y:
                return self._vector(y.astype(int) if self._style.y == "list" else y, self._style.y)
            case Gift.START:
                multiplies = self._goal.cues.multiplies
                width = self._inputs.X.shape[1] + (not multiplies)
                return self._vector(np.full(width, float(multiplies)), self._style.w)
            case Gift.TABLE | Gift.LABEL_FIRST:
                return self._matrix(np.column_stack([X, y] if gift == Gift.TABLE else [y, X]))
            case Gift.PAIRS | Gift.SWAPPED_PAIRS:
                pairs = zip(self._matrix(X), y.astype(int).tolist(), strict=True)
                return [pair if gift == Gift.PAIRS else pair[::-1] for pair in pairs]
        return ast.literal_eval(gift)

    def _order(self) -> list[int]:
        rows = len(self._y)
        order = self._inputs.rng.permutation(rows) if self._goal.is_random else np.arange(rows)
        return [int(index) for index in order]

    def _matrix(self, X: Floats) -> Any:
        match self._style.X:
            case "list":
                return (X.astype(int) if self._goal.cues.multiplies else X).tolist()
            case "transposed":
                return X.T.copy()
            case "matrix":
                return np.asmatrix(X.copy())
            case "frame":
                return importlib.import_module("pandas").DataFrame(X, copy=True)
            case "sparse":
                return importlib.import_module("scipy.sparse").csr_matrix(X)
            case "dict":
                first = 1 if X.shape == self._inputs.X.shape else 0
                return [{i: v for i, v in enumerate(x, first) if v} for x in X.tolist()]
        return X.copy()

    def _vector(self, vector: NDArray[Any], layout: str) -> Any:
        match layout:
            case "list":
                return vector.tolist()
            case "series":
                return importlib.import_module("pandas").Series(vector, copy=True)
            case "flat":
                return vector.copy()
        shaped = vector.reshape((-1, 1) if layout == "column" else (1, -1)).copy()
        return np.asmatrix(shaped) if self._style.X == "matrix" else shaped

    def _write(self, gift: str) -> str:
        X = self._X.astype(int) if self._goal.cues.multiplies else self._X
        rows = zip(X.tolist(), self._y.astype(int).tolist(), strict=True)
        lines = [_line(x, label, gift) for x, label in rows]
        # Readers make a single row into a flat array. To these learners, its twin changes nothing.
        self._file.write_text("".join(lines * (2 if len(lines) == 1 else 1)))
        return str(self._file)


def _line(x: list[float], label: int, gift: str) -> str:
    if gift == Gift.LIBSVM_FILE:
        pairs = (f"{i}:{value}" for i, value in enumerate(x, 1) if value or i == len(x))
        return f"{label} {' '.join(pairs)}\n"
    # The course's own files have spaces between the features, and a tab before the label.
    last = "," if gift == Gift.COMMA_FILE else "\t"
    between = " " if gift == Gift.FILE else last
    return f"{between.join(map(str, x))}{last}{label}\n"
