"""An assignment, with every choice of its file and of the command line settled."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from grader.course.problem import Problem
from grader.intake.dataset import Dataset

FALSE_FAILURE_RATE = 1e-6


@dataclass(frozen=True, eq=False)
class Task:
    """A problem as one assignment sets it."""

    problem: Problem
    points: float
    settings: dict[str, Any]
    seed: int
    """Of all generated data. For questions it is public, since students are given that data."""
    home: Path = Path()
    """The folder of the assignment's file."""
    data: Dataset | None = None
    """A real data file. Without one, the checks generate data from the seed."""
    data_file: Path | None = None
    hidden: tuple[str, ...] = ()
    """The ids of the checks whose details students do not see."""
    risk: float = FALSE_FAILURE_RATE
    """This problem's share of the probability that a correct submission fails."""
    unused_data: str | None = None
    """Why the data file of the command line is not this problem's."""
    bonus: bool = False
    """Its points count towards the score, but not towards the maximum."""


class LatePolicy(Struct, frozen=True, forbid_unknown_fields=True):
    deadline: Annotated[
        datetime, Meta(tz=True, description="Write it as 2026-10-05T23:59:00+08:00.")
    ]
    penalty_per_day: Annotated[float, Meta(ge=0, le=1, description="Write 0.1 for 10%.")]
    """The share of the score that each begun day costs."""
    grace_minutes: Annotated[float, Meta(ge=0)] = 0


@dataclass(frozen=True, eq=False)
class Assignment:
    title: str
    description: str
    file: Path
    tasks: tuple[Task, ...]
    late: LatePolicy | None = None
    seed: int = 0
    """Of the data that code is graded on. 0 is everyone's default, and so no secret."""
    data_per_student: bool = False
    any_interface: bool = False
    """Whether a batch accepts code that does not have the stated signatures."""
