"""Shares a problem's points among its checks or questions."""

from collections.abc import Mapping

from grader.course.assignment import Task


def share_points(task: Task, weights: Mapping[str, float]) -> dict[str, float]:
    """The points of each check or question, by id."""
    total = sum(weights.values())
    return {name: task.points * weight / total for name, weight in weights.items()}
