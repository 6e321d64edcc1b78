"""Wording that the judge and the reports share."""


def counted(count: float, noun: str) -> str:
    """Such as "1 update" or "2.5 points"."""
    shown = f"{round(count, 2) + 0:,.10g}".replace("-", "−")
    return f"{shown} {noun}{'' if shown == '1' else 's'}"
