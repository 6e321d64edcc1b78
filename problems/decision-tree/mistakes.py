"""Mistakes in a tree's splits, depth and leaves."""

import math

from grader.authoring import Mistake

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
        aspect="split",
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
