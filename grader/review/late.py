"""How late a submission is, and what that costs."""

import math
from datetime import timedelta

from grader.course.assignment import LatePolicy
from grader.review.graded import Receipt


def days_overdue(policy: LatePolicy, receipt: Receipt) -> float | None:
    """Days since the grace period ended. None where the download gives no time."""
    sent = receipt.submitted_at
    if sent is None:
        return None
    # Blackboard gives the local time without its zone.
    sent = sent.replace(tzinfo=sent.tzinfo or policy.deadline.tzinfo)
    overdue = sent - policy.deadline - timedelta(minutes=policy.grace_minutes)
    return overdue / timedelta(days=1)


def begun_days(days: float) -> int:
    return max(0, math.ceil(round(days, 9)))


def penalty(policy: LatePolicy, days: int) -> float:
    """The share of the score that is lost."""
    return min(1.0, days * policy.penalty_per_day)
