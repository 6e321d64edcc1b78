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

MOST_ROWS, MOST_NUMBERS = 300, 20_000


class Neighbours(OpenFunction):
    metric: str = "euclidean"
    columns: tuple = None, None
    rows: tuple = None, None
    more: int = 0
    """How many neighbours vote beyond k."""
    always: int | None = None
    """A number of neighbours that stands in for k."""
    skips: str = ""
    equal_distances: str = "apart"
    weighted: bool = False
    draw: str = "0"
    """What an even vote gives, which an odd k never has: "-1", "0", "+1" or "nearest"."""
    reports: str = "majority"

    def run(self, X, y, queries, k):
        return self._labels(X, y, queries, k, favour=0)

    def odds(self, answer, X, y, queries, k):
        """A label is right if it wins when its own examples get the benefit of every tie."""
        ends = [self._labels(X, y, queries, k, favour) for favour in (-1, 1)]
        fits = np.isclose(answer, ends[0]) | np.isclose(answer, ends[1])
        if self != Neighbours():
            # What is not a majority of k can also lie between the two.
            fits |= (ends[0] < answer) & (answer < ends[1])
        return fits.all()

    def working(self, X, y, queries, k):
        distances = np.linalg.norm(X - queries[0], axis=1)
        rows = tuple(
            (str(n + 1), number(distances[n]), number(y[n]), "yes" if rank < k else "no")
            for rank, n in enumerate(np.argsort(distances, kind="stable")[: k + 3])
        )
        caption = f"The examples nearest to {vector(queries[0])}"
        return Table(caption, ("Example", "Distance", "y", "Votes"), rows)

    def _labels(self, X, y, queries, k, favour):
        rows = slice(*self.rows) if len(y) > 1 else slice(None)
        X, y, queries = X[rows, slice(*self.columns)], y[rows], queries[:, slice(*self.columns)]
        # What float32 could round to a tie is one, even if computed as ‖q‖² − 2qᵀx + ‖x‖².
        slack = 1e-6 * (np.sum(X**2, axis=1) + np.sum(queries**2, axis=1)[:, None])
        bias = favour * y * (slack + np.finfo(float).tiny)
        distances = self._distances(X, queries)
        if self.skips == "equal":
            distances[distances == 0] = np.inf
        if self.skips == "nearest":
            distances[range(len(queries)), np.argmin(distances + bias, axis=1)] = np.inf
        ranked = np.argsort(distances - bias, axis=1, kind="stable")
        voters = [self._voters(*rows, k) for rows in zip(distances, ranked, strict=True)]
        weights = 1 / (np.sqrt(distances) + 1e-9) if self.weighted else np.ones_like(distances)
        return np.array(
            [self._vote(y[n], w[n], favour) for n, w in zip(voters, weights, strict=True)]
        )

    def _voters(self, distances, ranked, k):
        if self.equal_distances == "first-repeated":
            return [list(distances).index(near) for near in sorted(distances)[:k]]
        if self.equal_distances == "last-kept":
            index = {near: n for n, near in enumerate(distances)}
            return [index[near] for near in sorted(index)[:k]]
        return ranked[: self.always or max(1, k + self.more)]

    def _vote(self, labels, weights, favour):
        total = float(labels @ weights) + self.weighted * favour * 1e-5
        if self.reports in ("sum", "mean"):
            return total if self.reports == "sum" else total / len(labels)
        label = np.sign(total) or (labels[0] if self.draw == "nearest" else float(self.draw))
        return {"majority": label, "minority": -label, "zero-one": max(label, 0)}[self.reports]

    def _distances(self, X, queries):
        """Squared."""
        if self.metric == "euclidean":
            return np.array([np.sum((X - query) ** 2, axis=1) for query in queries])
        gaps = X - queries[:, None]
        spread = X.std(axis=0)
        squared = {
            "manhattan": lambda: np.abs(gaps).sum(axis=2) ** 2,
            "largest-gap": lambda: np.abs(gaps).max(axis=2, initial=0) ** 2,
            "sum-of-gaps": lambda: gaps.sum(axis=2) ** 2,
            "standardised": lambda: np.sum((gaps / np.where(spread, spread, 1)) ** 2, axis=2),
            "farthest": lambda: -np.sum(gaps**2, axis=2),
        }
        return squared[self.metric]()


def cases(rng):
    """Whole numbers, on which distances often tie, and then fractions in unequal units."""
    shapes = [(n, d, k, 1) for n, k in [(2, 1), (4, 1), (4, 3), (6, 3), (8, 5)] for d in (1, 2, 2)]
    shapes += [
        (n, d, k, g) for g in (1, 4) for n, k in [(9, 1), (12, 3), (20, 7)] for d in (2, 3, 5)
    ]
    for n, d, k, grain in [*shapes, (40, 2, 15, 4)]:
        units = rng.permutation(np.resize([1, 1 if grain == 1 else 2], d))
        points = rng.integers(-3 * grain, 3 * grain + 1, (3 * n, d)) / grain * units
        y = rng.permutation(np.resize([1.0, -1.0], n))
        yield points[:n], y, rng.permutation(points[n // 2 :]), k
    yield np.array([[0.0], [1], [2], [4]]), -np.ones(4), np.array([[3.0]]), 3


def homework(task):
    """The queries are rows held out of the data, and few enough for a plain loop."""
    X, y = (task.data.X, task.data.y) if task.data else noisy(240, 4, generator(task, "homework"))
    X, y = X[:MOST_ROWS], y[:MOST_ROWS]
    X = X[:, np.sort(np.argsort(-X.std(axis=0), kind="stable")[: MOST_NUMBERS // len(X)])]
    n = len(y) - len(y) // 6
    return X[:n], y[:n], X[min(n, len(y) - 1) :], 5 if n > 5 else 1


DRAWS = "-1", "0", "+1", "nearest"
NEAREST = "k-NN has no model but its examples, so the distance decides everything."
EXACTLY_K = "k sets how smooth the boundary is: each query gets the vote of exactly k examples."

MISTAKES = (
    Mistake(
        "farthest-neighbours",
        "The examples that vote are the farthest from the query, not the nearest.",
        NEAREST,
        "Which end of your sorted distances do you take?",
        grave=True,
        variations=[{"metric": "farthest"}],
    ),
    Mistake(
        "wrong-distance",
        "Your distance is not the Euclidean one on the inputs as they are given.",
        NEAREST,
        "Work out your distance from (0, 0) to (3, −4). It should rank like 5.",
        aspect="distance",
        variations=[
            {"metric": metric}
            for metric in ("manhattan", "largest-gap", "sum-of-gaps", "standardised")
        ],
    ),
    Mistake(
        "skips-features",
        "Your distance leaves out some of the features.",
        NEAREST,
        "X has no x₀ and no label in it, and any number of columns.",
        aspect="distance",
        variations=[{"columns": columns} for columns in [(1, None), (None, -1), (0, 1), (0, 2)]],
    ),
    Mistake(
        "wrong-k",
        "The number of neighbours that vote is not k.",
        EXACTLY_K,
        "Print how many labels go into one vote, for k = 1 and for k = 5.",
        aspect="neighbours",
        variations=[
            *({"more": more, "draw": draw} for more in (1, -1) for draw in DRAWS),
            *({"always": k} for k in (1, 3, 5)),
        ],
    ),
    Mistake(
        "skips-nearest",
        "You leave the nearest example out of the vote, always or when it equals the query.",
        "A query is not one of the examples, so there is no self to leave out.",
        "With k = 1, a query that equals an example should get that example's label.",
        aspect="neighbours",
        variations=[{"skips": "nearest"}, {"skips": "equal"}],
    ),
    Mistake(
        "skips-examples",
        "The first or the last example is never a neighbour.",
        NEAREST,
        "Check both ends of your range of indices.",
        aspect="neighbours",
        variations=[{"rows": (1, None)}, {"rows": (None, -1)}],
    ),
    Mistake(
        "merges-equal-distances",
        "Of examples that are equally far from the query, only one gets to vote.",
        EXACTLY_K,
        "A distance does not identify an example. Sort the indices, and not a dict or a copy.",
        aspect="neighbours",
        variations=[
            {"equal_distances": "first-repeated"},
            *({"equal_distances": "last-kept", "draw": draw} for draw in DRAWS),
        ],
    ),
    Mistake(
        "weighted-vote",
        "Nearer neighbours count for more in your vote.",
        "The distance chooses the k voters. After that they are all equal.",
        "Does a distance appear anywhere in your vote?",
        aspect="vote",
        variations=[{"weighted": True}],
    ),
    Mistake(
        "minority-vote",
        "You return the label that the fewest neighbours have.",
        "The majority is the label that makes the fewest mistakes on the neighbours themselves.",
        "What do you return when every neighbour has the label +1?",
        grave=True,
        variations=[{"reports": "minority"}],
    ),
    Mistake(
        "predictions-not-labels",
        "You return a sum or a mean of labels, or 0 and 1, where you should return −1 and +1.",
        "A prediction is one of the labels that y holds.",
        "Print your result beside y.",
        aspect="vote",
        variations=[{"reports": what} for what in ("sum", "mean", "zero-one")],
    ),
)

KNN = FunctionExercise(
    Neighbours(),
    cases,
    MISTAKES,
    returns=("labels",),
    rows=[("X", "y"), ("queries",)],
    valid=lambda X, y, queries, k: k < len(y),
    at_stake=lambda X, y, queries, k: ["neighbours", "vote"] if k > 1 else None,
)


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns a label for each query."""
    KNN.require_running(trial)


@check(6)
def distance(trial: Trial) -> None:
    """Measures Euclidean distance."""
    KNN.require(trial, "distance")


@check(6)
def neighbours(trial: Trial) -> None:
    """Finds the k nearest examples."""
    KNN.require(trial, "neighbours")


@check(5)
def vote(trial: Trial) -> None:
    """Returns the label of their majority."""
    KNN.require(trial, "vote")


@check(2)
def result(trial: Trial) -> None:
    """Gives the right labels on the homework's data."""
    KNN.require_on(trial, homework(trial.task))


@check(1)
def all_examples(trial: Trial) -> None:
    """Works when k is the number of examples."""
    X, y, queries = np.array([[0.0], [1], [5]]), np.array([1.0, 1, -1]), np.array([[6.0], [0]])
    KNN.require_on(trial, (X[:1], y[:1], queries, 1), (X, y, queries, 3), (X, -y, queries, 3))
