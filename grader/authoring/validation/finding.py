"""One claim about a course's content, and whether it holds."""

from msgspec import Struct


class Finding(Struct, frozen=True):
    subject: str
    """A problem's id, or the file name of a bank or an assignment."""
    claim: str
    flaw: str | None = None
    """Why the claim does not hold. None if it does."""
    notes: tuple[str, ...] | None = None
    """For a measurement, which is neither true nor false: what the author should look at."""
