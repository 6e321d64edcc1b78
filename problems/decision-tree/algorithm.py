"""The greedy decision tree. Ties, and where in its gap a threshold lies, are left open."""

import bisect
import functools
import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.authoring import (
    OpenFunction,
    Table,
    number,
    vector,
)
from reference.scoring import Floats

TIE = 1e-6
"""Impurities this close are equal, as they may be in float32."""


Indices = tuple[int, ...]
Features = frozenset[int]

IMPURITIES: dict[str, Callable[[Floats], Floats]] = {
    "gini": lambda p: 2 * p * (1 - p),
    "entropy": lambda p: -np.log(p**p * (1 - p) ** (1 - p)),
    "error": lambda p: np.minimum(p, 1 - p),
    "purity": lambda p: 1 - 2 * p * (1 - p),
}


class Split(NamedTuple):
    left: float
    """The impurity that it leaves."""
    feature: int
    below: float
    above: float
    """The examples' values on either side of the threshold."""

    @property
    def middle(self) -> float:
        return (self.below + self.above) / 2


class Tree(OpenFunction, frozen=True):
    impurity: Literal["gini", "entropy", "error", "purity"] = "gini"
    weighted: bool = True
    columns: tuple[int | None, int | None] = None, None
    thresholds: Literal["all", "mean", "median"] = "all"
    reuses_features: bool = True
    deeper: float = 0
    """How many levels it grows beyond `max_depth`."""
    always: int | None = None
    """A depth that stands in for `max_depth`."""
    leaf: Literal["majority", "first", "sign", "zero-one"] = "majority"
    on_threshold: Literal["below", "above"] | None = None
    """Whether a query goes astray that equals the value "below" the threshold, or that "above"."""

    def run(self, X: Floats, y: Floats, queries: Floats, max_depth: int) -> Floats:
        def predict(
            rows: NDArray[np.intp], asked: NDArray[np.intp], depth: float, used: Features
        ) -> None:
            splits, _ = self._best_splits(X[rows], y[rows], depth, used)
            if not splits:
                labels[asked] = self._leaf_labels(y[rows])[0]
                return
            split = splits[0]
            low = X[rows, split.feature] <= split.below
            asked_low = queries[asked, split.feature] <= self._cuts({split.middle}, split)[-1]
            predict(rows[low], asked[asked_low], depth - 1, used | {split.feature})
            predict(rows[~low], asked[~asked_low], depth - 1, used | {split.feature})

        labels = np.zeros(len(queries))
        predict(np.arange(len(y)), np.arange(len(queries)), self._depth(max_depth), frozenset())
        return labels

    def odds(self, answer: Floats, X: Floats, y: Floats, queries: Floats, max_depth: int) -> bool:
        """Whether one tree, grown with any of the open choices, gives all of these labels."""
        examples, points, labels = X.tolist(), queries.tolist(), answer.tolist()

        @functools.cache
        def node(rows: Indices, depth: float, used: Features) -> tuple[list[Split], list[float]]:
            splits, may_stop = self._best_splits(X[rows,], y[rows,], depth, used)
            return splits, self._leaf_labels(y[rows,]) if may_stop else []

        @functools.cache
        def fits(rows: Indices, asked: Indices, depth: float, used: Features) -> bool:
            if not asked:
                return True
            splits, leaves = node(rows, depth, used)
            return any(all(labels[q] == leaf for q in asked) for leaf in leaves) or any(
                fits_split(rows, asked, depth, used, split) for split in splits
            )

        def fits_split(
            rows: Indices, asked: Indices, depth: float, used: Features, split: Split
        ) -> bool:
            _, feature, below, _ = split
            low = tuple(n for n in rows if examples[n][feature] <= below)
            high = tuple(n for n in rows if examples[n][feature] > below)
            rest = depth - 1, used if self.reuses_features else used | {feature}

            def side(cut: float, is_low: bool) -> Indices:
                return tuple(q for q in asked if (points[q][feature] <= cut) == is_low)

            # The more queries the low side accounts for, the fewer are left for the high side.
            cuts = self._cuts({points[q][feature] for q in asked}, split)
            n = bisect.bisect(cuts, False, key=lambda cut: not fits(low, side(cut, True), *rest))
            return n > 0 and fits(high, side(cuts[n - 1], False), *rest)

        everything = tuple(range(len(y))), tuple(range(len(queries)))
        return fits(*everything, self._depth(max_depth), frozenset())

    def working(self, X: Floats, y: Floats, queries: Floats, max_depth: int) -> Table:
        rows: list[tuple[str, str, str]] = []
        query = queries[0]
        while True:
            labels = f"{np.sum(y > 0)} of +1, {np.sum(y < 0)} of −1"
            splits, _ = self._best_splits(X, y, max_depth - len(rows), frozenset())
            if not splits:
                header = "The node's examples", "Its best split", "Impurity left"
                return Table(
                    f"The path of {vector(query)}", header, (*rows, (labels, "a leaf", ""))
                )
            split = splits[0]
            test = f"x[{split.feature}] ≤ {number(split.middle)}"
            rows.append((labels, test, number(round(split.left, 4))))
            kept = (X[:, split.feature] <= split.middle) == (query[split.feature] <= split.middle)
            X, y = X[kept], y[kept]

    def _depth(self, max_depth: int) -> float:
        return self.always or max_depth + self.deeper

    def _cuts(self, values: set[float], split: Split) -> list[float]:
        _, _, below, above = split
        if self.on_threshold:
            return [math.nextafter(below, -math.inf) if self.on_threshold == "below" else above]
        return [below, *sorted(value for value in values if below < value < above)]

    def _leaf_labels(self, y: Floats) -> list[float]:
        majority = np.sign(y.sum())
        if self.leaf in ("first", "sign"):
            return [y[0] if self.leaf == "first" else majority]
        labels = [majority] if majority else [-1, 1]
        return [max(label, 0) for label in labels] if self.leaf == "zero-one" else labels

    def _best_splits(
        self, X: Floats, y: Floats, depth: float, used: Features
    ) -> tuple[list[Split], bool]:
        """The equally good splits of a node, and whether it may be a leaf."""
        splits = self._splits(X, y, used) if depth > 0 and abs(y.sum()) < len(y) else []
        least = min(splits).left if splits else math.inf
        best = [split for split in splits if split.left < least + TIE]
        gain = IMPURITIES[self.impurity](np.mean(y > 0, keepdims=True)).item() - least
        return best, not splits or (gain < TIE and self.impurity != "purity")

    def _splits(self, X: Floats, y: Floats, used: Features) -> list[Split]:
        order = np.argsort(X, axis=0)
        values, low = np.take_along_axis(X, order, axis=0), np.arange(1, len(y))[:, None]
        positives = np.cumsum(y[order] > 0, axis=0)
        impurity, share = IMPURITIES[self.impurity], low / len(y) if self.weighted else 0.5
        left = share * impurity(positives[:-1] / low)
        left += (1 - share) * impurity((positives[-1] - positives[:-1]) / (len(y) - low))

        tried = values[:-1] < values[1:]
        if self.thresholds != "all":
            middle = getattr(np, self.thresholds)(X, axis=0)
            tried &= (values[:-1] <= middle) & (middle < values[1:])
        features = set(range(X.shape[1])[slice(*self.columns)])
        features -= set() if self.reuses_features else set(used)
        n, feature = np.nonzero(tried & [f in features for f in range(X.shape[1])])
        columns = left[n, feature], feature, values[n, feature], values[n + 1, feature]
        return list(map(Split, *(column.tolist() for column in columns)))
