"""One student's work, held in memory so that nothing can change the original."""

from datetime import datetime

from msgspec import Struct


class Submission(Struct, frozen=True):
    student: str
    """Unique in its class, and safe as a file name on every system."""
    name: str
    files: dict[str, bytes]
    """By relative path, with forward slashes. None leads outside the submission."""
    submitted_at: datetime | None = None
    marked_late: bool = False
    left_out: tuple[str, ...] = ()
    """A sentence for each file that the student sent and that is not in `files`."""
    refusal: str | None = None
    """Why the submission could not be read at all."""
