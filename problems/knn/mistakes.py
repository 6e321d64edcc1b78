"""Mistakes in the distance, the choice of neighbours and the vote."""

from grader.authoring import Mistake

DRAWS = "-1", "0", "+1", "nearest"
NEAREST = "k-NN has no model but its examples, so the distance decides everything."
EXACTLY_K = "k sets how smooth the boundary is: each query gets the vote of exactly k examples."

MISTAKES = (
    Mistake(
        "farthest-neighbours",
        "The examples that vote are the farthest from the query, not the nearest.",
        NEAREST,
        "Which end of your sorted distances do you take?",
        aspect="neighbours",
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
        aspect="vote",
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
