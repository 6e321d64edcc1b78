"""Shares a problem's points among its checks or questions, in the hundredths that reports show."""

import math
from collections.abc import Mapping
from fractions import Fraction

from grader.course.assignment import Task


def share_points(task: Task, weights: Mapping[str, float]) -> dict[str, float]:
    """The points of each check or question, by id.

    Those that the assignment names get what it says. The others share the rest by weight.
    """
    given = {name: task.points_for[name] for name in weights if name in task.points_for}
    others = {name: weight for name, weight in weights.items() if name not in given}
    shares = given | split_points(task.points - sum(given.values()), others)
    return {name: shares[name] for name in weights}


def split_points(points: float, weights: Mapping[str, float]) -> dict[str, float]:
    """`points` in proportion to `weights`, as whole hundredths that add up to it exactly."""
    total = sum(map(Fraction, weights.values()))
    if not total:
        return dict.fromkeys(weights, 0.0)
    hundredths = round(100 * points)
    exact = {name: hundredths * Fraction(weight) / total for name, weight in weights.items()}
    shares = {name: math.floor(share) for name, share in exact.items()}
    most_cut = sorted(exact, key=lambda name: shares[name] - exact[name])
    for name in most_cut[: hundredths - sum(shares.values())]:
        shares[name] += 1
    return {name: share / 100 for name, share in shares.items()}
