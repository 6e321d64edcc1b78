"""An assignment, with every choice of its file and of the command line settled."""

from dataclasses import dataclass
from pathlib import Path

from grader.course.problem import Problem, SettingValue
from grader.intake.dataset import Dataset


@dataclass(frozen=True, eq=False)
class Task:
    """A problem as one assignment sets it."""

    problem: Problem
    points: float
    settings: dict[str, SettingValue]
    seed: int
    data: Dataset | None = None
    """A real data file. Without one, the checks generate data from the seed."""
    hidden: tuple[str, ...] = ()
    """The ids of the checks whose details students do not see."""


@dataclass(frozen=True, eq=False)
class Assignment:
    title: str
    description: str
    file: Path
    tasks: tuple[Task, ...]
