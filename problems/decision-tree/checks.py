import bisect
import functools
import math

import numpy as np

from grader.authoring import (
    FunctionExercise,
    Mistake,
    OpenFunction,
    Table,
    Trial,
    check,
    generator,
    number,
    vector,
)
from reference.generators import noisy

MOST_ROWS, MOST_COLUMNS = 200, 12
TIE = 1e-6
"""Impurities this close are equal, as they may be in float32."""

TELLING_ROWS = (
    "++++-++-",
    "++-+-",
)
"""Labels along one feature, on which the other measures of a split lead to other predictions."""

IMPURITIES = {
    "gini": lambda p: 2 * p * (1 - p),
    "entropy": lambda p: -np.log(p**p * (1 - p) ** (1 - p)),
    "error": lambda p: np.minimum(p, 1 - p),
    "purity": lambda p: 1 - 2 * p * (1 - p),
}


class Tree(OpenFunction):
    impurity: str = "gini"
    weighted: bool = True
    columns: tuple = None, None
    thresholds: str = "all"
    reuses_features: bool = True
    deeper: float = 0
    """How many levels it grows beyond `max_depth`."""
    always: int | None = None
    """A depth that stands in for `max_depth`."""
    leaf: str = "majority"
    on_threshold: str = ""
    """Whether a query goes astray that equals the value "below" the threshold, or that "above"."""

    def run(self, X, y, queries, max_depth):
        def predict(rows, asked, depth, used):
            splits, _ = self._best_splits(X[rows], y[rows], depth, used)
            if not splits:
                labels[asked] = self._leaf_labels(y[rows])[0]
                return
            feature, below, above = splits[0]
            low = X[rows, feature] <= below
            cut = self._cuts({(below + above) / 2}, below, above)[-1]
            asked_low = queries[asked, feature] <= cut
            predict(rows[low], asked[asked_low], depth - 1, {*used, feature})
            predict(rows[~low], asked[~asked_low], depth - 1, {*used, feature})

        labels = np.zeros(len(queries))
        predict(np.arange(len(y)), np.arange(len(queries)), self._depth(max_depth), ())
        return labels

    def odds(self, answer, X, y, queries, max_depth):
        """Whether one tree, grown with any of the open choices, gives all of these labels."""
        examples, points, labels = X.tolist(), queries.tolist(), answer.tolist()

        @functools.cache
        def node(rows, depth, used):
            splits, may_stop = self._best_splits(X[rows,], y[rows,], depth, used)
            return splits, self._leaf_labels(y[rows,]) if may_stop else ()

        @functools.cache
        def fits(rows, asked, depth, used):
            if not asked:
                return True
            splits, leaves = node(rows, depth, used)
            return any(all(labels[q] == leaf for q in asked) for leaf in leaves) or any(
                fits_split(rows, asked, depth, used, *split) for split in splits
            )

        def fits_split(rows, asked, depth, used, feature, below, above):
            low = tuple(n for n in rows if examples[n][feature] <= below)
            high = tuple(n for n in rows if examples[n][feature] > below)
            rest = depth - 1, used if self.reuses_features else used | {feature}

            def side(cut, is_low):
                return tuple(q for q in asked if (points[q][feature] <= cut) == is_low)

            # The more queries the low side accounts for, the fewer are left for the high side.
            cuts = self._cuts({points[q][feature] for q in asked}, below, above)
            n = bisect.bisect(cuts, False, key=lambda cut: not fits(low, side(cut, True), *rest))
            return n > 0 and fits(high, side(cuts[n - 1], False), *rest)

        everything = tuple(range(len(y))), tuple(range(len(queries)))
        return fits(*everything, self._depth(max_depth), frozenset())

    def working(self, X, y, queries, max_depth):
        rows, query = [], queries[0]
        while True:
            labels = f"{np.sum(y > 0)} of +1, {np.sum(y < 0)} of −1"
            splits = (
                self._splits(X, y, ()) if len(rows) < max_depth and abs(y.sum()) < len(y) else []
            )
            if not splits:
                header = "The node's examples", "Its best split", "Impurity left"
                return Table(
                    f"The path of {vector(query)}", header, (*rows, (labels, "a leaf", ""))
                )
            left, feature, below, above = min(splits)
            threshold = (below + above) / 2
            rows.append((labels, f"x[{feature}] ≤ {number(threshold)}", number(round(left, 4))))
            kept = (X[:, feature] <= threshold) == (query[feature] <= threshold)
            X, y = X[kept], y[kept]

    def _depth(self, max_depth):
        return self.always or max_depth + self.deeper

    def _cuts(self, values, below, above):
        if self.on_threshold:
            return [math.nextafter(below, -math.inf) if self.on_threshold == "below" else above]
        return [below, *sorted(value for value in values if below < value < above)]

    def _leaf_labels(self, y):
        majority = np.sign(y.sum())
        if self.leaf in ("first", "sign"):
            return (y[0] if self.leaf == "first" else majority,)
        labels = (majority,) if majority else (-1, 1)
        return tuple(max(label, 0) for label in labels) if self.leaf == "zero-one" else labels

    def _best_splits(self, X, y, depth, used):
        """The equally good splits of a node, and whether it may be a leaf."""
        splits = self._splits(X, y, used) if depth > 0 and abs(y.sum()) < len(y) else []
        least = min(splits)[0] if splits else math.inf
        best = [tuple(split) for left, *split in splits if left < least + TIE]
        gain = IMPURITIES[self.impurity](np.mean(y > 0)) - least
        return best, not splits or (gain < TIE and self.impurity != "purity")

    def _splits(self, X, y, used):
        """The impurity that each leaves, its feature, and the values next to its threshold."""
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
        return list(zip(*(column.tolist() for column in columns), strict=True))


def cases(rng):
    """No two examples have the same inputs. The queries are the examples, and as many others."""
    for signs in TELLING_ROWS:
        X = np.arange(len(signs), dtype=float)[:, None]
        yield X, np.array([float(f"{sign}1") for sign in signs]), X, 1
    shapes = [
        (2, 1, 1),
        (3, 1, 1),
        *((n, d, deep) for n in (4, 6) for d in (1, 2) for deep in (1, 2)),
    ]
    shapes += [(n, d, deep) for n in (9, 14, 21) for d in (1, 2, 3) for deep in (1, 2, 3)]
    for n, d, max_depth in [*shapes, *[(28, 3, 3), (24, 2, 4), (30, 2, 2), (16, 4, 6)] * 6]:
        side = 8 if n < 9 else 32
        cells = rng.choice(side**d, n, replace=False)
        X = np.column_stack(np.unravel_index(cells, (side,) * d)) - side / 2
        others = rng.integers(-side - 1, side + 1, (n, d)) / 2
        y = rng.permutation(np.r_[1.0, -1.0, rng.choice([1.0, -1.0], n - 2)])
        yield X * 8 / side, y, rng.permutation(np.r_[X, others]) * 8 / side, max_depth


def homework(task):
    """Few enough rows and columns for a plain loop, in numbers that float32 tells apart."""
    X, y = (task.data.X, task.data.y) if task.data else noisy(120, 4, generator(task, "homework"))
    X, y = X[:MOST_ROWS], y[:MOST_ROWS]
    X = X[:, np.sort(np.argsort(-X.std(axis=0), kind="stable")[:MOST_COLUMNS])]
    mantissas, exponents = np.frexp(X)
    X = np.ldexp(np.round(mantissas * 2**16), exponents - 16)
    n = len(y) - len(y) // 4
    return X[:n], y[:n], X, 3


GREEDY = "A tree grows greedily: each node takes the one split that leaves its sides purest."

MISTAKES = (
    Mistake(
        "never-splits",
        "Your tree is a single leaf, so every query gets the same label.",
        GREEDY,
        "Check your test for a leaf, and how you compare a split with the best so far.",
        grave=True,
        variations=[{"deeper": -math.inf}],
    ),
    Mistake(
        "picks-worst-split",
        "You take the split that leaves the most impurity.",
        GREEDY,
        "Is the number that you compare an impurity, or a gain?",
        grave=True,
        variations=[{"impurity": "purity"}],
    ),
    Mistake(
        "wrong-impurity",
        "You rank the splits by entropy or by their mistakes, and not by Gini impurity.",
        "The measures often agree, but each can prefer a split that the others do not.",
        "Three positive examples and one negative should have the impurity 0.375.",
        aspect="split",
        variations=[{"impurity": "entropy"}, {"impurity": "error"}],
    ),
    Mistake(
        "unweighted-impurity",
        "You give the two sides of a split the same weight, whatever their sizes.",
        "Unweighted, cutting off one example looks good, because a lone example is always pure.",
        "A side with nine examples should count nine times as much as a side with one.",
        aspect="split",
        variations=[{"weighted": False}],
    ),
    Mistake(
        "skips-features",
        "Some features are never tried.",
        GREEDY,
        "X has no x₀ and no label in it, and any number of columns.",
        aspect="split",
        variations=[{"columns": columns} for columns in [(1, None), (None, -1), (0, 1), (0, 2)]],
    ),
    Mistake(
        "skips-thresholds",
        "You try one threshold for each feature: its mean or its median.",
        GREEDY,
        "Every gap between two neighbouring values gives another split.",
        aspect="split",
        variations=[{"thresholds": "mean"}, {"thresholds": "median"}],
    ),
    Mistake(
        "feature-used-once",
        "Once you have split on a feature, you never try it again further down.",
        "A threshold does not use a feature up: it takes two to cut out an interval.",
        "Try the labels −1, +1, −1 along one feature, with a depth of 2.",
        aspect="split",
        variations=[{"reuses_features": False}],
    ),
    Mistake(
        "wrong-depth",
        "Your tree does not stop at `max_depth` splits below the root.",
        "The depth limits how many questions a query is asked, and so how closely the tree fits.",
        "With max_depth = 1 there is one split, and with 2 there are up to three.",
        aspect="depth",
        variations=[
            *({"deeper": levels} for levels in (1, -1, math.inf)),
            *({"always": depth} for depth in (1, 2, 3)),
        ],
    ),
    Mistake(
        "wrong-leaf-label",
        "A leaf predicts the label of its first example, and not that of its majority.",
        "The majority is the label that makes the fewest mistakes on the leaf's examples.",
        "A leaf at the greatest depth can still hold both labels.",
        aspect="leaf",
        variations=[{"leaf": "first"}],
    ),
    Mistake(
        "zero-label",
        "Some of your leaves predict 0, which is neither label.",
        "A prediction is one of the labels that y holds, even where the vote is drawn.",
        "np.sign(0) is 0, and a comparison gives 0 or 1.",
        aspect="leaf",
        variations=[{"leaf": "sign"}, {"leaf": "zero-one"}],
    ),
    Mistake(
        "wrong-side",
        "A query that lies on a threshold goes to the other side than the example that it equals.",
        "A tree must ask of a query just what it asked of the examples.",
        "Compare the < or ≤ with which you grow the tree to that with which you predict.",
        aspect="leaf",
        variations=[{"on_threshold": "below"}, {"on_threshold": "above"}],
    ),
)

TREE = FunctionExercise(
    Tree(),
    cases,
    MISTAKES,
    returns=("labels",),
    rows=[("X", "y"), ("queries",)],
    at_stake=lambda X, y, queries, max_depth: ["depth", "leaf"] if max_depth > 1 else None,
)


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns a label for each query."""
    TREE.require_running(trial)


@check(8)
def split(trial: Trial) -> None:
    """Takes the split that leaves the least Gini impurity."""
    TREE.require(trial, "split")


@check(4)
def depth(trial: Trial) -> None:
    """Grows to the given depth, and no further."""
    TREE.require(trial, "depth")


@check(4)
def leaf(trial: Trial) -> None:
    """Gives a query the majority label of its leaf."""
    TREE.require(trial, "leaf")


@check(2)
def result(trial: Trial) -> None:
    """Gives the right labels on the homework's data."""
    TREE.require_on(trial, homework(trial.task))


@check(2)
def no_split(trial: Trial) -> None:
    """Makes a leaf of examples that have the same inputs, or the same label."""
    X, y = np.array([[0.0], [0], [0], [2]]), np.array([1.0, -1, -1, 1])
    TREE.require_on(trial, (X, np.ones(4), X[2:], 2), (X, y, X[2:], 2), (X, -y, X[2:], 3))
